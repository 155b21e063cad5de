//! Offline place names, in Korean and English, for a photo's coordinates, and the questions that ask for them.

pub mod atlas;
mod decoys;
mod easy;
mod korea;
pub mod landmarks;
pub mod outline;
mod questions;
mod world;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::atlas::Atlas;
pub use crate::easy::with_choices;
use crate::outline::Point;
pub use crate::questions::question;

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    Atlas::decode(include_bytes!("../../../../assets/places/atlas.bin")).expect("the tests decode the embedded atlas")
});

/// A place under its two names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The English name again where there is no trustworthy Korean one.
    pub ko: String,
    pub en: String,
    /// What else people type for this very place, in either language.
    pub aliases: Vec<String>,
}

/// A place that holds a point.
#[derive(Debug, Clone, PartialEq)]
pub struct Suggestion {
    pub place: Place,
    pub kind: Kind,
    /// About how far it reaches, which tells the narrower of two places.
    km: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// With its word in the table, such as `palace`.
    Landmark(&'static str),
    /// A 리.
    Village,
    /// An 읍, 면 or 동.
    Neighbourhood,
    /// A 시, 군 or 구.
    District,
    Town,
    Region,
    Country,
}

/// The places at a point, best first: landmarks, then from district or town to country.
///
/// There are none on the open sea, off the globe, or at 0,0, which cameras write when they have no fix.
///
/// ```
/// let places = jogak_places::suggest(37.5796, 126.977);
/// assert_eq!(places[0].place.ko, "경복궁");
/// ```
pub fn suggest(lat: f64, lon: f64) -> Vec<Suggestion> {
    if !(lat.abs() <= 90.0 && lon.abs() <= 180.0) || (lat, lon) == (0.0, 0.0) {
        return Vec::new();
    }
    let point = Point { lat, lon };
    let mut all: Vec<Suggestion> = Vec::new();
    for suggestion in landmarks::at(point).into_iter().chain(by_borders_and_towns(point)) {
        match all.iter_mut().find(|earlier| earlier.place.is_namesake(&suggestion.place)) {
            // A city-state ranks as its city, under the country's names.
            Some(earlier) if suggestion.kind == Kind::Country => *earlier = suggestion,
            Some(_) => {}
            None => all.push(suggestion),
        }
    }
    all
}

/// Decodes the data, which the first call would otherwise wait for.
pub fn prepare() {
    LazyLock::force(&ATLAS);
}

fn by_borders_and_towns(point: Point) -> Vec<Suggestion> {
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

    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.ko, &self.en].into_iter().chain(&self.aliases)
    }

    /// Whether this is one of its names or aliases, letter for letter.
    pub fn answers_to(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    fn is_namesake(&self, other: &Self) -> bool {
        self.en == other.en || self.ko == other.ko
    }
}

impl Kind {
    fn of(self, place: Place) -> Suggestion {
        let km = match self {
            Self::Village => 1.5,
            Self::Landmark(_) | Self::Neighbourhood => 3.0,
            Self::District | Self::Town => 10.0,
            Self::Region => 100.0,
            Self::Country => 1_000.0,
        };
        Suggestion { place, kind: self, km }
    }
}
