//! Zooms and pans a large board. The pieces keep their layout, and a camera moves the whole.

use jogak_input::{Camera, CameraMove, Gesture, Gestures, Grip, Point, PointerEvent, Size};

use crate::{Cell, Grid, Layout};

/// In pixels, for a piece's shorter side.
const LARGEST_CELL: f64 = 140.0;
const MIDDLE_BUTTON: u16 = 4;
const FITTED: Camera = Camera { origin: Point { x: 0.0, y: 0.0 }, scale: 1.0 };

pub(crate) struct Zoom {
    /// From the layout to the stage.
    pub camera: Camera,
    grid: Grid,
    layout: Layout,
    stage: Size,
    /// What they would draw is left to the controller, which has its own rules for who holds a piece.
    pub gestures: Gestures<(), ()>,
}

impl Zoom {
    pub fn new(grid: Grid) -> Self {
        Self { camera: FITTED, grid, layout: Layout::default(), stage: Size::default(), gestures: Gestures::default() }
    }

    /// A zoomed board keeps the size of its pieces, and what was in the middle, as far as the new stage allows.
    pub fn resize(&mut self, layout: Layout, stage: Size) {
        let (old, was_zoomed) = (self.layout, self.camera != FITTED);
        let (kept, old_scale) = (self.unscaled(self.middle() - self.camera.origin) - old.origin, self.camera.scale);
        (self.layout, self.stage, self.camera) = (layout, stage, FITTED);
        if was_zoomed && layout.cell.is_real() {
            let (scale, middle) = (old_scale * old.cell.width / layout.cell.width, self.middle());
            let [x, y] = [(middle.x, kept.x, layout.origin.x), (middle.y, kept.y, layout.origin.y)]
                .map(|(middle, kept, corner)| middle - kept * old_scale - corner * scale);
            self.camera = Camera { origin: Point { x, y }, scale };
            self.zoom_by(1.0);
        }
    }

    fn middle(&self) -> Point {
        Point { x: self.stage.width / 2.0, y: self.stage.height / 2.0 }
    }

    pub fn fit(&mut self) {
        self.camera = FITTED;
    }

    /// Where a point of the stage is in the layout. `None` for one that the zoom has pushed off the stage.
    pub fn to_layout(&self, at: Point) -> Option<Point> {
        (self.camera == FITTED || self.stage.contains(at)).then(|| self.unscaled(at - self.camera.origin))
    }

    pub fn unscaled(&self, Point { x, y }: Point) -> Point {
        Point { x: x / self.camera.scale, y: y / self.camera.scale }
    }

    /// Says whether the board is being steered, so that the event is not for a piece.
    pub fn pointer(&mut self, event: &PointerEvent) -> bool {
        // A trace has no stage, and so no pinch.
        if !self.grid.can_zoom() || !self.stage.is_real() {
            return false;
        }
        let mut gestures = std::mem::take(&mut self.gestures);
        let grip = |down: &PointerEvent| {
            let cell = self.to_layout(down.at).and_then(|at| self.layout.cell_at(at, self.grid));
            let is_for_piece = down.buttons != MIDDLE_BUTTON && cell.is_some();
            self.stage.contains(down.at).then_some(if is_for_piece { Grip::Draw(()) } else { Grip::Pan(None) })
        };
        let done = gestures.handle(event, self.stage.contains(event.at), grip);
        self.gestures = gestures;
        let Some(Gesture::Steered(by)) = done else { return self.gestures.is_steering() };
        self.steer(by);
        true
    }

    /// About the middle of the stage.
    pub fn zoom_by(&mut self, factor: f64) {
        self.steer(CameraMove::zoom(factor, self.middle()));
    }

    /// The board stays over the whole stage where it is large enough, and centred where it is not.
    pub fn steer(&mut self, by: CameraMove) {
        let Layout { origin: corner, cell } = self.layout;
        if !self.grid.can_zoom() || !cell.is_real() {
            return;
        }
        let Camera { origin, scale } =
            self.camera.moved(by, 1.0..=(LARGEST_CELL / cell.width.min(cell.height)).max(2.0));
        let hold = |origin: f64, corner: f64, length: f64, stage: f64| {
            let (spare, corner) = (stage - length * scale, corner * scale);
            if spare >= 0.0 { spare / 2.0 - corner } else { (origin + corner).clamp(spare, 0.0) - corner }
        };
        let x = hold(origin.x, corner.x, cell.width * f64::from(self.grid.cols()), self.stage.width);
        let y = hold(origin.y, corner.y, cell.height * f64::from(self.grid.rows()), self.stage.height);
        self.camera = if scale == 1.0 { FITTED } else { Camera { origin: Point { x, y }, scale } };
    }

    /// Pans no further than it takes.
    pub fn bring_into_view(&mut self, cell: Cell) {
        let (Camera { origin, scale }, Layout { origin: corner, cell: size }) = (self.camera, self.layout);
        let shift = |index: i16, origin: f64, corner: f64, side: f64, stage: f64| {
            let start = origin + (corner + f64::from(index) * side) * scale;
            (-start).max(0.0) - (start + side * scale - stage).max(0.0)
        };
        let (col, row) = self.grid.position(cell);
        let x = shift(col, origin.x, corner.x, size.width, self.stage.width);
        self.steer(CameraMove::pan(Point { x, y: shift(row, origin.y, corner.y, size.height, self.stage.height) }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_shrinks_keeps_the_zoom_and_the_piece_in_the_middle() {
        let grid = Grid::new(20, 20).unwrap();
        let mut zoom = Zoom::new(grid);
        let resize = |zoom: &mut Zoom, height| {
            let stage = Size { width: 360.0, height };
            zoom.resize(Layout::fit(grid, 1.0, stage), stage);
        };
        let seen = |zoom: &Zoom| {
            let middle = zoom.layout.cell_at(zoom.to_layout(zoom.middle()).unwrap(), grid);
            (middle, (zoom.layout.cell.width * zoom.camera.scale).round())
        };
        resize(&mut zoom, 600.0);
        zoom.steer(CameraMove::zoom(4.0, Point { x: 100.0, y: 250.0 }));
        let before = seen(&zoom);
        resize(&mut zoom, 300.0);
        assert_eq!(seen(&zoom), before);
    }
}
