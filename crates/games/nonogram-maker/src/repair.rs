//! Changes cells until line logic solves a picture, after Batenburg, Henstra, Kosters and
//! Palenstijn (2009). Effort is counted in runs of line logic, so the result needs no clock.

use jogak_nonogram::{Board, Mark};

use crate::{examine, plane::Plane};

const EFFORT_FOR_A_DRAWING: usize = 3_000_000;
/// Rubbing out costs far more than adding, or the smallest repair of a thin line would be to erase it.
const WORTH_OF_A_DRAWN_CELL: f32 = 40.0;
const WORTH_OF_AN_EMPTY_CELL: f32 = 2.0;
/// The gain of a change that settles every cell is multiplied by this, so that no other beats it.
const FINISHING_BONUS: f32 = 100.0;
/// No round of trials spends more than one part in this many of the runs.
const ROUNDS: usize = 6;
/// The harm of a change that makes a speck, beyond that of one that removes a speck.
const SPECK_HARM: f32 = 0.5;
/// Forcing changes one in this many of the unsettled cells between two runs.
const FORCED_ONE_IN: usize = 64;

/// The drawing with the smallest repair found that lets line logic solve it, in filled and crossed
/// cells. Any cell that is not filled counts as empty.
pub fn repair(drawing: &Board) -> Board {
    let cells = Plane::from_fn(drawing.width(), drawing.height(), |x, y| {
        drawing.marks()[y * drawing.width() + x] == Mark::Filled
    });
    let worth = cells.map(|is_drawn| if is_drawn { WORTH_OF_A_DRAWN_CELL } else { WORTH_OF_AN_EMPTY_CELL });
    to_board(&mend(&cells, &worth, EFFORT_FOR_A_DRAWING))
}

/// `worth` is how much it harms the picture to change each cell, above 0. `effort` bounds the
/// search for small changes, in runs of line logic times cells.
pub(crate) fn mend(original: &Plane<bool>, worth: &Plane, effort: usize) -> Plane<bool> {
    let mender = Mender { original, worth, runs: (effort / original.len()).max(ROUNDS) };
    let bargained = mender.bargain(Trial::of(original.clone()));
    let [filled, cleared] = [true, false].map(|value| mender.force(bargained.clone(), value));
    mender.take_back(if mender.total_harm(&filled) <= mender.total_harm(&cleared) { filled } else { cleared })
}

pub(crate) fn to_board(cells: &Plane<bool>) -> Board {
    let mark = |is_filled| if is_filled { Mark::Filled } else { Mark::Crossed };
    Board::from_fn(cells.width(), cells.height(), |spot| mark(cells.at(spot.col, spot.row)))
}

struct Mender<'a> {
    original: &'a Plane<bool>,
    worth: &'a Plane,
    runs: usize,
}

/// A picture, and the cells of it that line logic leaves open.
#[derive(Clone)]
struct Trial {
    cells: Plane<bool>,
    unsettled: Vec<usize>,
}

impl Trial {
    fn of(cells: Plane<bool>) -> Self {
        let unsettled = examine(&to_board(&cells)).unsettled;
        Self { unsettled: unsettled.iter().map(|spot| spot.row * cells.width() + spot.col).collect(), cells }
    }

    fn flipped(&self, changes: &[usize]) -> Self {
        let mut cells = self.cells.clone();
        changes.iter().for_each(|&at| cells[at] = !cells[at]);
        Self::of(cells)
    }
}

impl Mender<'_> {
    /// Makes the changes that settle the most cells for their harm, while the runs last.
    fn bargain(&self, mut now: Trial) -> Trial {
        let mut runs = 0;
        while runs < self.runs && !now.unsettled.is_empty() {
            let mut offers: Vec<(usize, f32)> = Vec::new();
            for at in self.mildest_first(&now).into_iter().take(self.runs / ROUNDS) {
                let gain = self.gain(&now, &now.flipped(&[at]), at);
                offers.extend((gain > 0.0).then_some((at, gain)));
                runs += 1;
            }
            offers.sort_by(|a, b| b.1.total_cmp(&a.1));
            let Some(&(_, best)) = offers.first() else { break };
            // Faults far apart do not affect each other, so one round can serve several.
            for (at, _) in offers.into_iter().take_while(|&(_, gain)| gain >= best / 2.0) {
                let next = now.flipped(&[at]);
                if self.gain(&now, &next, at) >= best / 2.0 {
                    now = next;
                }
                runs += 1;
            }
        }
        now
    }

    /// Sets unsettled cells to `value` until none is left. This ends, because a line whose
    /// unsettled cells were all alike would be settled by its total.
    fn force(&self, mut now: Trial, value: bool) -> Plane<bool> {
        loop {
            let others = self.mildest_first(&now).into_iter().filter(|&at| now.cells[at] != value);
            let changes: Vec<usize> = others.take(now.unsettled.len().div_ceil(FORCED_ONE_IN)).collect();
            if changes.is_empty() {
                return now.cells;
            }
            now = now.flipped(&changes);
        }
    }

    /// Undoes the changes that later ones made needless, the most harmful first.
    fn take_back(&self, cells: Plane<bool>) -> Plane<bool> {
        let mut changes: Vec<usize> = self.changes(&cells).collect();
        changes.sort_by(|&a, &b| self.worth[b].total_cmp(&self.worth[a]));
        let mut now = Trial { cells, unsettled: Vec::new() };
        for at in changes.into_iter().take(self.runs / 2) {
            now = Some(now.flipped(&[at])).filter(|next| next.unsettled.is_empty()).unwrap_or(now);
        }
        now.cells
    }

    /// Equals come in a scattered order, so that the first few are from all over the board.
    fn mildest_first(&self, trial: &Trial) -> Vec<usize> {
        let mut cells = trial.unsettled.clone();
        // The bits of positive floats are ordered as the floats are.
        cells.sort_by_cached_key(|&at| (self.harm(&trial.cells, at).to_bits(), (at as u32).wrapping_mul(0x9e37_79b9)));
        cells
    }

    fn gain(&self, before: &Trial, after: &Trial, changed: usize) -> f32 {
        let settled = before.unsettled.len().saturating_sub(after.unsettled.len()) as f32;
        settled * if after.unsettled.is_empty() { FINISHING_BONUS } else { 1.0 } / self.harm(&before.cells, changed)
    }

    fn harm(&self, cells: &Plane<bool>, at: usize) -> f32 {
        let unlike = cells.neighbours(at).filter(|&other| cells[other] != cells[at]).count();
        self.worth[at] + SPECK_HARM * (1.0 - unlike as f32 / 4.0)
    }

    fn total_harm(&self, cells: &Plane<bool>) -> f32 {
        self.changes(cells).map(|at| self.worth[at]).sum()
    }

    fn changes(&self, cells: &Plane<bool>) -> impl Iterator<Item = usize> {
        (0..cells.len()).filter(|&at| cells[at] != self.original[at])
    }
}
