use serde::{Deserialize, Serialize};

use crate::Point;

/// A DOM pointer event, as the page saw it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PointerEvent {
    pub kind: PointerKind,
    pub pointer: Pointer,
    pub primary: bool,
    /// The DOM's bit mask: 1 is the left button, 2 the right, 4 the middle.
    pub buttons: u16,
    pub at: Point,
    /// In milliseconds, from any fixed moment.
    pub t: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointerKind {
    Down,
    Move,
    Up,
    Cancel,
}

/// Browsers reuse ids between types, so it takes both to name a pointer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    pub id: i64,
    pub device: PointerType,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointerType {
    Touch,
    Pen,
    Mouse,
}

impl PointerEvent {
    pub fn is(&self, device: PointerType) -> bool {
        self.pointer.device == device
    }

    /// Whether the event says where and when it happened, within what any screen could report.
    pub fn is_real(&self) -> bool {
        self.at.length() < 1e9 && self.t.is_finite()
    }
}
