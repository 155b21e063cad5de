use jogak_input::{Point, Size};
use serde::{Deserialize, Serialize};

use crate::{Cell, Grid};

/// Where the board lies on the stage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub origin: Point,
    pub cell: Size,
}

impl Layout {
    /// The largest centred board with the picture's proportions. Cells are whole pixels, which
    /// keeps the pieces sharp at the cost of under a pixel of stretch each.
    pub(crate) fn fit(grid: Grid, aspect: f64, stage: Size) -> Self {
        let aspect = if aspect.is_normal() { aspect.abs() } else { 1.0 };
        let (cols, rows) = (f64::from(grid.cols()), f64::from(grid.rows()));
        let width = stage.width.min(stage.height * aspect);
        let whole = |pixels: f64| pixels.floor().max(1.0);
        let cell = Size { width: whole(width / cols), height: whole(width / aspect / rows) };
        let margin = |stage: f64, board: f64| ((stage - board) / 2.0).floor();
        let origin = Point { x: margin(stage.width, cell.width * cols), y: margin(stage.height, cell.height * rows) };
        Self { origin, cell }
    }

    pub(crate) fn cell_at(self, at: Point, grid: Grid) -> Option<Cell> {
        let at = at - self.origin;
        let (col, row) = (at.x / self.cell.width, at.y / self.cell.height);
        // Also false for the NaN of a board that has no size yet.
        (col >= 0.0 && row >= 0.0).then(|| grid.cell(col as i16, row as i16))?
    }
}
