use serde::{Deserialize, Serialize};

use crate::{CameraMove, PointerEvent};

/// What hands and keys do to any board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Pointer(PointerEvent),
    /// The window lost focus or the board changed size, so pointers may end unseen.
    Reset,
    /// The browser says that no touch is left on the screen.
    Lifted,
    Key(Key),
    /// A turn of the wheel.
    Steer(CameraMove),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    /// Acts on the cell under the cursor, as a tap would.
    Press,
    Cancel,
}

impl Key {
    /// The columns and rows by which an arrow moves the cursor.
    pub fn direction(self) -> Option<(i16, i16)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            _ => None,
        }
    }
}
