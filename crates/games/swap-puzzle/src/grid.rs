use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

/// A place on the board, numbered in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(pub u16);

/// A part of the picture, numbered by the cell where it belongs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece(pub u16);

/// A shift across the board, in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offset {
    pub right: i16,
    pub down: i16,
}

/// How a picture is cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Grid {
    cols: u8,
    rows: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("a grid has 2 to 20 pieces a side, not {cols}×{rows}")]
    Size { cols: usize, rows: usize },
    #[error("a grid is written as columns x rows, such as 4x3")]
    Spelling,
}

impl Cell {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Piece {
    /// Where the piece lies in the finished picture.
    pub fn home(self) -> Cell {
        Cell(self.0)
    }
}

impl Offset {
    pub const RIGHT: Self = Self { right: 1, down: 0 };
    pub const LEFT: Self = Self { right: -1, down: 0 };
    pub const DOWN: Self = Self { right: 0, down: 1 };
    pub const UP: Self = Self { right: 0, down: -1 };
}

impl Grid {
    pub const SIDES: RangeInclusive<usize> = 2..=20;
    /// Logs at the hard level, and older readers of files, count on this limit for a grid that is within it.
    const SMALL_SIDE: u8 = 12;
    pub const PRESETS: [Self; 4] = [Self::square(3), Self::square(4), Self::square(5), Self::square(6)];

    pub fn new(cols: usize, rows: usize) -> Result<Self, GridError> {
        if Self::SIDES.contains(&cols) && Self::SIDES.contains(&rows) {
            Ok(Self { cols: cols as u8, rows: rows as u8 })
        } else {
            Err(GridError::Size { cols, rows })
        }
    }

    const fn square(side: u8) -> Self {
        Self { cols: side, rows: side }
    }

    /// With about that many pieces, as square as they can be on a picture of that width over height.
    pub fn about(pieces: usize, aspect: f64) -> Self {
        let grids =
            Self::SIDES.flat_map(|cols| Self::SIDES.map(move |rows| Self { cols: cols as u8, rows: rows as u8 }));
        let misfit = |grid: &Self| {
            let shape = f64::from(grid.cols) / f64::from(grid.rows) / aspect;
            4.0 * (grid.cell_count() as f64 / pieces as f64).ln().abs() + shape.ln().abs()
        };
        grids.min_by(|one, other| misfit(one).total_cmp(&misfit(other))).unwrap_or(Self::PRESETS[0])
    }

    /// With about `factor` times the pieces, of about the same shape.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        let most = if self.is_large() { *Self::SIDES.end() } else { Self::SMALL_SIDE.into() };
        let sides = |side: u8| {
            let wanted = f64::from(side) * factor.sqrt();
            [wanted.ceil(), wanted.floor()].map(|side| (side as usize).clamp(*Self::SIDES.start(), most) as u8)
        };
        let grids = sides(self.cols).into_iter().flat_map(|cols| sides(self.rows).map(|rows| Self { cols, rows }));
        let misfit = |grid: &Self| {
            let pieces = (2 * grid.cell_count()).abs_diff((2.0 * factor) as usize * self.cell_count());
            (
                pieces,
                (u16::from(grid.cols) * u16::from(self.rows)).abs_diff(u16::from(grid.rows) * u16::from(self.cols)),
            )
        };
        grids.min_by_key(misfit).unwrap_or(self)
    }

    pub(crate) fn is_large(self) -> bool {
        self.cols.max(self.rows) > Self::SMALL_SIDE
    }

    /// A preset fits any phone, and there a second finger is only ever a rival.
    pub fn can_zoom(self) -> bool {
        Self::PRESETS.iter().all(|preset| self.cell_count() > preset.cell_count())
    }

    pub fn cols(self) -> u8 {
        self.cols
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count() as u16).map(Cell)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.index() < self.cell_count()
    }

    /// The cell at a column and row, if that is on the board.
    pub fn cell(self, col: i16, row: i16) -> Option<Cell> {
        let (col, row) = (u8::try_from(col).ok()?, u8::try_from(row).ok()?);
        (col < self.cols && row < self.rows).then(|| Cell(u16::from(row) * u16::from(self.cols) + u16::from(col)))
    }

    /// The column and row of a cell.
    pub fn position(self, cell: Cell) -> (i16, i16) {
        let cols = u16::from(self.cols);
        ((cell.0 % cols) as i16, (cell.0 / cols) as i16)
    }

    pub fn step(self, from: Cell, to: Cell) -> Offset {
        let ((from_col, from_row), (to_col, to_row)) = (self.position(from), self.position(to));
        Offset { right: to_col - from_col, down: to_row - from_row }
    }

    /// Never wraps from the end of one row to the start of the next.
    pub fn shift(self, cell: Cell, step: Offset) -> Option<Cell> {
        let (col, row) = self.position(cell);
        self.cell(col.checked_add(step.right)?, row.checked_add(step.down)?)
    }
}

impl TryFrom<(u8, u8)> for Grid {
    type Error = GridError;

    fn try_from((cols, rows): (u8, u8)) -> Result<Self, GridError> {
        Self::new(cols.into(), rows.into())
    }
}

impl From<Grid> for (u8, u8) {
    fn from(grid: Grid) -> Self {
        (grid.cols, grid.rows)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let (cols, rows) = text.split_once(['x', 'X', '×']).ok_or(GridError::Spelling)?;
        let side = |text: &str| text.trim().parse().map_err(|_| GridError::Spelling);
        Self::new(side(cols)?, side(rows)?)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.cols, self.rows)
    }
}
