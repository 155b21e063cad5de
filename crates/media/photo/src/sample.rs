//! Finds the pieces that a player could not tell apart, fast enough to follow a moving crop.

use std::array;

use jogak_input::Crop;
use jogak_swap_puzzle::{Grid, Piece};

use crate::area::Area;
use crate::error::catch_panic;
use crate::subject::Subject;
use crate::{PhotoError, THUMBNAIL_SIDE, view_within};

/// A piece is judged by the mean colours of this many patches a side.
const PATCHES: usize = 6;
/// How far two pieces may differ in overall colour, of 255, and still look alike. The eye is poor
/// at this when the pieces lie apart.
const TINT: f32 = 12.0;
/// How far any one patch may differ beyond that. One bird or wire is enough to go by.
const DETAIL: f32 = 9.0;
/// The crops tried for a better one: these multiples of the zoom, each at 5×5 positions.
const ZOOMS: [f64; 8] = [0.5, 0.75, 1.0, 1.1, 1.25, 1.45, 1.7, 2.0];
const POSITIONS: [f64; 5] = [0.5, 0.25, 0.75, 0.0, 1.0];
/// Losing all of the picture would be as bad as this share of the pieces looking alike.
const COST_OF_LOSS: f64 = 0.3;

pub(crate) type Colour = [f32; 3];

/// A small copy of a picture that gives the mean colour of any part in constant time.
pub struct Sample {
    size: (u32, u32),
    /// For each corner between pixels, the sum of all that is above it and to its left.
    sums: Vec<[u32; 3]>,
}

/// What a player sees of a piece.
struct Look {
    tint: Colour,
    /// Less the tint.
    patches: [Colour; PATCHES * PATCHES],
}

impl Sample {
    pub fn of(jpeg: &[u8]) -> Result<Self, PhotoError> {
        let pixels = catch_panic(|| Ok(view_within(jpeg, THUMBNAIL_SIDE)?.pixels()))?;
        let stride = pixels.width() as usize + 1;
        let mut sums = vec![[0; 3]; stride];
        for row in pixels.rows() {
            let mut left = [0; 3];
            sums.push(left);
            for pixel in row {
                let above = sums[sums.len() - stride];
                left = array::from_fn(|channel| left[channel] + u32::from(pixel[channel]));
                sums.push(array::from_fn(|channel| left[channel] + above[channel]));
            }
        }
        Ok(Self { size: pixels.dimensions(), sums })
    }

    /// Every piece that looks like another, in order.
    pub fn look_alikes(&self, crop: Crop, grid: Grid) -> Vec<Piece> {
        let pieces = parts(crop.clamped(), grid.cols().into(), grid.rows().into());
        let looks: Vec<Look> = pieces.map(|piece| self.look(piece)).collect();
        let has_twin = |one: usize| (0..looks.len()).any(|other| other != one && looks[one].is_like(&looks[other]));
        grid.cells().filter(|cell| has_twin(cell.index())).map(|cell| Piece(cell.0)).collect()
    }

    /// A crop of the same shape and turn with at least a quarter fewer look-alikes, which keeps the
    /// subject and as much else as it can.
    pub fn better_crop(&self, crop: Crop, grid: Grid) -> Option<Crop> {
        let crop = crop.clamped();
        let now = self.look_alikes(crop, grid).len();
        let candidates = ZOOMS.into_iter().map(|zoom| crop.zoomed_to(crop.zoom() * zoom)).flat_map(|sized| {
            let at = move |x, y| Crop { x: x * (1.0 - sized.width), y: y * (1.0 - sized.height), ..sized };
            POSITIONS.into_iter().flat_map(move |x| POSITIONS.map(|y| at(x, y)))
        });
        let subject = Subject::within(self, crop);
        let costs = candidates.filter(|&candidate| subject.is_inside(candidate)).filter_map(|candidate| {
            let alike = self.look_alikes(candidate, grid).len();
            let cost = alike as f64 / grid.cell_count() as f64 + COST_OF_LOSS * (1.0 - kept(crop, candidate));
            (alike < now && 4 * alike <= 3 * now).then_some((candidate, cost))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(best, _)| best.clamped())
    }

    /// The picture's lightness from 0 to 255, in reading order, for drawing it in text.
    pub fn shades(&self, columns: usize, rows: usize) -> Vec<u8> {
        let shade = |[red, green, blue]: Colour| (0.3 * red + 0.59 * green + 0.11 * blue).round() as u8;
        parts(Crop::WHOLE, columns, rows).map(|part| shade(self.mean(part))).collect()
    }

    fn look(&self, piece: Crop) -> Look {
        let tint = self.mean(piece);
        let mut patches = [[0.0; 3]; PATCHES * PATCHES];
        for (patch, part) in patches.iter_mut().zip(parts(piece, PATCHES, PATCHES)) {
            let colour = self.mean(part);
            *patch = array::from_fn(|channel| colour[channel] - tint[channel]);
        }
        Look { tint, patches }
    }

    pub(crate) fn mean(&self, part: Crop) -> Colour {
        let Area { left, top, width, height } = Area::of(part, self.size);
        let sum = |x: u32, y: u32| self.sums[(y * (self.size.0 + 1) + x) as usize];
        let [a, b, c, d] =
            [sum(left, top), sum(left + width, top), sum(left, top + height), sum(left + width, top + height)];
        array::from_fn(|channel| (a[channel] + d[channel] - b[channel] - c[channel]) as f32 / (width * height) as f32)
    }
}

impl Look {
    fn is_like(&self, other: &Self) -> bool {
        let within = |a: &Colour, b: &Colour, limit| a.iter().zip(b).all(|(a, b)| (a - b).abs() <= limit);
        within(&self.tint, &other.tint, TINT)
            && self.patches.iter().zip(&other.patches).all(|(a, b)| within(a, b, DETAIL))
    }
}

/// Equal parts, in reading order.
pub(crate) fn parts(whole: Crop, columns: usize, rows: usize) -> impl Iterator<Item = Crop> {
    let (width, height) = (whole.width / columns as f64, whole.height / rows as f64);
    (0..columns * rows).map(move |index| {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        Crop { x: whole.x + column * width, y: whole.y + row * height, width, height, turns: whole.turns }
    })
}

/// The share of `old` that `new` still shows.
fn kept(old: Crop, new: Crop) -> f64 {
    let share = |start: f64, length: f64, other: f64, other_length: f64| {
        ((start + length).min(other + other_length) - start.max(other)).max(0.0) / length
    };
    share(old.x, old.width, new.x, new.width) * share(old.y, old.height, new.y, new.height)
}
