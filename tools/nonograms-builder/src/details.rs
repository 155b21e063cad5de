//! Finds the dark dots, such as eyes, that a picture needs even if they fill no cell.

use jogak_nonogram::{Board, Colour, Mark, Spot};

use crate::grid::neighbours;

const DARK_UP_TO: f32 = 0.08;
/// The least share that a dot fills of the square around it. A whisker fills less.
const ROUNDNESS: f64 = 0.35;

/// In pixels.
pub struct Detail {
    pub colour: Colour,
    pub x: f64,
    pub y: f64,
    pub area: f64,
}

pub fn details(pixels: &Board) -> Vec<Detail> {
    let mut unseen = pixels.clone();
    let is_dark = |colour: &Colour| pixels.palette().rgb(*colour).luminance() <= DARK_UP_TO;
    let detail = |start| {
        let colour = unseen[start].colour().filter(is_dark)?;
        dot(colour, &take_patch(&mut unseen, start))
    };
    pixels.spots().filter_map(detail).collect()
}

fn take_patch(unseen: &mut Board, start: Spot) -> Vec<Spot> {
    let (mark, mut patch, mut next) = (unseen[start], Vec::new(), vec![start]);
    while let Some(spot) = next.pop() {
        if unseen.contains(spot) && unseen[spot] == mark {
            unseen[spot] = Mark::Crossed;
            patch.push(spot);
            next.extend(neighbours(spot));
        }
    }
    patch
}

fn dot(colour: Colour, patch: &[Spot]) -> Option<Detail> {
    let area = patch.len() as f64;
    let middle_and_length = |position: fn(&Spot) -> usize| {
        let (first, last) = (patch.iter().map(position).min()?, patch.iter().map(position).max()?);
        Some(((first + last + 1) as f64 / 2.0, (last + 1 - first) as f64))
    };
    let ((x, width), (y, height)) = (middle_and_length(|spot| spot.col)?, middle_and_length(|spot| spot.row)?);
    (area >= ROUNDNESS * width.max(height).powi(2)).then_some(Detail { colour, x, y, area })
}
