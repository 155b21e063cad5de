//! Zoom and pan. The clues stay pinned beside the window of visible cells, each whole.

use std::ops::Range;

use jogak_input::{Camera, CameraMove, Point, Size};
use serde::{Deserialize, Serialize};

use super::ClueNumber;
use crate::{Clue, Clues, Line, Spot};

const LARGEST_CELL: f64 = 72.0;
/// A finger cannot hit a smaller cell, so the board never zooms out past this by itself.
const SMALLEST_TO_DRAW_ON: f64 = 20.0;
/// Under this a cell is a speck, and its numbers cannot be read.
const SMALLEST_TO_SEE: f64 = 7.0;
const ZOOM_OUT: f64 = 0.9;
/// The room for one number of a clue, in pixels, when the stage allows it.
const SLOTS: Range<f64> = 12.0..38.0;
/// The most of the stage that clues may take. Past it the numbers shrink, and none is cut off.
const CLUE_SHARE: f64 = 0.38;
const SMALLEST_MINIMAP: f64 = 30.0;
const LARGEST_MINIMAP: f64 = 180.0;
const MINIMAP_GAP: f64 = 4.0;
/// Room for the grid's outer line.
const MARGIN: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    /// The side of a cell, in pixels.
    pub cell: f64,
    /// Across: the row clues, then the columns.
    pub x: Axis,
    /// Down: the column clues, then the rows.
    pub y: Axis,
    /// The largest cell at which the whole grid shows.
    fitting_cell: f64,
}

/// One direction of the stage, in pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    /// The room for one number. Numbers are counted back from `start`.
    pub slot: f64,
    /// How many numbers the longest clue has.
    pub slots: usize,
    /// The window of visible cells.
    pub start: f64,
    pub end: f64,
    /// The edge of cell 0, at or before `start`.
    pub origin: f64,
    pub cells: usize,
    pub stage: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Minimap {
    /// Its top left.
    pub corner: Point,
    pub size: Size,
    /// The side of a cell in it.
    pub cell: f64,
}

impl Minimap {
    pub(crate) fn contains(&self, at: Point) -> bool {
        self.size.contains(at - self.corner)
    }
}

impl Viewport {
    pub fn is_zoomed(&self) -> bool {
        self.cell > self.fitting_cell
    }

    pub fn has_specks(&self) -> bool {
        self.cell < SMALLEST_TO_SEE
    }

    /// In whole or in part.
    pub fn shows(&self, line: Line) -> bool {
        match line {
            Line::Row(row) => self.y.visible(self.cell).contains(&row),
            Line::Column(col) => self.x.visible(self.cell).contains(&col),
        }
    }

    /// While the board is zoomed, all of it shows small in the corner between the clues, if that has the room.
    pub fn minimap(&self) -> Option<Minimap> {
        let room = |axis: &Axis| (axis.start - axis.clue_start() - MINIMAP_GAP).min(LARGEST_MINIMAP);
        let cell = (room(&self.x) / self.x.cells as f64).min(room(&self.y) / self.y.cells as f64);
        let size = Size { width: cell * self.x.cells as f64, height: cell * self.y.cells as f64 };
        let corner = Point { x: self.x.start - MINIMAP_GAP - size.width, y: self.y.start - MINIMAP_GAP - size.height };
        (self.is_zoomed() && size.width.max(size.height) >= SMALLEST_MINIMAP).then_some(Minimap { corner, size, cell })
    }

    pub(crate) fn new(clues: &Clues) -> Self {
        let axis = |cells: usize, clues: &[Clue]| Axis {
            cells,
            slots: clues.iter().map(Vec::len).max().unwrap_or(0).max(1),
            ..Axis::default()
        };
        let (x, y) = (axis(clues.width(), clues.rows()), axis(clues.height(), clues.columns()));
        Self { cell: 1.0, x, y, fitting_cell: 1.0 }
    }

