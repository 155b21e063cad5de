//! What is drawn, before it is simplified.

use std::collections::HashMap;

use anyhow::Result;
use jogak_map::Layer;
use jogak_places::atlas::KOREA;
use jogak_places::outline::Point;

use super::natural_earth;
use crate::districts::{self, Record};
use crate::sources::Sources;

/// The cloth of each of South Korea's provinces, by the start of its name.
const KOREAN_CLOTHS: [&str; 5] =
    ["경기 경상북 전라남 광주", "강원 충청남 경상남 제주", "서울 충청북 대구 부산", "인천 전라북 울산 세종", "대전"];
/// Two surveys meet at the DMZ, and this fills the gaps between them.
const UNDER_THE_DMZ: [(f64, f64); 7] =
    [(37.86, 126.72), (38.1, 126.62), (38.45, 127.1), (38.62, 128.28), (38.4, 128.36), (38.1, 127.3), (37.86, 126.72)];
const SMALLEST_URBAN_KM2: f64 = 60.0;

pub struct Feature {
    pub layer: Layer,
    pub line: Vec<Point>,
    pub from_zoom: u8,
    /// How many times the usual error it may have.
    pub coarseness: f64,
}

/// In the order of their layers.
pub fn read(sources: &Sources) -> Result<Vec<Feature>> {
    let mut features = Vec::new();
    let mut add = |layer, lines: Vec<Vec<Point>>, from_zoom, coarseness| {
        features.extend(lines.into_iter().map(|line| Feature { layer, line, from_zoom, coarseness }));
    };
    add(Layer::Land(0), vec![UNDER_THE_DMZ.map(|(lat, lon)| Point { lat, lon }).into()], 0, 1.0);

    let countries = natural_earth::read(sources, "cultural/admin_0_countries")?;
    add(Layer::Border, shared_edges(countries.iter().flat_map(|country| &country.lines)), 0, 1.0);
    for country in countries.into_iter().filter(|country| country.text("ISO_A2_EH") != KOREA) {
        add(Layer::Land(country.number("MAPCOLOR7") as u8), country.lines, 0, 1.0);
    }

    for (province, rings) in districts::level::<HashMap<String, String>>(sources, "sido")? {
        let is_listed = |names: &&str| names.split(' ').any(|name| province["sido"].starts_with(name));
        add(Layer::Land(1 + KOREAN_CLOTHS.iter().position(is_listed).unwrap_or(0) as u8), rings, 0, 0.13);
    }
    // Neighbours were simplified apart and share no edge, so each is drawn round, without its islands.
    let districts = districts::level::<Record>(sources, "sigungu")?.into_iter();
    add(
        Layer::Province,
        districts.filter_map(|(_, rings)| rings.into_iter().max_by_key(Vec::len)).collect(),
        157,
        0.13,
    );

    let mut provinces = HashMap::<_, Vec<_>>::new();
    for province in natural_earth::read(sources, "cultural/admin_1_states_provinces_lakes")? {
        provinces.entry(province.text("adm0_a3").to_owned()).or_default().push(province);
    }
    provinces.remove("KOR");
    let mut provinces = Vec::from_iter(provinces);
    provinces.sort_by(|one, other| one.0.cmp(&other.0));
    for (_, of_country) in provinces {
        let from_zoom = (of_country[0].zoom("min_zoom") - 5).clamp(115, 150);
        add(Layer::Province, shared_edges(of_country.iter().flat_map(|province| &province.lines)), from_zoom, 2.6);
    }

    for (layer, name, coarseness) in [(Layer::River, "rivers_lake_centerlines", 1.6), (Layer::Lake, "lakes", 1.3)] {
        for water in natural_earth::read(sources, &format!("physical/{name}"))? {
            let from_zoom = water.zoom("min_zoom").min(145);
            add(layer, water.lines, from_zoom, coarseness);
        }
    }
    for area in natural_earth::read(sources, "cultural/urban_areas")?
        .into_iter()
        .filter(|area| area.number("area_sqkm") >= SMALLEST_URBAN_KM2)
    {
        add(Layer::Urban, area.lines, 140, 2.2);
    }
    features.sort_by_key(|feature| feature.layer);
    Ok(features)
}

/// The borders between rings, each once, and no coast.
fn shared_edges<'a>(rings: impl Iterator<Item = &'a Vec<Point>> + Clone) -> Vec<Vec<Point>> {
    let key = |edge: &[Point]| {
        let mut ends = [edge[0], edge[1]].map(|end| [end.lat, end.lon].map(|degrees| (degrees * 1e5).round() as i32));
        ends.sort_unstable();
        ends
    };
    let mut counts = HashMap::<_, u8>::new();
    rings.clone().flat_map(|ring| ring.windows(2)).for_each(|edge| *counts.entry(key(edge)).or_default() += 1);
    let mut lines: Vec<Vec<Point>> = Vec::new();
    for edge in rings.flat_map(|ring| ring.windows(2)).filter(|edge| counts.remove(&key(edge)) > Some(1)) {
        match lines.last_mut() {
            Some(line) if line.last() == Some(&edge[0]) => line.push(edge[1]),
            _ => lines.push(edge.to_vec()),
        }
    }
    lines
}
