//! What a crop must not cut. Sky, sea and fields lie in bands, so a patch that differs strongly from the rest of its rows
//! and columns is taken for a subject, unless it runs right across the picture.

use std::{array, collections::BTreeSet, iter};

use jogak_input::Crop;

use crate::sample::{Colour, Sample, parts};

/// The picture is judged in this many parts a side.
const PARTS: usize = 48;
/// Of 255: a part must stand out by this much, and by this share of the most that any does.
const LEAST_CONTRAST: f32 = 45.0;
const SHARE_OF_STRONGEST: f32 = 0.45;
/// A smaller patch is a speck, such as the crest of a wave.
const LEAST_PARTS: usize = 4;
/// A smaller patch, or any in a busy picture, is only texture if a third of its row stands out too.
const LARGE_PARTS: usize = 40;

pub struct Subject(Vec<Crop>);

impl Subject {
    pub fn within(sample: &Sample, crop: Crop) -> Self {
        let parts = Vec::from_iter(parts(crop, PARTS, PARTS));
        let colours = Vec::from_iter(parts.iter().map(|&part| sample.mean(part)));
        let rows = Vec::from_iter(colours.chunks(PARTS).map(|row| median(row.iter())));
        let columns = Vec::from_iter((0..PARTS).map(|column| median(colours[column..].iter().step_by(PARTS))));
        let contrast =
            |at: usize| difference(colours[at], rows[at / PARTS]).min(difference(colours[at], columns[at % PARTS]));
        let least = ((0..parts.len()).map(contrast).fold(0.0, f32::max) * SHARE_OF_STRONGEST).max(LEAST_CONTRAST);
        let mut unvisited = BTreeSet::from_iter((0..parts.len()).filter(|&at| contrast(at) >= least));
        let in_row = Vec::from_iter((0..PARTS).map(|row| unvisited.range(row * PARTS..(row + 1) * PARTS).count()));
        let is_busy = 3 * unvisited.len() > parts.len();
        let is_texture = |patch: &[usize]| {
            (is_busy || patch.len() < LARGE_PARTS) && patch.iter().any(|at| 3 * in_row[at / PARTS] > PARTS)
        };
        let patches = iter::from_fn(|| take_patch(&mut unvisited));
        Self(
            patches
                .filter(|patch| patch.len() >= LEAST_PARTS && !is_texture(patch) && !runs_across(patch))
                .flatten()
                .map(|at| parts[at])
                .collect(),
        )
    }

    pub fn is_inside(&self, crop: Crop) -> bool {
        let holds = |start: f64, length: f64, part: f64, part_length: f64| {
            start <= part + 1e-9 && part + part_length <= start + length + 1e-9
        };
        self.0.iter().all(|part| {
            holds(crop.x, crop.width, part.x, part.width) && holds(crop.y, crop.height, part.y, part.height)
        })
    }
}

/// Parts that touch, if only at a corner.
fn take_patch(parts: &mut BTreeSet<usize>) -> Option<Vec<usize>> {
    let (mut patch, mut next) = (vec![parts.pop_first()?], 0);
    while let Some(&at) = patch.get(next) {
        let around = |index: usize| index.saturating_sub(1)..PARTS.min(index + 2);
        let neighbours = around(at / PARTS).flat_map(|row| around(at % PARTS).map(move |column| row * PARTS + column));
        patch.extend(neighbours.filter(|neighbour| parts.remove(neighbour)));
        next += 1;
    }
    Some(patch)
}

fn runs_across(patch: &[usize]) -> bool {
    let spans =
        |index: fn(usize) -> usize| [0, PARTS - 1].iter().all(|&edge| patch.iter().any(|&at| index(at) == edge));
    spans(|at| at / PARTS) || spans(|at| at % PARTS)
}

fn median<'a>(colours: impl Iterator<Item = &'a Colour> + Clone) -> Colour {
    array::from_fn(|channel| {
        let mut values = Vec::from_iter(colours.clone().map(|colour| colour[channel]));
        *values.select_nth_unstable_by(PARTS / 2, f32::total_cmp).1
    })
}

fn difference(one: Colour, other: Colour) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).fold(0.0, f32::max)
}
