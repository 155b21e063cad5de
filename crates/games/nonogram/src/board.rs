use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use crate::{MAX_SIDE, Mark, Palette, PaletteError};

/// What comes before the palette in a board's text.
const PALETTE_KEY: &str = "colours ";

/// A cell's place, counted from 0 at the top left. Ordered as one reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub row: usize,
    pub col: usize,
}

/// Counted from 0. Ordered as hints scan: rows from the top, then columns from the left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Row(usize),
    Column(usize),
}

/// A mark for every cell: a player's position, or a solution. Its text form is rows of `.#x`, or a line with
/// `colours` and the palette and then rows of `.xabc`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    width: usize,
    marks: Vec<Mark>,
    palette: Palette,
}

/// Rows count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board has 1 to {MAX_SIDE} cells a side")]
    Size,
    #[error("row {row} has {found} cells, but the first has {width}")]
    Ragged { row: usize, found: usize, width: usize },
    #[error("row {row} holds {symbol:?}, but a cell is . or x, or # or a colour's letter")]
    Symbol { row: usize, symbol: char },
    #[error(transparent)]
    Palette(#[from] PaletteError),
}

impl Spot {
    /// The two lines that cross here.
    pub fn lines(self) -> [Line; 2] {
        [Line::Row(self.row), Line::Column(self.col)]
    }
}

impl Line {
    /// The cell at `index` along this line.
    pub fn spot(self, index: usize) -> Spot {
        match self {
            Self::Row(row) => Spot { row, col: index },
            Self::Column(col) => Spot { row: index, col },
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(col) => write!(f, "column {}", col + 1),
        }
    }
}

impl Board {
    /// In black and white. Panics if a side is 0.
    pub fn from_fn(width: usize, height: usize, mut mark: impl FnMut(Spot) -> Mark) -> Self {
        assert!(width > 0 && height > 0, "a board has cells");
        let mut marks = Vec::with_capacity(width * height);
        for row in 0..height {
            marks.extend((0..width).map(|col| mark(Spot { row, col })));
        }
        Self { width, marks, palette: Palette::PLAIN }
    }

    /// `palette` must have the colour of every mark.
    pub fn in_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// The palette's line may come first.
    pub fn from_rows<Row: AsRef<str>>(rows: &[Row]) -> Result<Self, BoardError> {
        match rows.first().and_then(|first| first.as_ref().strip_prefix(PALETTE_KEY)) {
            Some(palette) => Self::from_rows_in(&rows[1..], palette.parse()?),
            None => Self::from_rows_in(rows, Palette::PLAIN),
        }
    }

    pub fn from_rows_in<Row: AsRef<str>>(rows: &[Row], palette: Palette) -> Result<Self, BoardError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if !(1..=MAX_SIDE).contains(&width) || rows.len() > MAX_SIDE {
            return Err(BoardError::Size);
        }
        let mut marks = Vec::with_capacity(width * rows.len());
        for (text, row) in rows.iter().map(Row::as_ref).zip(1..) {
            for symbol in text.chars() {
                marks.push(palette.mark(symbol).ok_or(BoardError::Symbol { row, symbol })?);
            }
            if marks.len() != row * width {
                return Err(BoardError::Ragged { row, found: text.len(), width });
            }
        }
        Ok(Self { width, marks, palette })
    }

    /// As a finished picture: whatever is not filled is crossed.
    pub fn settled(mut self) -> Self {
        self.marks.iter_mut().filter(|mark| **mark == Mark::Unknown).for_each(|mark| *mark = Mark::Crossed);
        self
    }

    /// Without the colours that no cell has. If one is left, it is black and white.
    pub fn without_spare_colours(mut self) -> Self {
        let (palette, places) = self.palette.keeping(|colour| self.marks.contains(&Mark::Filled(colour)));
        for mark in &mut self.marks {
            *mark = mark.colour().map_or(*mark, |colour| Mark::Filled(places[colour.index()]));
        }
        Self { palette, ..self }
    }

    /// Without the rows and columns at its edges that have no filled cell. `None` if that is all of them.
    pub fn trimmed(&self) -> Option<Self> {
        let filled = || self.spots().filter(|&spot| self[spot].is_filled());
        let (top, bottom) = (filled().next()?.row, filled().last()?.row);
        let (left, right) = (filled().map(|spot| spot.col).min()?, filled().map(|spot| spot.col).max()?);
        let mark = |Spot { row, col }| self[Spot { row: top + row, col: left + col }];
        Some(Self::from_fn(right - left + 1, bottom - top + 1, mark).in_palette(self.palette))
    }

    /// Without the palette's line.
    pub fn to_rows(&self) -> Vec<String> {
        self.marks.chunks(self.width).map(|row| row.iter().map(|&mark| self.palette.symbol(mark)).collect()).collect()
    }

    /// With it, if the board is in colour.
    pub fn to_text(&self) -> Vec<String> {
        let palette = (!self.palette.is_plain()).then(|| format!("{PALETTE_KEY}{}", self.palette));
        palette.into_iter().chain(self.to_rows()).collect()
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn is_blank(&self) -> bool {
        !self.marks.iter().any(|mark| mark.is_filled())
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.marks.len() / self.width
    }

    pub fn contains(&self, spot: Spot) -> bool {
        spot.col < self.width && spot.row < self.height()
    }

    /// In reading order.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// In reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..self.height()).flat_map(move |row| (0..width).map(move |col| Spot { row, col }))
    }

    pub fn line(&self, line: Line) -> Vec<Mark> {
        self.along(line).collect()
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Mark]> {
        self.marks.chunks_mut(self.width)
    }

    pub(crate) fn along(&self, line: Line) -> impl Iterator<Item = Mark> {
        let (marks, step) = match line {
            Line::Row(row) => (&self.marks[row * self.width..][..self.width], 1),
            Line::Column(col) => {
                assert!(col < self.width, "the board has no {line}");
                (&self.marks[col..], self.width)
            }
        };
        marks.iter().step_by(step).copied()
    }
}

impl Index<Spot> for Board {
    type Output = Mark;

    fn index(&self, spot: Spot) -> &Mark {
        &self.marks[spot.row * self.width..][..self.width][spot.col]
    }
}

impl IndexMut<Spot> for Board {
    fn index_mut(&mut self, spot: Spot) -> &mut Mark {
        &mut self.marks[spot.row * self.width..][..self.width][spot.col]
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<String>) -> Result<Self, BoardError> {
        Self::from_rows(&rows)
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.to_text()
    }
}
