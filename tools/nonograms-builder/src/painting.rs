//! A large picture in a few flat colours.

use std::collections::BTreeMap;

use anyhow::Result;
use jogak_nonogram::{Board, Colour, Mark, Palette, Rgb, Spot};

use crate::cover::Cover;
use crate::details::{Detail, details};
use crate::ink::{ASYMMETRY, Ink};
use crate::rendering::Rendering;
use crate::shades;

/// A colour that fills less of the icon than this is a blend along an edge.
const FLAT: f32 = 0.0005;

/// Cropped as its silhouette is.
pub struct Painting {
    pub silhouette: Ink,
    pub palette: Palette,
    /// One for each colour of the palette.
    pub covers: Vec<Cover>,
    pub details: Vec<Detail>,
    /// Whether left mirrors right in colour too.
    pub symmetric: bool,
}

impl Painting {
    pub fn new(rendering: &Rendering) -> Result<Self> {
        let silhouette = rendering.ink()?;
        let Ink { width, height, corner: (left, top), .. } = silhouette;
        let flats = flats(rendering, silhouette.black.area() as f32);
        let (palette, places) = shades::reduce(&flats)?;

        // A blend goes on in the colour before it, and so never becomes a third colour between two others.
        let mut last = Colour::A;
        let pixels = Board::from_fn(width, height, |Spot { row, col }| {
            let Some(rgb) = rendering.pixels[(top + row) * rendering.width + left + col] else { return Mark::Crossed };
            last = flats.iter().position(|&(flat, _)| flat == rgb).map_or(last, |flat| places[flat]);
            Mark::Filled(last)
        })
        .in_palette(palette);

        let at = |col, row| pixels[Spot { row, col }];
        let cover = |&colour| Cover::new(width, height, |x, y| at(x, y) == Mark::Filled(colour));
        let covers = palette.colours().iter().map(cover).collect();
        // Blends shift an edge by a pixel, so either pixel beside the mirror image will do.
        let is_mirrored =
            |x: usize, y| (x.saturating_sub(1)..width.min(x + 2)).any(|near| at(width - 1 - near, y) == at(x, y));
        let unmirrored = Cover::new(width, height, |x, y| !is_mirrored(x, y));
        let symmetric = silhouette.symmetric && unmirrored.area() <= ASYMMETRY * silhouette.black.area();
        Ok(Self { silhouette, palette, covers, details: details(&pixels), symmetric })
    }
}

/// Each with its share of the `area`.
fn flats(rendering: &Rendering, area: f32) -> Vec<(Rgb, f32)> {
    let mut counts = BTreeMap::<[u8; 3], f32>::new();
    for run in rendering.pixels.windows(4) {
        if let Some(rgb) = run[0].filter(|_| run.iter().all(|pixel| *pixel == run[0])) {
            *counts.entry(rgb.0).or_default() += 1.0;
        }
    }
    counts.into_iter().map(|(rgb, count)| (Rgb(rgb), count / area)).filter(|&(_, share)| share >= FLAT).collect()
}
