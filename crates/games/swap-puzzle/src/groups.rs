use crate::{Board, Cell, Offset};

/// The sets of pieces that touch on the board as they do in the picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Groups {
    /// A union-find forest whose roots are the lowest cells. Flat once built.
    leaders: Vec<Cell>,
}

impl Groups {
    /// For each cell, the lowest cell of its group.
    pub fn leaders(&self) -> &[Cell] {
        &self.leaders
    }

    /// The cells of the group that covers `cell`, in cell order.
    pub fn members(&self, cell: Cell) -> Vec<Cell> {
        let leader = self.leaders.get(cell.index());
        self.cells().filter(|other| self.leaders.get(other.index()) == leader).collect()
    }

    /// For each cell, how many pieces its group has.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.leaders.len()];
        self.leaders.iter().for_each(|leader| sizes[leader.index()] += 1);
        self.leaders.iter().map(|leader| sizes[leader.index()]).collect()
    }

    pub fn count(&self) -> usize {
        self.cells().filter(|&cell| self.leaders[cell.index()] == cell).count()
    }

    pub(crate) fn of(board: &Board) -> Self {
        let grid = board.grid();
        let mut groups = Self { leaders: grid.cells().collect() };
        for cell in grid.cells() {
            for step in [Offset::RIGHT, Offset::DOWN] {
                if let Some(neighbour) = grid.shift(cell, step)
                    && grid.shift(board.home_of(cell), step) == Some(board.home_of(neighbour))
                {
                    groups.union(cell, neighbour);
                }
            }
        }
        for cell in grid.cells() {
            groups.leaders[cell.index()] = groups.find(cell);
        }
        groups
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.leaders.len() as u16).map(Cell)
    }

    fn find(&self, mut cell: Cell) -> Cell {
        while self.leaders[cell.index()] != cell {
            cell = self.leaders[cell.index()];
        }
        cell
    }

    fn union(&mut self, one: Cell, other: Cell) {
        let (one, other) = (self.find(one), self.find(other));
        self.leaders[one.max(other).index()] = one.min(other);
    }
}
