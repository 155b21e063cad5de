use serde::{Deserialize, Serialize};

use crate::{CameraMove, PointerEvent, PointerKind, Size, nonogram::Control};

/// What happened in the page since its last batch.
///
/// `visible` and `stage` ride on every batch instead of being events, so a lost batch cannot leave
/// the game with a wrong idea of either.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// Which page sent it: see [`Session::attach`](crate::Session::attach).
    pub sitting: u32,
    /// Counts up from 1. A batch that is not newer than the last is ignored.
    pub number: u32,
    /// The page's clock, in milliseconds.
    pub t: f64,
    /// Whether the player can see the board. The clock runs only then.
    pub visible: bool,
    pub stage: Size,
    pub inputs: Vec<Input>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Pointer(PointerEvent),
    /// The window lost focus, so pointers may end unseen.
    Reset,
    /// The browser says that no touch is left on the screen.
    Lifted,
    Key(Key),
    /// A turn of the wheel.
    Steer(CameraMove),
    Nonogram(Control),
    Undo,
    Redo,
    Restart,
    /// The photo puzzle's next level. A nonogram's hints come from the host, which counts them.
    Hint,
    Guess(String),
    GiveUp,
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

impl Input {
    /// Adds this input to those that wait for the next batch.
    ///
    /// Of a run of moves by one pointer only the first and the latest are kept, unless that would
    /// hide how far the pointer went: a wiggle out and back is a drag, not a tap.
    pub fn enqueue(self, queue: &mut Vec<Input>) {
        if let [.., Input::Pointer(first), Input::Pointer(middle)] = &queue[..]
            && let Input::Pointer(latest) = &self
            && [first, middle].iter().all(|earlier| is_same_motion(earlier, latest))
            && is_on_the_way(first, middle, latest)
        {
            queue.pop();
        }
        queue.push(self);
    }
}

fn is_same_motion(one: &PointerEvent, other: &PointerEvent) -> bool {
    [one, other].iter().all(|event| event.kind == PointerKind::Move)
        && (one.pointer, one.buttons) == (other.pointer, other.buttons)
}

fn is_on_the_way(first: &PointerEvent, middle: &PointerEvent, latest: &PointerEvent) -> bool {
    let (before, after) = (middle.at - first.at, latest.at - middle.at);
    before.x * after.x >= 0.0 && before.y * after.y >= 0.0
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
