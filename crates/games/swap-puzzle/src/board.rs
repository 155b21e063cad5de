use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Groups, Piece};

/// Every piece of a grid, each in one cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBoard")]
pub struct Board {
    grid: Grid,
    pieces: Vec<Piece>,
}

/// Shifts the whole group of `grabbed` by the step from `grabbed` to `target`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub grabbed: Cell,
    pub target: Cell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the move goes nowhere, or takes a piece off the board")]
pub struct IllegalMove;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a {grid} board has {} pieces, not {found}", grid.cell_count())]
    Count { grid: Grid, found: usize },
    #[error("a {grid} board has no piece {piece}")]
    Foreign { grid: Grid, piece: usize },
    #[error("piece {0} lies on the board twice")]
    Doubled(usize),
}

impl Board {
    /// `pieces[cell]` is the piece lying there.
    pub fn new(grid: Grid, pieces: &[usize]) -> Result<Self, BoardError> {
        if pieces.len() != grid.cell_count() {
            return Err(BoardError::Count { grid, found: pieces.len() });
        }
        let mut seen = vec![false; pieces.len()];
        for &piece in pieces {
            let seen = seen.get_mut(piece).ok_or(BoardError::Foreign { grid, piece })?;
            if std::mem::replace(seen, true) {
                return Err(BoardError::Doubled(piece));
            }
        }
        Ok(Self { grid, pieces: pieces.iter().map(|&piece| Piece(piece as u16)).collect() })
    }

    pub fn solved(grid: Grid) -> Self {
        Self { grid, pieces: grid.cells().map(|cell| Piece(cell.0)).collect() }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The pieces in cell order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn groups(&self) -> Groups {
        Groups::of(self)
    }

    pub fn is_solved(&self) -> bool {
        self.misplaced().next().is_none()
    }

    /// The cells whose piece belongs elsewhere.
    pub fn misplaced(&self) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(|&cell| self.home_of(cell) != cell)
    }

    /// The move that takes the first misplaced group home. It is always legal.
    pub fn homeward_move(&self) -> Option<Move> {
        let grabbed = self.misplaced().next()?;
        Some(Move { grabbed, target: self.home_of(grabbed) })
    }

    /// The cells where the grabbed group would land, in cell order.
    pub fn landing(&self, attempt: Move) -> Result<Vec<Cell>, IllegalMove> {
        self.route(attempt).map(|(_, landing)| landing)
    }

    /// The one way in which a board changes. Pieces in the way go into the cells that the group
    /// left, both taken in cell order.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        let (group, landing) = self.route(attempt)?;
        let before = self.pieces.clone();
        let in_the_way = landing.iter().filter(|cell| group.binary_search(cell).is_err());
        let vacated = group.iter().filter(|cell| landing.binary_search(cell).is_err());
        for (from, to) in group.iter().zip(&landing).chain(in_the_way.zip(vacated)) {
            self.pieces[to.index()] = before[from.index()];
        }
        Ok(())
    }

    pub(crate) fn home_of(&self, cell: Cell) -> Cell {
        self.pieces[cell.index()].home()
    }

    pub(crate) fn swap(&mut self, one: usize, other: usize) {
        self.pieces.swap(one, other);
    }

    fn route(&self, Move { grabbed, target }: Move) -> Result<(Vec<Cell>, Vec<Cell>), IllegalMove> {
        if grabbed == target || !self.grid.contains(grabbed) || !self.grid.contains(target) {
            return Err(IllegalMove);
        }
        let step = self.grid.step(grabbed, target);
        let group = self.groups().members(grabbed);
        let landing: Option<Vec<Cell>> = group.iter().map(|&cell| self.grid.shift(cell, step)).collect();
        Ok((group, landing.ok_or(IllegalMove)?))
    }
}

#[derive(Deserialize)]
struct UncheckedBoard {
    grid: Grid,
    pieces: Vec<usize>,
}

impl TryFrom<UncheckedBoard> for Board {
    type Error = BoardError;

    fn try_from(board: UncheckedBoard) -> Result<Self, BoardError> {
        Self::new(board.grid, &board.pieces)
    }
}
