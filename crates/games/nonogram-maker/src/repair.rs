//! Changes cells until line logic solves a picture, after Batenburg, Henstra, Kosters and
//! Palenstijn (2009). Effort is counted in runs of line logic, so the result needs no clock.

use jogak_nonogram::{Board, Colour, Mark, Palette, Spot};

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

/// `None` is the background.
pub(crate) type Cell = Option<Colour>;
/// A cell's index, and what it becomes.
type Change = (usize, Cell);

/// The drawing with the smallest repair found that lets line logic solve it, in filled and crossed
/// cells of the same palette. Any cell that is not filled counts as empty.
pub fn repair(drawing: &Board) -> Board {
    let cells = Plane::from_fn(drawing.width(), drawing.height(), |col, row| drawing[Spot { row, col }].colour());
    let worth = cells.map(|cell| if cell.is_some() { WORTH_OF_A_DRAWN_CELL } else { WORTH_OF_AN_EMPTY_CELL });
    to_board(&mend(&cells, drawing.palette(), &worth, EFFORT_FOR_A_DRAWING), drawing.palette())
}

/// `worth` is how much it harms the picture to change each cell, above 0. `effort` bounds the
/// search for small changes, in runs of line logic times cells.
pub(crate) fn mend(original: &Plane<Cell>, palette: &Palette, worth: &Plane, effort: usize) -> Plane<Cell> {
    let mender = Mender { original, palette, worth, runs: (effort / original.len()).max(ROUNDS) };
    let bargained = mender.bargain(mender.trial(original.clone()));
    let filled = mender.force(bargained.clone(), true);
    let [filled, cleared] = [filled, bargained].map(|trial| mender.force(trial, false).cells);
    mender.take_back(if mender.total_harm(&filled) <= mender.total_harm(&cleared) { filled } else { cleared })
}

pub(crate) fn to_board(cells: &Plane<Cell>, palette: &Palette) -> Board {
    let mark = |spot: Spot| cells.at(spot.col, spot.row).map_or(Mark::Crossed, Mark::Filled);
    Board::from_fn(cells.width(), cells.height(), mark).in_palette(*palette)
}

struct Mender<'a> {
    original: &'a Plane<Cell>,
    palette: &'a Palette,
    worth: &'a Plane,
    runs: usize,
}

/// A picture, and the cells of it that line logic leaves open.
#[derive(Clone)]
struct Trial {
    cells: Plane<Cell>,
    unsettled: Vec<usize>,
}

impl Mender<'_> {
    fn trial(&self, cells: Plane<Cell>) -> Trial {
        let unsettled = examine(&to_board(&cells, self.palette)).unsettled;
        Trial { unsettled: unsettled.iter().map(|spot| spot.row * cells.width() + spot.col).collect(), cells }
    }

    fn changed(&self, trial: &Trial, changes: &[Change]) -> Trial {
        let mut cells = trial.cells.clone();
        changes.iter().for_each(|&(at, cell)| cells[at] = cell);
        self.trial(cells)
    }

    /// Makes the changes that settle the most cells for their harm, while the runs last.
    fn bargain(&self, mut now: Trial) -> Trial {
        let mut runs = 0;
        while runs < self.runs && !now.unsettled.is_empty() {
            let mut offers: Vec<(Change, f32)> = Vec::new();
            for change in self.mildest_first(&now).into_iter().take(self.runs / ROUNDS) {
                let gain = self.gain(&now, &self.changed(&now, &[change]), change);
                offers.extend((gain > 0.0).then_some((change, gain)));
                runs += 1;
            }
            offers.sort_by(|a, b| b.1.total_cmp(&a.1));
            let Some(&(_, best)) = offers.first() else { break };
            // Faults far apart do not affect each other, so one round can serve several.
            for (change, _) in offers.into_iter().take_while(|&(_, gain)| gain >= best / 2.0) {
                let next = self.changed(&now, &[change]);
                if self.gain(&now, &next, change) >= best / 2.0 {
                    now = next;
                }
                runs += 1;
            }
        }
        now
    }

    /// Fills the unsettled cells, or empties them, until there is no more to do. Emptying settles
    /// all, because a line whose unsettled cells were all empty would be settled by its total.
    fn force(&self, mut now: Trial, fills: bool) -> Trial {
        loop {
            let turns = |&(at, cell): &Change| cell.is_some() == fills && now.cells[at].is_some() != fills;
            let changes = self.mildest_first(&now).into_iter().filter(turns);
            let changes: Vec<Change> = changes.take(now.unsettled.len().div_ceil(FORCED_ONE_IN)).collect();
            if changes.is_empty() {
                return now;
            }
            now = self.changed(&now, &changes);
        }
    }

    /// Undoes the changes that later ones made needless, the most harmful first.
    fn take_back(&self, cells: Plane<Cell>) -> Plane<Cell> {
        let mut changes: Vec<usize> = self.changes(&cells).collect();
        changes.sort_by(|&a, &b| self.worth[b].total_cmp(&self.worth[a]));
        let mut now = Trial { cells, unsettled: Vec::new() };
        for at in changes.into_iter().take(self.runs / 2) {
            let next = self.changed(&now, &[(at, self.original[at])]);
            now = if next.unsettled.is_empty() { next } else { now };
        }
        now.cells
    }

    /// Equals come in a scattered order, so that the first few are from all over the board.
    fn mildest_first(&self, trial: &Trial) -> Vec<Change> {
        let cells = &trial.cells;
        let mut changes = Vec::from_iter(trial.unsettled.iter().flat_map(|&at| changes_to(cells, at)));
        // The bits of positive floats are ordered as the floats are.
        changes.sort_by_cached_key(|&(at, cell)| {
            (self.harm(cells, (at, cell)).to_bits(), (at as u32).wrapping_mul(0x9e37_79b9))
        });
        changes
    }

    fn gain(&self, before: &Trial, after: &Trial, change: Change) -> f32 {
        let settled = before.unsettled.len().saturating_sub(after.unsettled.len()) as f32;
        settled * if after.unsettled.is_empty() { FINISHING_BONUS } else { 1.0 } / self.harm(&before.cells, change)
    }

    fn harm(&self, cells: &Plane<Cell>, (at, cell): Change) -> f32 {
        let alike = cells.neighbours(at).filter(|&other| cells[other] == cell).count();
        self.worth[at] + SPECK_HARM * (1.0 - alike as f32 / 4.0)
    }

    fn total_harm(&self, cells: &Plane<Cell>) -> f32 {
        self.changes(cells).map(|at| self.worth[at]).sum()
    }

    fn changes(&self, cells: &Plane<Cell>) -> impl Iterator<Item = usize> {
        (0..cells.len()).filter(|&at| cells[at] != self.original[at])
    }
}

/// An empty cell may take the colour nearest to it. A filled one may be emptied, or take a neighbour's colour.
fn changes_to(cells: &Plane<Cell>, at: usize) -> impl Iterator<Item = Change> + use<> {
    let beside = cells.neighbours(at).find_map(|other| cells[other].filter(|_| cells[other] != cells[at]));
    let options = match cells[at] {
        Some(_) => [Some(None), beside.map(Some)],
        None => [Some(beside.or_else(|| nearest_in_reading_order(cells, at))), None],
    };
    options.into_iter().flatten().map(move |cell| (at, cell))
}

fn nearest_in_reading_order(cells: &[Cell], at: usize) -> Cell {
    (1..cells.len()).find_map(|step| cells[at.saturating_sub(step)].or(cells[(at + step).min(cells.len() - 1)]))
}