    /// A zoomed board keeps its zoom, and any other fits the new stage.
    pub(crate) fn resize(&mut self, stage: Size) {
        let was_zoomed = self.is_zoomed();
        (self.x.stage, self.y.stage) = (stage.width, stage.height);
        let mut sizes = (1..=LARGEST_CELL as u32 * 2).rev().map(|halves| f64::from(halves) / 2.0);
        self.fitting_cell = sizes.find(|&cell| self.x.holds(cell) && self.y.holds(cell)).unwrap_or(0.5);
        self.zoom(if was_zoomed { 1.0 } else { f64::MIN_POSITIVE });
    }

    /// Gives the whole stage to the picture.
    pub(crate) fn drop_clues(&mut self) {
        (self.x.slots, self.y.slots) = (0, 0);
        self.resize(self.stage());
        self.fit();
    }

    pub(crate) fn fit(&mut self) {
        self.zoom(f64::MIN_POSITIVE);
    }

    /// About the middle of the window, as far as the edges allow.
    pub(crate) fn zoom(&mut self, factor: f64) {
        self.steer(CameraMove::zoom(factor, self.middle()));
    }

    /// A step in from specks goes all the way to cells that can be drawn on. A `cursor` that showed still does.
    pub(crate) fn zoom_by_step(&mut self, factor: f64, cursor: Option<Spot>) {
        let cursor = cursor.filter(|&spot| self.kept_in_sight(spot) == spot);
        let least = self.zoom_from_specks().filter(|_| factor > 1.0);
        self.zoom(least.map_or(factor, |least| factor.max(least)));
        if let Some(Spot { row, col }) = cursor {
            self.x.scroll_to(&self.x.around(col, col), self.cell);
            self.y.scroll_to(&self.y.around(row, row), self.cell);
        }
    }

    pub(crate) fn steer(&mut self, by: CameraMove) {
        let camera = Camera { origin: Point { x: self.x.origin, y: self.y.origin }, scale: self.cell };
        let Camera { origin, scale } = camera.moved(by, self.fitting_cell..=LARGEST_CELL);
        self.cell = scale;
        self.x.place(scale, origin.x);
        self.y.place(scale, origin.y);
    }

    /// Brings the cell that is under a point of the minimap to the middle, as far as the edges allow.
    pub(crate) fn follow_minimap(&mut self, at: Point) {
        let Some(Minimap { corner, cell, .. }) = self.minimap() else { return };
        for (axis, along) in [(&mut self.x, at.x - corner.x), (&mut self.y, at.y - corner.y)] {
            axis.place(self.cell, axis.start.midpoint(axis.end) - along / cell * self.cell);
        }
    }

    /// With a cell to spare around them. It zooms in from specks, and pans as little as it takes. If that is not enough
    /// it zooms out, but only as far as a finger can still draw, and what is left over lies past the far edge.
    pub(crate) fn bring_into_view(&mut self, first: Spot, last: Spot) {
        let (cols, rows) = (self.x.around(first.col, last.col), self.y.around(first.row, last.row));
        // A stage that has not been measured yet has no size to go by.
        if let Some(factor) = self.zoom_from_specks().filter(|_| self.x.stage > 0.0) {
            self.zoom(factor);
        }
        let has_room = |this: &Self| this.x.has_room(&cols, this.cell) && this.y.has_room(&rows, this.cell);
        while self.is_zoomed() && self.cell * ZOOM_OUT >= SMALLEST_TO_DRAW_ON && !has_room(self) {
            self.zoom(ZOOM_OUT);
        }
        self.x.scroll_to(&cols, self.cell);
        self.y.scroll_to(&rows, self.cell);
    }

    pub(crate) fn is_on_stage(&self, at: Point) -> bool {
        self.stage().contains(at)
    }

    pub(crate) fn spot_at(&self, at: Point) -> Option<Spot> {
        (self.x.shows(at.x) && self.y.shows(at.y)).then(|| self.nearest_spot(at))
    }

