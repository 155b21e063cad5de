use crate::{Board, Clues, Line, Mark, Spot, line_solver::Cells, word::Word};

/// Line solves between two polls of `stop`: a few milliseconds on the longest lines.
const POLL_EVERY: u64 = 256;

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// A board under line logic, as bit masks by row and by column, with a trail to take changes back.
#[derive(Clone)]
pub(crate) struct Grid<'a, W> {
    puzzle: &'a Clues,
    stop: &'a dyn Fn() -> bool,
    lines: [Vec<Cells<W>>; 2],
    /// For rows and for columns, those that changed since they were last solved.
    stale: [W; 2],
    /// Kept from the first checkpoint on. Every change settles a cell, so there are never more than cells.
    trail: Option<Vec<Change<W>>>,
    unknown: usize,
    solves: u64,
}

/// Why line logic did not run to its end.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Halt {
    Broken(Line),
    Stopped,
}

/// `stop` said to give up.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopped;

/// A state to come back to. Taken only where line logic has nothing left to do.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint(usize);

#[derive(Clone)]
struct Change<W> {
    axis: usize,
    index: usize,
    settled: W,
}

impl<'a, W: Word> Grid<'a, W> {
    pub fn blank(puzzle: &'a Clues, stop: &'a dyn Fn() -> bool) -> Self {
        let (width, height) = (puzzle.width(), puzzle.height());
        Self {
            puzzle,
            stop,
            lines: [vec![Cells::blank(width); height], vec![Cells::blank(height); width]],
            stale: [W::below(height), W::below(width)],
            trail: None,
            unknown: width * height,
            solves: 0,
        }
    }

    pub fn of(puzzle: &'a Clues, board: &Board, stop: &'a dyn Fn() -> bool) -> Self {
        let mut grid = Self::blank(puzzle, stop);
        for (row, marks) in board.marks().chunks(board.width()).enumerate() {
            grid.set(ROWS, row, Cells::of(marks));
        }
        grid
    }

    pub fn puzzle(&self) -> &'a Clues {
        self.puzzle
    }

    pub fn stop(&self) -> &'a dyn Fn() -> bool {
        self.stop
    }

    pub fn rows(&self) -> &[Cells<W>] {
        &self.lines[ROWS]
    }

    pub fn mark(&self, spot: Spot) -> Mark {
        self.rows()[spot.row].mark(spot.col)
    }

    pub fn to_board(&self) -> Board {
        Board::from_fn(self.puzzle.width(), self.puzzle.height(), |spot| self.mark(spot))
    }

    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// In reading order.
    pub fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        self.rows().iter().enumerate().flat_map(|(row, cells)| cells.unknown().ones().map(move |col| Spot { row, col }))
    }

    /// How many times the line solver has run.
    pub fn solves(&self) -> u64 {
        self.solves
    }

    pub fn poll(&self) -> Result<(), Stopped> {
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// Solves stale rows and stale columns by turns until there are none.
    pub fn propagate(&mut self) -> Result<(), Halt> {
        while self.stale != [W::ZERO; 2] {
            for axis in [ROWS, COLUMNS] {
                for index in std::mem::replace(&mut self.stale[axis], W::ZERO).ones() {
                    self.solve(axis, index)?;
                }
            }
        }
        Ok(())
    }

    /// Sets an unknown cell and propagates.
    pub fn assume(&mut self, spot: Spot, mark: Mark) -> Result<(), Halt> {
        let (cell, row) = (W::bit(spot.col), self.rows()[spot.row]);
        self.narrow_row(spot.row, if mark == Mark::Filled { row.with(cell, W::ZERO) } else { row.with(W::ZERO, cell) });
        self.propagate()
    }

    /// `cells` must keep all that the row has settled.
    pub fn narrow_row(&mut self, row: usize, cells: Cells<W>) {
        if cells != self.rows()[row] {
            self.set(ROWS, row, cells);
            self.stale[ROWS] = self.stale[ROWS] | W::bit(row);
        }
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint(self.trail.get_or_insert_default().len())
    }

    pub fn rewind(&mut self, to: Checkpoint) {
        self.stale = [W::ZERO; 2];
        for Change { axis, index, settled } in self.trail.get_or_insert_default().drain(to.0..) {
            self.lines[axis][index] = self.lines[axis][index].cleared(settled);
            for across in settled.ones() {
                let crossing = &mut self.lines[1 - axis][across];
                *crossing = crossing.cleared(W::bit(index));
                self.unknown += 1;
            }
        }
    }

    fn solve(&mut self, axis: usize, index: usize) -> Result<(), Halt> {
        self.solves += 1;
        if self.solves.is_multiple_of(POLL_EVERY) && (self.stop)() {
            return Err(Halt::Stopped);
        }
        let line = if axis == ROWS { Line::Row(index) } else { Line::Column(index) };
        let (cells, clue) = (self.lines[axis][index], self.puzzle.clue(line));
        if cells.unknown() == W::ZERO {
            return if cells.spells(clue) { Ok(()) } else { Err(Halt::Broken(line)) };
        }
        let solved = cells.solve(clue, self.puzzle.length(line), |_| ()).ok_or(Halt::Broken(line))?;
        self.set(axis, index, solved);
        Ok(())
    }

    fn set(&mut self, axis: usize, index: usize, cells: Cells<W>) {
        let settled = self.lines[axis][index].unknown() & !cells.unknown();
        if settled == W::ZERO {
            return;
        }
        self.lines[axis][index] = cells;
        let (crossing, cell) = (&mut self.lines[1 - axis], W::bit(index));
        for across in settled.ones() {
            let filled = (cells.may_fill >> across & W::ONE) << index;
            crossing[across] = crossing[across].with(filled, cell ^ filled);
        }
        self.stale[1 - axis] = self.stale[1 - axis] | settled;
        self.unknown -= settled.count();
        if let Some(trail) = &mut self.trail {
            trail.push(Change { axis, index, settled });
        }
    }
}

/// Whether line logic ended without breaking a line.
pub(crate) fn holds(outcome: Result<(), Halt>) -> Result<bool, Stopped> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Halt::Broken(_)) => Ok(false),
        Err(Halt::Stopped) => Err(Stopped),
    }
}
