//! The embedded data. It is public so that `jogak-places-builder` writes the very types that are read here.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::Place;
use crate::outline::{Outline, Point};

/// The country that has districts in place of towns.
pub const KOREA: &str = "KR";

#[derive(Serialize, Deserialize)]
pub struct Atlas {
    pub districts: Vec<District>,
    /// The 읍, 면 and 동.
    pub neighbourhoods: Vec<Quarter>,
    /// The 리.
    pub villages: Vec<Quarter>,
    pub countries: Vec<Country>,
}

/// A 시, 군 or 구 of South Korea.
#[derive(Serialize, Deserialize)]
pub struct District {
    /// The district, then all that holds it, up to the province.
    pub places: Vec<Place>,
    pub outline: Outline,
}

/// A part of a district, under its bare name.
#[derive(Serialize, Deserialize)]
pub struct Quarter {
    pub ko: String,
    pub en: String,
    pub outline: Outline,
}

#[derive(Serialize, Deserialize)]
pub struct Country {
    /// ISO 3166-1 alpha-2.
    pub code: String,
    pub place: Place,
    /// Empty for a territory that the map draws as part of another country.
    pub outline: Outline,
    pub regions: Vec<Region>,
}

/// A state or province, known only by where its towns are.
#[derive(Serialize, Deserialize)]
pub struct Region {
    pub place: Option<Place>,
    /// Largest first.
    pub towns: Vec<Town>,
}

#[derive(Serialize, Deserialize)]
pub struct Town {
    /// The English name, the Korean one if any, then aliases, with tabs between. One string decodes faster than many.
    names: String,
    position: [i32; 2],
    hundreds: u32,
}

impl Atlas {
    pub fn decode(file: &[u8]) -> io::Result<Self> {
        let mut bytes = Vec::new();
        ZlibDecoder::new(file).read_to_end(&mut bytes)?;
        postcard::from_bytes(&bytes).map_err(io::Error::other)
    }

    pub fn encode(&self) -> io::Result<Vec<u8>> {
        let mut file = ZlibEncoder::new(Vec::new(), Compression::best());
        file.write_all(&postcard::to_stdvec(self).map_err(io::Error::other)?)?;
        file.finish()
    }
}

impl Town {
    const STEPS_PER_DEGREE: f64 = 200.0;

    pub fn new(place: &Place, point: Point, population: u32) -> Self {
        let ko = if place.ko == place.en { "" } else { &place.ko };
        Self {
            names: [&place.en, ko, &place.aliases.join("\t")].join("\t").trim_end().into(),
            position: point.to_grid(Self::STEPS_PER_DEGREE),
            hundreds: population.div_ceil(100).max(1),
        }
    }

    pub fn place(&self) -> Place {
        let mut names = self.names.split('\t');
        let en = names.next().unwrap_or_default();
        let ko = names.next().filter(|ko| !ko.is_empty()).unwrap_or(en);
        Place::new(ko, en, names)
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.names.split('\t').any(|own| own.eq_ignore_ascii_case(name))
    }

    pub fn point(&self) -> Point {
        Point::from_grid(self.position, Self::STEPS_PER_DEGREE)
    }

    pub fn population(&self) -> f64 {
        f64::from(self.hundreds) * 100.0
    }
}
