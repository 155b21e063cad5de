//! Places labels one at a time, so that none overlaps another.

use jogak_input::{Point, Size};

use crate::{Label, Viewport};

/// In pixels: the room for a dot, and the least that is left around a label.
const DOT: f64 = 6.0;
const GAP: Size = Size { width: 9.0, height: 6.0 };
/// For how many tenths of zoom the name of an area stays, before it says nothing of what is on the stage.
const AREA_ZOOMS: u8 = 36;
/// Up to here whole countries are on the stage, however early they were named.
const COUNTRIES_ZOOM: u8 = 142;

pub struct Labeller {
    viewport: Viewport,
    /// From and to.
    taken: Vec<[Point; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlacedLabel {
    pub dot: Option<Point>,
    /// The middle of the text.
    pub text: Point,
}

impl Labeller {
    pub fn new(viewport: Viewport) -> Self {
        Self { viewport, taken: Vec::new() }
    }

    /// `None` if it is off the stage, not yet due at this zoom, or crowded out. `measure` gives the size of its text.
    pub fn place(&mut self, label: &Label, measure: impl FnOnce() -> Size) -> Option<PlacedLabel> {
        let at = self.viewport.nearest_copy(label.point(), self.viewport.stage_middle());
        if !self.viewport.size.contains(at) {
            return None;
        }
        let zooms_since = self.viewport.zoom().checked_sub(label.from_zoom)?;
        let dot = (!label.is_area()).then_some(at);
        let dot_area = area(at, Size { width: DOT, height: DOT });
        if (label.is_area() && zooms_since > AREA_ZOOMS && self.viewport.zoom() > COUNTRIES_ZOOM)
            || !self.is_free(dot_area)
        {
            return None;
        }
        let size = measure();
        let (across, down) = (size.width / 2.0 + DOT + 1.0, size.height / 2.0 + DOT);
        let shifts = if dot.is_some() {
            [(across, 0.0), (-across, 0.0), (0.0, -down), (0.0, down)]
        } else {
            [0.0, -down, down, 0.0].map(|y| (0.0, y))
        };
        let text = shifts
            .map(|(x, y)| Point { x: at.x + x, y: at.y + y })
            .into_iter()
            .find(|&text| self.is_free(area(text, size)))?;
        self.taken.extend([area(text, size)].into_iter().chain(dot.map(|_| dot_area)));
        Some(PlacedLabel { dot, text })
    }

    fn is_free(&self, [from, to]: [Point; 2]) -> bool {
        let is_clear = |[start, end]: &[Point; 2]| {
            to.x + GAP.width <= start.x
                || end.x + GAP.width <= from.x
                || to.y + GAP.height <= start.y
                || end.y + GAP.height <= from.y
        };
        self.taken.iter().all(is_clear)
    }
}

fn area(middle: Point, Size { width, height }: Size) -> [Point; 2] {
    [-0.5, 0.5].map(|half| Point { x: middle.x + half * width, y: middle.y + half * height })
}
