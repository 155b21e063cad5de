//! From drafts to the renderings on offer: each is repaired, and kept if it is fair and new.

use std::ops::Range;

use jogak_nonogram::{Board, Palette, Spot};

use crate::{
    Rendering, Size, fill,
    plane::Plane,
    repair::{Cell, mend, to_board},
};

pub const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

const FEWEST: usize = 3;
/// Two renderings are distinct if at least one cell in this many differs.
const DISTINCT_ONE_IN: usize = 40;
/// What repair may spend on each rendering; see [`mend`]. Line logic costs more in colour.
const EFFORT: usize = 350_000;
const EFFORT_IN_COLOUR: usize = 60_000;

/// A picture in cells, which line logic may not solve yet.
#[derive(Clone)]
pub struct Draft {
    pub cells: Plane<Cell>,
    /// How much it harms the picture to change each cell.
    pub worth: Plane,
    pub palette: Palette,
    pub frame: [f32; 4],
}

pub struct Choice {
    closes_in: bool,
    pub renderings: Vec<Rendering>,
}

impl Choice {
    pub fn new(closes_in: bool) -> Self {
        Self { closes_in, renderings: Vec::new() }
    }

    pub fn offer(&mut self, Draft { cells: drawn, worth, palette, frame }: Draft) {
        let cells = mend(&drawn, &palette, &worth, if palette.is_plain() { EFFORT } else { EFFORT_IN_COLOUR });
        let board = to_board(&cells, &palette).without_spare_colours();
        if board.palette().is_plain() != palette.is_plain() || !(self.closes_in || fill::is_in_range(&cells)) {
            return;
        }
        let rendering = Rendering { board, changed: cells.distance(&drawn), frame };
        let rendering = if self.closes_in { trimmed(rendering) } else { rendering };
        if self.renderings.iter().all(|other| are_distinct(&other.board, &rendering.board)) {
            self.renderings.push(rendering);
        }
    }

    /// Takes no more of the spares than it needs.
    pub fn top_up(&mut self, mut spares: impl Iterator<Item = Draft>) {
        while self.renderings.len() < FEWEST {
            let Some(draft) = spares.next() else { break };
            self.offer(draft);
        }
    }
}

/// As puzzles: the same cells in other shades are not.
fn are_distinct(one: &Board, other: &Board) -> bool {
    let differences = one.marks().iter().zip(other.marks()).filter(|(a, b)| a != b).count();
    (one.width(), one.height()) != (other.width(), other.height()) || differences * DISTINCT_ONE_IN >= one.marks().len()
}

/// Without the empty lines at its edges, but for those that make up the shortest side allowed.
fn trimmed(Rendering { board, changed, frame: [left, top, width, height] }: Rendering) -> Rendering {
    let filled = || board.spots().filter(|&spot| board[spot].is_filled());
    let cols = extent(filled().map(|spot| spot.col), board.width());
    let rows = extent(filled().map(|spot| spot.row), board.height());
    let (across, down) = (width / board.width() as f32, height / board.height() as f32);
    let mark = |Spot { row, col }| board[Spot { row: rows.start + row, col: cols.start + col }];
    Rendering {
        board: Board::from_fn(cols.len(), rows.len(), mark).in_palette(*board.palette()),
        changed,
        frame: [
            left + cols.start as f32 * across,
            top + rows.start as f32 * down,
            cols.len() as f32 * across,
            rows.len() as f32 * down,
        ],
    }
}

fn extent(places: impl Iterator<Item = usize>, side: usize) -> Range<usize> {
    let (start, end) = places.fold((side - Size::MIN_SIDE, 0), |(start, end), at| (at.min(start), end.max(at + 1)));
    start..end.max(start + Size::MIN_SIDE)
}
