//! South Korea, by district borders: the nearest city is too often the wrong one there.

use crate::Place;
use crate::atlas::{Atlas, KOREA};
use crate::outline::{self, Point};

/// Takes in beaches, piers, bridges and land reclaimed since the survey.
const OFFSHORE_KM: f64 = 12.0;
/// Borders that are simplified apart leave slivers between them, narrower than this.
const SLIVER_KM: f64 = 0.2;

/// `None` outside South Korea.
pub fn suggest(atlas: &Atlas, point: Point) -> Option<Vec<Place>> {
    let (district, km) = outline::nearest(&atlas.districts, |district| &district.outline, point, OFFSHORE_KM)?;
    let nearer_country = || outline::nearest(&atlas.countries, |country| &country.outline, point, km);
    if km > SLIVER_KM && nearer_country().is_some_and(|(country, _)| country.code != KOREA) {
        return None;
    }
    let korea = atlas.countries.iter().find(|country| country.code == KOREA)?;
    Some(district.places.iter().chain([&korea.place]).cloned().collect())
}
