//! The data, which `jogak-places-builder` writes in these very types.
//!
//! A *zoom* is the base-2 logarithm of the world's width in CSS pixels, and is stored in tenths.

use jogak_input::Point;
use serde::{Deserialize, Serialize};

/// Labels lie on a grid of this many units around the world, about 40 m each.
pub const UNITS: f64 = (1 << 20) as f64;

#[derive(Serialize, Deserialize)]
pub struct Map {
    /// From coarse to fine.
    pub details: Vec<Detail>,
    /// Those that come first win a crowded place.
    pub labels: Vec<Label>,
}

/// The world, simplified for a range of zooms.
#[derive(Serialize, Deserialize)]
pub struct Detail {
    pub from_zoom: u8,
    /// In the order in which they are painted.
    pub layers: Vec<(Layer, Vec<Shape>)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Layer {
    /// With the number of its cloth. Neighbours have different ones.
    Land(u8),
    Urban,
    River,
    Lake,
    Province,
    Border,
}

/// A line, or a ring that ends where it starts. Holes run the other way round.
#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub from_zoom: u8,
    /// Its grid has two to the power of this many units around the world.
    pub grid: u8,
    pub corner: [i32; 2],
    pub size: [i32; 2],
    /// From the corner to the first vertex, then from each to the next: small numbers pack well.
    pub moves: Vec<[i32; 2]>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Label {
    pub kind: LabelKind,
    pub from_zoom: u8,
    pub at: [u32; 2],
    /// The English name, the Korean one or nothing, then aliases, with tabs between.
    pub names: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LabelKind {
    Country,
    Province,
    City,
    Town,
    Landmark,
}

impl Map {
    pub fn decode(file: &[u8]) -> Option<Self> {
        postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?).ok()
    }

    pub fn encode(&self) -> Option<Vec<u8>> {
        Some(miniz_oxide::deflate::compress_to_vec_zlib(&postcard::to_allocvec(self).ok()?, 10))
    }

    pub fn layers(&self, zoom: u8) -> &[(Layer, Vec<Shape>)] {
        self.details.iter().rfind(|detail| detail.from_zoom <= zoom).map_or(&[], |detail| &detail.layers)
    }
}

impl Label {
    pub fn name(&self, in_korean: bool) -> &str {
        let mut names = self.names.split('\t');
        let english = names.next().unwrap_or_default();
        names.next().filter(|korean| in_korean && !korean.is_empty()).unwrap_or(english)
    }

    /// As [`project`](crate::project) gives it.
    pub fn point(&self) -> Point {
        Point { x: f64::from(self.at[0]) / UNITS, y: f64::from(self.at[1]) / UNITS }
    }

    /// It names an area, and has no dot.
    pub fn is_area(&self) -> bool {
        matches!(self.kind, LabelKind::Country | LabelKind::Province)
    }
}
