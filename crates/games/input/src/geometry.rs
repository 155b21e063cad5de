use std::ops::Sub;

use serde::{Deserialize, Serialize};

/// CSS pixels from the top left of the stage, the area that the page gives to the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// In CSS pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Point {
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub fn midpoint(self, other: Self) -> Self {
        Self { x: self.x.midpoint(other.x), y: self.y.midpoint(other.y) }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Size {
    /// False for the nonsense that a page reports before it is laid out.
    pub fn is_real(self) -> bool {
        [self.width, self.height].iter().all(|side| (1.0..1e6).contains(side))
    }

    pub fn contains(self, at: Point) -> bool {
        (0.0..self.width).contains(&at.x) && (0.0..self.height).contains(&at.y)
    }
}
