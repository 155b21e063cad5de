//! The hint that colour needs: a board cannot show "red or blue", so what crossing lines rule out has to be told.

use crate::{
    Block, Board, Clues, Hint, Mark,
    cells::Cells,
    colour_cells::ColourCells,
    grid::{COLUMNS, Grid, ROWS, line_at},
    word::{Word, with_word},
};

/// Narrows all rows and all columns by turns, and gives the first line in which that settles a cell.
pub(crate) fn crossing_hint(puzzle: &Clues, board: &Board) -> Option<Hint> {
    with_word!(puzzle.longest_line(), W => first_settling::<W>(puzzle, board))
}

fn first_settling<W: Word>(puzzle: &Clues, board: &Board) -> Option<Hint> {
    let mut grid = Grid::<ColourCells<W>>::of(puzzle, board, &|| false);
    // Each line by the marks alone; as it last left itself; and by the marks and the crossing lines alone.
    let (marked, mut solved, mut told) = (grid.lines().clone(), grid.lines().clone(), grid.lines().clone());
    for axis in [ROWS, COLUMNS].into_iter().cycle() {
        let mut stale = grid.take_stale(axis).peekable();
        stale.peek()?;
        for index in stale {
            told[axis][index] = told[axis][index].losing(&solved[axis][index], &grid.lines()[axis][index]);
            grid.solve(axis, index).ok()?;
            solved[axis][index] = grid.lines()[axis][index];

            let (line, marked, solved) = (line_at(axis, index), marked[axis][index], solved[axis][index]);
            let new = marked.unknown() ^ solved.unknown();
            if new != W::ZERO {
                let proof = Proof { clue: puzzle.clue(line), length: puzzle.length(line), marked, new };
                let settled = new.ones().map(|index| (index, solved.mark(index))).collect();
                let ruled_out = proof.needed(&told[axis][index], puzzle);
                return Some(Hint::Crossing { line, before: board.line(line), settled, ruled_out });
            }
        }
    }
    None
}

struct Proof<'a, W> {
    clue: &'a [Block],
    length: usize,
    marked: ColourCells<W>,
    new: W,
}

impl<W: Word> Proof<'_, W> {
    /// As few of the things that the line was `told` as still settle the new cells. Those that are furthest from
    /// a new cell are dropped first, so the reason lies near what it explains.
    fn needed(&self, told: &ColourCells<W>, puzzle: &Clues) -> Vec<(usize, Mark)> {
        let lost = |mark| (self.marked.may_be(mark) ^ told.may_be(mark)).ones().map(move |index| (index, mark));
        let mut facts = Vec::from_iter(puzzle.palette().marks().flat_map(lost));
        facts.sort_by_cached_key(|&(index, _)| self.new.ones().map(|new| new.abs_diff(index)).min());

        let (mut cells, mut needed) = (*told, Vec::new());
        for (index, mark) in facts.into_iter().rev() {
            let untold = cells.allowing(index, mark);
            let settles = |solved: ColourCells<W>| solved.unknown() & self.new == W::ZERO;
            if untold.solve(self.clue, self.length, |_| ()).is_some_and(settles) {
                cells = untold;
            } else {
                needed.push((index, mark));
            }
        }
        needed.sort_by_key(|&(index, mark)| (index, mark.colour()));
        needed
    }
}
