//! What the map names, and from which zoom.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use jogak_map::{Label, LabelKind, UNITS, project};
use jogak_places::atlas::Atlas;
use jogak_places::outline::Point;
use jogak_places::{Place, landmarks};

use super::natural_earth;
use crate::sources::Sources;

/// A smaller town is named only if it has a Korean name, a sign that people travel there.
const LEAST_POPULATION: f64 = 35_000.0;
const CITY_POPULATION: f64 = 900_000.0;
const SMALL_COUNTRY_POPULATION: f64 = 200_000.0;
/// By fame.
const LANDMARK_ZOOMS: [u8; 3] = [143, 160, 172];
/// The cities that are provinces of their own, where their halls stand, and their zooms.
const KOREAN_CITIES: [(&str, &str, f64, f64, u8); 8] = [
    ("서울", "Seoul", 37.566, 126.978, 108),
    ("부산", "Busan", 35.18, 129.075, 120),
    ("인천", "Incheon", 37.456, 126.705, 132),
    ("대구", "Daegu", 35.871, 128.601, 128),
    ("대전", "Daejeon", 36.35, 127.385, 130),
    ("광주", "Gwangju", 35.16, 126.852, 128),
    ("울산", "Ulsan", 35.539, 129.311, 134),
    ("세종", "Sejong", 36.48, 127.289, 145),
];

pub fn read(sources: &Sources, atlas: &Atlas) -> Result<Vec<Label>> {
    let mut labels = Vec::new();
    let (mut countries, mut named) = (natural_earth::read(sources, "cultural/admin_0_countries")?, HashSet::new());
    countries.sort_by(|one, other| other.number("POP_EST").total_cmp(&one.number("POP_EST")));
    for row in countries {
        let known =
            atlas.countries.iter().find(|country| country.code == row.text("ISO_A2_EH") && named.insert(&country.code));
        let at = Point { lat: row.number("LABEL_Y"), lon: row.number("LABEL_X") };
        // Its users' own country is named from afar.
        let zoom = if row.text("ISO_A2_EH") == "KR" { 76 } else { row.zoom("MIN_LABEL") - 20 };
        // One that is a speck from afar would take the room of its neighbours' cities.
        let zoom = if row.number("POP_EST") < SMALL_COUNTRY_POPULATION { zoom.max(128) } else { zoom };
        labels.extend(known.map(|country| label(LabelKind::Country, &country.place, at, zoom)));
    }
    for row in natural_earth::read(sources, "cultural/admin_1_states_provinces_lakes")? {
        let is_large = ["US", "CA", "AU", "CN", "BR", "IN", "JP", "DE"].contains(&row.text("iso_a2"));
        let (place, at) = (
            Place::new(row.text("name_ko"), row.text("name_en"), [""]),
            Point { lat: row.number("latitude"), lon: row.number("longitude") },
        );
        if is_large && !place.en.is_empty() {
            labels.push(label(LabelKind::Province, &place, at, row.zoom("min_label").clamp(120, 180) + 6));
        }
    }
    for town in atlas.countries.iter().flat_map(|country| &country.regions).flat_map(|region| &region.towns) {
        let (place, people) = (town.place(), town.population());
        let is_travelled = place.ko != place.en;
        let kind = if people >= CITY_POPULATION { LabelKind::City } else { LabelKind::Town };
        let zoom = 222.0 - 15.5 * people.log10() + if is_travelled { 0.0 } else { 14.0 };
        labels.extend(
            (people >= LEAST_POPULATION || is_travelled)
                .then(|| label(kind, &place, town.point(), zoom.min(175.0) as u8)),
        );
    }
    labels.extend(korea(atlas));
    for landmark in landmarks::all() {
        // An island or a national park shows from further off.
        let zoom = LANDMARK_ZOOMS[usize::from(landmark.fame - 1)] - (landmark.radius_km.max(1.0).log2() * 3.0) as u8;
        labels.push(label(LabelKind::Landmark, &landmark.place, landmark.point, zoom));
    }
    labels.sort_by_key(|label| (label.from_zoom, label.at));
    Ok(labels)
}

/// Provinces, cities and counties by their short names, then wards, then 읍, 면 and 동.
fn korea(atlas: &Atlas) -> Vec<Label> {
    let city = |&(ko, en, lat, lon, zoom)| label(LabelKind::City, &Place::new(ko, en, [""]), Point { lat, lon }, zoom);
    let (mut labels, mut parts) =
        (Vec::from_iter(KOREAN_CITIES.iter().map(city)), BTreeMap::<_, (_, Vec<Point>)>::new());
    for district in &atlas.districts {
        for place in &district.places {
            parts
                .entry((&place.ko, place.aliases.first()))
                .or_insert((place, Vec::new()))
                .1
                .extend(district.outline.centre());
        }
    }
    for (place, centres) in parts.into_values() {
        let mean = |of: fn(&Point) -> f64| centres.iter().map(of).sum::<f64>() / centres.len() as f64;
        let (ko, en) =
            (place.ko.rsplit(' ').next().unwrap_or_default(), place.en.split(',').next().unwrap_or_default());
        let at = Point { lat: mean(|at| at.lat), lon: mean(|at| at.lon) };
        if !place.ko.contains(' ') {
            let is_city = KOREAN_CITIES.iter().any(|&(city, ..)| place.answers_to(city));
            labels.extend((!is_city).then(|| label(LabelKind::Province, place, at, 146)));
            continue;
        }
        let (short, zoom) = match ko.strip_suffix(['시', '군']).zip(en.rsplit_once('-')) {
            Some((stem, (stem_en, _))) => {
                (Place::new(stem, stem_en, [ko, en]), if ko.ends_with('시') { 144 } else { 152 })
            }
            None => (Place::new(ko, en, [""]), 176),
        };
        labels.push(label(LabelKind::Town, &short, at, zoom));
    }
    for quarter in &atlas.neighbourhoods {
        let (place, zoom) =
            (Place::new(&quarter.ko, &quarter.en, [""]), if quarter.ko.ends_with(['읍', '면']) { 183 } else { 200 });
        labels.extend(quarter.outline.centre().map(|at| label(LabelKind::Province, &place, at, zoom)));
    }
    labels
}

fn label(kind: LabelKind, place: &Place, at: Point, from_zoom: u8) -> Label {
    let (at, ko) = (project(at.lat, at.lon), if place.ko == place.en { "" } else { &place.ko });
    let names = [&place.en, ko, &place.aliases.join("\t")].join("\t").trim_end().into();
    Label { kind, from_zoom, at: [at.x, at.y].map(|share| (share * UNITS).round() as u32), names }
}