    /// The cell itself if it shows, and otherwise the one in the middle of the window.
    pub(crate) fn kept_in_sight(&self, spot: Spot) -> Spot {
        if spot.lines().into_iter().all(|line| self.shows(line)) { spot } else { self.nearest_spot(self.middle()) }
    }

    /// The nearest visible cell, so that a stroke never paints what is out of sight.
    pub(crate) fn nearest_spot(&self, at: Point) -> Spot {
        Spot { row: self.y.nearest(at.y, self.cell), col: self.x.nearest(at.x, self.cell) }
    }

    pub(crate) fn number_at(&self, at: Point, clues: &Clues) -> Option<ClueNumber> {
        let Spot { row, col } = self.nearest_spot(at);
        let (line, slots_back) = match (self.x.shows(at.x), self.y.shows(at.y)) {
            (false, true) if at.x < self.x.start => (Line::Row(row), (self.x.start - at.x) / self.x.slot),
            (true, false) if at.y < self.y.start => (Line::Column(col), (self.y.start - at.y) / self.y.slot),
            _ => return None,
        };
        Some(ClueNumber { line, index: clues.clue(line).len().checked_sub((slots_back as usize).saturating_add(1))? })
    }

    /// If the cells are specks, the factor that makes them large enough to draw on.
    fn zoom_from_specks(&self) -> Option<f64> {
        self.has_specks().then(|| SMALLEST_TO_DRAW_ON / self.cell)
    }

    fn middle(&self) -> Point {
        Point { x: self.x.start.midpoint(self.x.end), y: self.y.start.midpoint(self.y.end) }
    }

    fn stage(&self) -> Size {
        Size { width: self.x.stage, height: self.y.stage }
    }
}

impl Axis {
    /// The cells that show, in whole or in part.
    pub fn visible(&self, cell: f64) -> Range<usize> {
        self.nearest(self.start, cell)..self.nearest(self.end, cell) + 1
    }

    /// Where a cell begins.
    pub fn edge(&self, index: usize, cell: f64) -> f64 {
        self.origin + index as f64 * cell
    }

    /// Where the clues begin.
    pub fn clue_start(&self) -> f64 {
        self.start - self.slot * self.slots as f64
    }

    /// With a cell to spare at each end.
    fn around(&self, first: usize, last: usize) -> Range<usize> {
        first.saturating_sub(1)..self.cells.min(last + 2)
    }

    fn slot_for(&self, cell: f64) -> f64 {
        (cell * 0.72).clamp(SLOTS.start, SLOTS.end).min(self.stage * CLUE_SHARE / self.slots as f64)
    }

    fn room_for_cells(&self, cell: f64) -> f64 {
        (self.stage - 2.0 * MARGIN - self.slot_for(cell) * self.slots as f64).max(0.0)
    }

    fn holds(&self, cell: f64) -> bool {
        self.has_room(&(0..self.cells), cell)
    }

    fn has_room(&self, cells: &Range<usize>, cell: f64) -> bool {
        cells.len() as f64 * cell <= self.room_for_cells(cell)
    }

    /// Centres clues and window on the stage, with the grid as near `origin` as covers the window.
    fn place(&mut self, cell: f64, origin: f64) {
        let (room, grid) = (self.room_for_cells(cell), self.cells as f64 * cell);
        let window = grid.min(room);
        self.slot = self.slot_for(cell);
        self.start = (MARGIN + (room - window) / 2.0 + self.slot * self.slots as f64).round();
        self.end = self.start + window;
        self.origin = origin.max(self.end - grid).min(self.start);
    }

    fn scroll_to(&mut self, cells: &Range<usize>, cell: f64) {
        let origin = self.origin.min(self.end - cells.end as f64 * cell).max(self.start - cells.start as f64 * cell);
        self.place(cell, origin);
    }

    fn shows(&self, at: f64) -> bool {
        (self.start..self.end).contains(&at)
    }

    fn nearest(&self, at: f64, cell: f64) -> usize {
        let inside = at.min(self.end - 0.01).max(self.start + 0.01);
        (((inside - self.origin) / cell) as usize).min(self.cells - 1)
    }
}
