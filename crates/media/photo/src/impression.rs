//! Whether a photo that nobody has looked at is worth a puzzle.

use image::{GrayImage, imageops};

use crate::{PhotoError, Sample, THUMBNAIL_SIDE, error::catch_panic, view_within};

/// Below this standard deviation of lightness, of 255, a picture is nearly blank.
const LEAST_CONTRAST: f64 = 10.0;
/// A sharp picture has edges this strong, by the Laplacian, at one pixel in 200.
const LEAST_EDGE: usize = 20;
/// A sensor's noise leaves less of a picture perfectly even than this.
const MOST_EVEN_SHARE: f64 = 0.25;
/// Of the 64 bits of a fingerprint.
const MOST_BITS_APART: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Impression {
    pub is_blank: bool,
    pub is_blurred: bool,
    /// As a screen's pictures are.
    pub is_even: bool,
    pub fingerprint: Fingerprint,
}

/// Where the lightness rises from left to right, at 8 by 8 places. Stores hold it, so it is the same in every release.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(pub u64);

impl Impression {
    pub fn of(thumbnail: &[u8]) -> Result<Self, PhotoError> {
        let grey = catch_panic(|| Ok(imageops::grayscale(&view_within(thumbnail, THUMBNAIL_SIDE)?.pixels())))?;
        let (count, edges) = (grey.len() as f64, edge_counts(&grey));
        let mean = grey.iter().map(|&shade| f64::from(shade)).sum::<f64>() / count;
        let variance = grey.iter().map(|&shade| (f64::from(shade) - mean).powi(2)).sum::<f64>() / count;
        let shades = Sample::of(thumbnail)?.shades(9, 8);
        let rises = shades.chunks(9).flat_map(|row| row.windows(2).map(|pair| pair[1] > pair[0]));
        Ok(Self {
            is_blank: variance.sqrt() < LEAST_CONTRAST,
            is_blurred: (edges[LEAST_EDGE] as f64) < count / 200.0,
            is_even: edges[0] as f64 >= MOST_EVEN_SHARE * count,
            fingerprint: Fingerprint(rises.fold(0, |bits, rises| bits << 1 | u64::from(rises))),
        })
    }
}

impl Fingerprint {
    pub fn is_like(self, other: Self) -> bool {
        (self.0 ^ other.0).count_ones() <= MOST_BITS_APART
    }
}

/// How many pixels have an edge of each strength. The last count has all the stronger ones too.
fn edge_counts(grey: &GrayImage) -> [usize; LEAST_EDGE + 1] {
    let (mut counts, shade) = ([0; LEAST_EDGE + 1], |x, y| usize::from(grey.get_pixel(x, y)[0]));
    for y in 1..grey.height().saturating_sub(1) {
        for x in 1..grey.width().saturating_sub(1) {
            let around = shade(x - 1, y) + shade(x + 1, y) + shade(x, y - 1) + shade(x, y + 1);
            counts[around.abs_diff(4 * shade(x, y)).min(LEAST_EDGE)] += 1;
        }
    }
    counts
}
