use std::sync::Arc;

use jogak_input::{Camera, Point};
use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Layout, Piece};

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    /// Shared between views, so that a drag copies none of it.
    pub board: Arc<BoardView>,
    pub drag: Drag,
}

/// All that stays the same during a drag.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BoardView {
    pub grid: Grid,
    pub layout: Layout,
    /// The piece in each cell.
    pub pieces: Vec<Piece>,
    /// For each cell, the lowest cell of its group.
    pub groups: Vec<Cell>,
    /// The cell that the owner grabbed.
    pub held: Option<Cell>,
    pub selected: Option<Cell>,
    /// The keyboard's cell, once the keyboard is in use.
    pub cursor: Option<Cell>,
    /// From hint level 1.
    pub misplaced: Option<usize>,
    /// From hint level 2.
    pub marked: Vec<Cell>,
    /// From hint level 3, and throughout an easy game.
    pub shows_picture: bool,
}

/// All that a pointer's move can change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drag {
    /// From the layout to the stage.
    pub camera: Camera,
    /// A pointer holds the board to zoom or pan it.
    pub is_steering: bool,
    /// How far the held group is from its cells, in the layout.
    pub ghost: Option<Point>,
    /// Where the group would land. Empty unless the move is legal.
    pub landing: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Change {
    board: Option<BoardView>,
    drag: Drag,
}

impl BoardView {
    /// The cells of the group that covers `cell`.
    pub fn group(&self, cell: Cell) -> Vec<Cell> {
        let leader = self.groups.get(cell.index());
        self.grid.cells().filter(|other| self.groups.get(other.index()) == leader).collect()
    }
}

impl jogak_game::View for View {
    type Change = Change;

    fn changes_since(&self, shown: Option<&Self>) -> Change {
        let is_shown = shown.is_some_and(|shown| shown.board == self.board);
        Change { board: (!is_shown).then(|| BoardView::clone(&self.board)), drag: self.drag.clone() }
    }

    fn changed(shown: Option<&Self>, Change { board, drag }: Change) -> Option<Self> {
        Some(Self { board: board.map(Arc::new).or_else(|| Some(shown?.board.clone()))?, drag })
    }
}
