use crate::{Board, Clues, Line, Mark, Spot, cells::Cells, word::Word};

/// Line solves between two polls of `stop`: a few milliseconds on the longest lines.
const POLL_EVERY: u64 = 256;

pub(crate) const ROWS: usize = 0;
pub(crate) const COLUMNS: usize = 1;

/// A board under line logic, as bit masks by row and by column, with a trail to take changes back.
#[derive(Clone)]
pub(crate) struct Grid<'a, C: Cells> {
    puzzle: &'a Clues,
    stop: &'a dyn Fn() -> bool,
    lines: [Vec<C>; 2],
    /// For rows and for columns, those that changed since they were last solved.
    stale: [C::Word; 2],
    /// Kept from the first checkpoint on. Every change narrows a cell, which bounds their number.
    trail: Option<Vec<Change<C>>>,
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
struct Change<C> {
    axis: usize,
    index: usize,
    before: C,
}

impl<'a, C: Cells> Grid<'a, C> {
    pub fn blank(puzzle: &'a Clues, stop: &'a dyn Fn() -> bool) -> Self {
        let (width, height) = (puzzle.width(), puzzle.height());
        Self {
            puzzle,
            stop,
            lines: [vec![C::blank(width, puzzle.palette()); height], vec![C::blank(height, puzzle.palette()); width]],
            stale: [height, width].map(Word::below),
            trail: None,
            unknown: width * height,
            solves: 0,
        }
    }

    pub fn of(puzzle: &'a Clues, board: &Board, stop: &'a dyn Fn() -> bool) -> Self {
        let mut grid = Self::blank(puzzle, stop);
        for (row, marks) in board.marks().chunks(board.width()).enumerate() {
            grid.set(ROWS, row, C::of(marks).both(&grid.rows()[row]));
        }
        grid
    }

    pub fn puzzle(&self) -> &'a Clues {
        self.puzzle
    }

    pub fn stop(&self) -> &'a dyn Fn() -> bool {
        self.stop
    }

    pub fn rows(&self) -> &[C] {
        &self.lines[ROWS]
    }

    pub fn mark(&self, spot: Spot) -> Mark {
        self.rows()[spot.row].mark(spot.col)
    }

    /// What the cell may still be: a cross, and then the colours.
    pub fn options(&self, spot: Spot) -> impl DoubleEndedIterator<Item = Mark> + use<C> {
        let (row, mut marks) = (self.rows()[spot.row], self.puzzle.palette().marks());
        marks.next_back().into_iter().chain(marks).filter(move |&mark| row.may_be(mark).has(spot.col))
    }

    pub fn to_board(&self) -> Board {
        let mut board = self.puzzle.empty_board();
        self.rows().iter().zip(board.rows_mut()).for_each(|(cells, marks)| cells.settle(marks));
        board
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
        while self.stale != [Word::ZERO; 2] {
            for axis in [ROWS, COLUMNS] {
                for index in self.take_stale(axis) {
                    self.solve(axis, index)?;
                }
            }
        }
        Ok(())
    }

    /// Gives an unknown cell one of its options, or if not `holds` takes that one away, and propagates.
    pub fn assume(&mut self, spot: Spot, mark: Mark, holds: bool) -> Result<(), Halt> {
        self.narrow_row(spot.row, self.rows()[spot.row].assuming(spot.col, mark, holds));
        self.propagate()
    }

    /// `cells` must keep all that the row has ruled out.
    pub fn narrow_row(&mut self, row: usize, cells: C) {
        if cells != self.rows()[row] {
            self.set(ROWS, row, cells);
            self.stale[ROWS] = self.stale[ROWS] | Word::bit(row);
        }
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint(self.trail.get_or_insert_default().len())
    }

    pub fn rewind(&mut self, to: Checkpoint) {
        self.stale = [Word::ZERO; 2];
        for Change { axis, index, before } in self.trail.get_or_insert_default().drain(to.0..).rev() {
            let after = std::mem::replace(&mut self.lines[axis][index], before);
            after.pass_on(&before, index, &mut self.lines[1 - axis]);
            self.unknown += (before.unknown() ^ after.unknown()).count();
        }
    }

    /// The lines of one pass, which the caller has to solve.
    pub fn take_stale(&mut self, axis: usize) -> impl Iterator<Item = usize> + use<C> {
        std::mem::replace(&mut self.stale[axis], Word::ZERO).ones()
    }

    pub fn lines(&self) -> &[Vec<C>; 2] {
        &self.lines
    }

    pub fn solve(&mut self, axis: usize, index: usize) -> Result<(), Halt> {
        self.solves += 1;
        if self.solves.is_multiple_of(POLL_EVERY) && (self.stop)() {
            return Err(Halt::Stopped);
        }
        let line = line_at(axis, index);
        let (cells, clue, length) = (&self.lines[axis][index], self.puzzle.clue(line), self.puzzle.length(line));
        if cells.unknown() == Word::ZERO {
            return if cells.spells(clue, length) { Ok(()) } else { Err(Halt::Broken(line)) };
        }
        let solved = cells.solve(clue, length, |_| ()).ok_or(Halt::Broken(line))?;
        self.set(axis, index, solved);
        Ok(())
    }

    fn set(&mut self, axis: usize, index: usize, cells: C) {
        if cells == self.lines[axis][index] {
            return;
        }
        let before = std::mem::replace(&mut self.lines[axis][index], cells);
        self.stale[1 - axis] = self.stale[1 - axis] | before.pass_on(&cells, index, &mut self.lines[1 - axis]);
        self.unknown -= (before.unknown() ^ cells.unknown()).count();
        if let Some(trail) = &mut self.trail {
            trail.push(Change { axis, index, before });
        }
    }
}

pub(crate) fn line_at(axis: usize, index: usize) -> Line {
    if axis == ROWS { Line::Row(index) } else { Line::Column(index) }
}

/// Whether line logic ended without breaking a line.
pub(crate) fn holds(outcome: Result<(), Halt>) -> Result<bool, Stopped> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Halt::Broken(_)) => Ok(false),
        Err(Halt::Stopped) => Err(Stopped),
    }
}
