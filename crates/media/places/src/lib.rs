//! Offline place names, in Korean and English, for a photo's coordinates.

pub mod atlas;
mod korea;
pub mod outline;
mod world;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::atlas::Atlas;
use crate::outline::Point;

/// A place under its two names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The English name again where there is no trustworthy Korean one.
    pub ko: String,
    pub en: String,
    /// What else people type for this very place, in either language.
    pub aliases: Vec<String>,
}

/// The places at a point, best first, from district to country.
///
/// There are none on the open sea, off the globe, or at 0,0, which cameras write when they have no fix.
///
/// ```
/// let places = jogak_places::suggest(37.5796, 126.977);
/// assert_eq!(places[0].ko, "서울특별시 종로구");
/// ```
pub fn suggest(lat: f64, lon: f64) -> Vec<Place> {
    static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
        Atlas::decode(include_bytes!("../../../../assets/places/atlas.bin"))
            .expect("the tests decode the embedded atlas")
    });

    if !(lat.abs() <= 90.0 && lon.abs() <= 180.0) || (lat, lon) == (0.0, 0.0) {
        return Vec::new();
    }
    let point = Point { lat, lon };
    korea::suggest(&ATLAS, point).unwrap_or_else(|| world::suggest(&ATLAS, point))
}

impl Place {
    /// Leaves out aliases that are empty or repeat a name.
    pub fn new(ko: &str, en: &str, aliases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut place = Self { ko: ko.into(), en: en.into(), aliases: Vec::new() };
        for alias in aliases.into_iter().map(Into::into) {
            if !alias.is_empty() && !place.answers_to(&alias) {
                place.aliases.push(alias);
            }
        }
        place
    }

    /// Whether this is one of its names or aliases, letter for letter.
    pub fn answers_to(&self, name: &str) -> bool {
        self.ko == name || self.en == name || self.aliases.iter().any(|alias| alias == name)
    }
}
