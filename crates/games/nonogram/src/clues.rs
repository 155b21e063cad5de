use serde::{Deserialize, Serialize};

use crate::{Board, Line, Mark};

pub const MAX_SIDE: usize = 256;

/// The lengths of a line's blocks, in order. None is 0: an empty line has an empty clue.
pub type Clue = Vec<u16>;

/// Clues that each fit their line. Whether they agree with each other is for a check to say.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedClues")]
pub struct Clues {
    rows: Vec<Clue>,
    columns: Vec<Clue>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum CluesError {
    #[error("a puzzle has 1 to {MAX_SIDE} cells a side, not {width}×{height}")]
    Size { width: usize, height: usize },
    #[error("the clue of {line} needs {needs} cells, but the line has {length}")]
    DoesNotFit { line: Line, needs: usize, length: usize },
}

impl Clues {
    /// Zeros, which files write for an empty line, are dropped.
    pub fn new(mut rows: Vec<Clue>, mut columns: Vec<Clue>) -> Result<Self, CluesError> {
        let (width, height) = (columns.len(), rows.len());
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(CluesError::Size { width, height });
        }
        rows.iter_mut().chain(&mut columns).for_each(|clue| clue.retain(|&block| block > 0));
        let puzzle = Self { rows, columns };
        for line in puzzle.lines() {
            let needs = puzzle.clue(line).iter().map(|&block| usize::from(block) + 1).sum::<usize>().saturating_sub(1);
            let length = puzzle.length(line);
            if needs > length {
                return Err(CluesError::DoesNotFit { line, needs, length });
            }
        }
        Ok(puzzle)
    }

    /// The clues of a picture's filled cells.
    pub fn of(picture: &Board) -> Result<Self, CluesError> {
        let clue = |line| blocks(&picture.line(line));
        let rows = (0..picture.height()).map(Line::Row).map(clue).collect();
        Self::new(rows, (0..picture.width()).map(Line::Column).map(clue).collect())
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    pub fn columns(&self) -> &[Clue] {
        &self.columns
    }

    /// Rows from the top, then columns from the left.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        (0..self.height()).map(Line::Row).chain((0..self.width()).map(Line::Column))
    }

    /// Where a line comes in [`Self::lines`], if the puzzle has it.
    pub fn line_index(&self, line: Line) -> Option<usize> {
        match line {
            Line::Row(row) => (row < self.height()).then_some(row),
            Line::Column(col) => (col < self.width()).then(|| self.height() + col),
        }
    }

    pub fn clue(&self, line: Line) -> &[u16] {
        match line {
            Line::Row(row) => &self.rows[row],
            Line::Column(col) => &self.columns[col],
        }
    }

    pub fn length(&self, line: Line) -> usize {
        if matches!(line, Line::Row(_)) { self.width() } else { self.height() }
    }

    pub(crate) fn longest_line(&self) -> usize {
        self.width().max(self.height())
    }

    pub fn empty_board(&self) -> Board {
        Board::from_fn(self.width(), self.height(), |_| Mark::Unknown)
    }

    /// Crosses are optional, and any solution wins.
    pub fn is_won_by(&self, board: &Board) -> bool {
        (board.width(), board.height()) == (self.width(), self.height())
            && self.lines().all(|line| self.is_finished(board, line))
    }

    /// Whether the runs of filled cells equal the clue.
    pub(crate) fn is_finished(&self, board: &Board, line: Line) -> bool {
        runs(board.along(line)).eq(self.clue(line).iter().copied())
    }
}

/// The lengths of the runs of filled cells.
pub(crate) fn blocks(marks: &[Mark]) -> Clue {
    runs(marks.iter().copied()).collect()
}

fn runs(marks: impl Iterator<Item = Mark>) -> impl Iterator<Item = u16> {
    let mut filled = marks.map(|mark| mark == Mark::Filled);
    std::iter::from_fn(move || {
        filled.find(|&filled| filled)?;
        Some(1 + filled.by_ref().take_while(|&filled| filled).count() as u16)
    })
}

#[derive(Deserialize)]
struct UncheckedClues {
    rows: Vec<Clue>,
    columns: Vec<Clue>,
}

impl TryFrom<UncheckedClues> for Clues {
    type Error = CluesError;

    fn try_from(puzzle: UncheckedClues) -> Result<Self, CluesError> {
        Self::new(puzzle.rows, puzzle.columns)
    }
}
