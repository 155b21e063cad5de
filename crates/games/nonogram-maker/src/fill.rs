//! How much of a board is filled, where it cannot close in on its subject.

use std::ops::RangeInclusive;

use jogak_nonogram::Colour;

use crate::{plane::Plane, repair::Cell};

const PERCENT: RangeInclusive<usize> = 15..=80;
/// Inside the range that a puzzle must keep, so that repair has room.
const AIM: RangeInclusive<f32> = 0.17..=0.77;
/// So far apart that no rendering can be like two of them.
const LEVELS_PERCENT: [usize; 5] = [20, 35, 50, 65, 78];

pub fn is_in_range(cells: &Plane<Cell>) -> bool {
    let (filled, all) = (100 * cells.iter().flatten().count(), cells.len());
    (PERCENT.start() * all..=PERCENT.end() * all).contains(&filled)
}

pub fn is_too_dark(cells: &Plane<Cell>) -> bool {
    share(cells) > *AIM.end()
}

fn share(cells: &Plane<Cell>) -> f32 {
    cells.map(|cell| cell.is_some()).share()
}

/// Gives a picture that is too light a ground to stand on, and one that is too dark a margin on top.
pub fn balanced(mut cells: Plane<Cell>, ground: Colour) -> Plane<Cell> {
    let (width, height) = (cells.width(), cells.height());
    for row in 0..height {
        if share(&cells) < *AIM.start() {
            cells[(height - 1 - row) * width..][..width].iter_mut().for_each(|cell| *cell = cell.or(Some(ground)));
        } else if is_too_dark(&cells) {
            cells[row * width..][..width].fill(None);
        }
    }
    cells
}

/// Boards filled from the bottom, which line logic always solves: the last resort for a pattern
/// so fine that every cell comes out the same.
pub fn levels(width: usize, height: usize) -> impl Iterator<Item = Plane<bool>> {
    let level =
        move |percent| Plane::from_fn(width, height, |x, y| y * width + x >= width * height * (100 - percent) / 100);
    LEVELS_PERCENT.into_iter().map(level)
}
