use std::collections::HashSet;

use jogak_places::atlas::Atlas;
use jogak_places::landmarks::{self, Landmark};
use jogak_places::suggest;
use jogak_question::Answers;

/// The map's coasts and borders may be this far from the real ones, and it leaves out some islets.
const MAP_ERROR_KM: f64 = 25.0;
/// In the wilds, this is counted from the nearest town of all.
const TOWN_KM: f64 = 60.0;

#[test]
fn there_are_a_thousand_and_three_hundred_of_them_are_in_korea() {
    let in_korea = landmarks::all().iter().filter(|landmark| landmark.address[0] == "KR").count();
    assert!(landmarks::all().len() >= 1_000 && in_korea >= 300, "{in_korea} of {}", landmarks::all().len());
}

#[test]
fn each_lies_in_the_country_and_at_the_district_or_town_that_its_row_names() {
    let atlas = Atlas::decode(include_bytes!("../../../../../assets/places/atlas.bin")).unwrap();
    let is_right = |&&Landmark { address: [code, near], point, radius_km, .. }: &&Landmark| {
        if code == "KR" {
            let mut named =
                atlas.districts.iter().filter(|district| district.places.iter().any(|place| place.answers_to(near)));
            return named.any(|district| district.outline.km_from(point, radius_km.max(1.0)).is_some());
        }
        let Some(country) = atlas.countries.iter().find(|country| country.code == code) else { return false };
        let km_to = |name: Option<&str>| {
            let towns = country
                .regions
                .iter()
                .flat_map(|region| &region.towns)
                .filter(|town| name.is_none_or(|name| town.is_named(name)));
            towns.map(|town| point.km_to(town.point())).fold(f64::INFINITY, f64::min)
        };
        let km = km_to(Some(near));
        km <= TOWN_KM + radius_km.max(km_to(None))
            && (km_to(None) <= MAP_ERROR_KM || country.outline.km_from(point, MAP_ERROR_KM + radius_km).is_some())
    };
    let wrong = Vec::from_iter(landmarks::all().iter().filter(|row| !is_right(row)).map(|row| &row.place.en));
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn each_has_both_names_and_a_radius_and_is_offered_at_its_own_point() {
    let mut seen = HashSet::new();
    for Landmark { place, point, radius_km, fame, .. } in landmarks::all() {
        let is_korean = |name: &str| name.chars().any(|letter| ('가'..='힣').contains(&letter));
        assert!(is_korean(&place.ko) && !is_korean(&place.en), "{place:?}");
        assert!((0.05..=120.0).contains(radius_km) && (1..=3).contains(fame), "{place:?}");
        assert!(seen.insert(&place.ko) && seen.insert(&place.en), "twice: {place:?}");
        assert!(Answers::new(place.names().map(String::as_str)).is_ok(), "{place:?}");
        let here = suggest(point.lat, point.lon);
        assert!(here.iter().any(|found| found.place.answers_to(&place.ko)), "{place:?}");
    }
}
