use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Point;

/// Where a picture lies on the stage, and how large it is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The picture's top left corner.
    pub origin: Point,
    pub scale: f64,
}

/// A pan, a zoom or both: the point of the picture under `from` goes to `to`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct CameraMove {
    pub from: Point,
    pub to: Point,
    pub factor: f64,
}

impl CameraMove {
    pub fn pan(by: Point) -> Self {
        Self { from: Point::default(), to: by, factor: 1.0 }
    }

    pub fn zoom(factor: f64, at: Point) -> Self {
        Self { from: at, to: at, factor }
    }

    /// One finger of a pinch goes `from` and `to`, while the other is at `other`.
    pub(crate) fn pinch(from: Point, to: Point, other: Point) -> Self {
        let spread = |finger: Point| (finger - other).length().max(1.0);
        Self { from: from.midpoint(other), to: to.midpoint(other), factor: spread(to) / spread(from) }
    }
}

impl Camera {
    /// The picture may then leave part of the stage bare. Each board has its own edges to keep to.
    pub fn moved(self, CameraMove { from, to, factor }: CameraMove, scales: RangeInclusive<f64>) -> Self {
        if !(factor > 0.0 && from.length() + to.length() < 1e9) {
            return self;
        }
        let scale = (self.scale * factor).clamp(*scales.start(), *scales.end());
        let (held, growth) = (from - self.origin, scale / self.scale);
        Self { origin: to - Point { x: held.x * growth, y: held.y * growth }, scale }
    }
}
