use serde::{Deserialize, Serialize};

use crate::{
    Block, Board, Clue, Line, MAX_COLOURS, Mark, Palette,
    block::{blocks, is_finished, room_for},
    stored_clues::StoredClues,
};

pub const MAX_SIDE: usize = 256;

/// Clues that each fit their line. Whether they agree with each other is for a check to say.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredClues", into = "StoredClues")]
pub struct Clues {
    rows: Vec<Clue>,
    columns: Vec<Clue>,
    palette: Palette,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum CluesError {
    #[error("a puzzle has 1 to {MAX_SIDE} cells a side, not {width}×{height}")]
    Size { width: usize, height: usize },
    #[error("the clue of {line} needs {needs} cells, but the line has {length}")]
    DoesNotFit { line: Line, needs: usize, length: usize },
    #[error("the colours of {line} do not match its numbers and the palette")]
    Colours { line: Line },
}

impl Clues {
    /// Zeros, which files write for an empty line, are dropped.
    pub fn new(mut rows: Vec<Clue>, mut columns: Vec<Clue>, palette: Palette) -> Result<Self, CluesError> {
        let (width, height) = (columns.len(), rows.len());
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(CluesError::Size { width, height });
        }
        rows.iter_mut().chain(&mut columns).for_each(|clue| clue.retain(|block| block.length > 0));
        let puzzle = Self { rows, columns, palette };
        for line in puzzle.lines() {
            let (needs, length) = (room_for(puzzle.clue(line)), puzzle.length(line));
            if needs > length {
                return Err(CluesError::DoesNotFit { line, needs, length });
            }
            if !puzzle.clue(line).iter().all(|block| palette.has(block.colour)) {
                return Err(CluesError::Colours { line });
            }
        }
        Ok(puzzle)
    }

    /// In black and white, from the blocks' lengths.
    pub fn plain(rows: Vec<Vec<u16>>, columns: Vec<Vec<u16>>) -> Result<Self, CluesError> {
        let clues =
            |lines: Vec<Vec<u16>>| lines.iter().map(|line| line.iter().copied().map(Block::plain).collect()).collect();
        Self::new(clues(rows), clues(columns), Palette::PLAIN)
    }

    /// The clues of a picture's filled cells.
    pub fn of(picture: &Board) -> Result<Self, CluesError> {
        let clue = |line| blocks(picture.along(line)).collect();
        let rows = (0..picture.height()).map(Line::Row).map(clue).collect();
        Self::new(rows, (0..picture.width()).map(Line::Column).map(clue).collect(), *picture.palette())
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Without the colours that a file declares and no block has.
    pub fn without_spare_colours(mut self) -> Self {
        let [rows, columns] = self.totals();
        let (palette, places) = self.palette.keeping(|colour| rows[colour.index()] + columns[colour.index()] > 0);
        let blocks = self.rows.iter_mut().chain(&mut self.columns).flatten();
        blocks.for_each(|block| block.colour = places[block.colour.index()]);
        Self { palette, ..self }
    }

    /// How many cells of each colour the rows fill, and how many the columns.
    pub fn totals(&self) -> [[usize; MAX_COLOURS]; 2] {
        [&self.rows, &self.columns].map(|clues| {
            let mut totals = [0; MAX_COLOURS];
            clues.iter().flatten().for_each(|block| totals[block.colour.index()] += block.cells());
            totals
        })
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

    pub fn clue(&self, line: Line) -> &[Block] {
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
        Board::from_fn(self.width(), self.height(), |_| Mark::Unknown).in_palette(self.palette)
    }

    /// Crosses are optional, and any solution wins.
    pub fn is_won_by(&self, board: &Board) -> bool {
        (board.width(), board.height()) == (self.width(), self.height())
            && self.lines().all(|line| self.is_finished(board, line))
    }

    /// Whether the runs of filled cells equal the clue.
    pub(crate) fn is_finished(&self, board: &Board, line: Line) -> bool {
        is_finished(self.clue(line), board.along(line))
    }
}
