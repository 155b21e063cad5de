use jogak_input::{Input as BoardInput, Key, PointerEvent, PointerKind, Size};
use jogak_puzzle::games::Control;
use jogak_question::Spot;
use serde::{Deserialize, Serialize};

/// What happened in the page since its last batch.
///
/// The stage, and whether it can be seen, ride on every batch instead of being events, so a lost
/// batch cannot leave the game with a wrong idea of either.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// The [number](crate::OpenGame::number) under which the page was given the game.
    pub game: u32,
    /// Counts up from 1. A batch that is not newer than the last is ignored.
    pub number: u32,
    /// The last batch whose reply the page has. If a reply was lost, the next holds the whole board.
    pub seen: u32,
    /// The page's clock, in milliseconds.
    pub t: f64,
    /// The clock stops while the board is hidden or paused.
    pub is_hidden: bool,
    pub is_paused: bool,
    pub stage: Size,
    pub inputs: Vec<Input>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Board(BoardInput),
    Control(Control),
    Undo,
    Redo,
    Restart,
    Guess(String),
    Pin(Spot),
    Year(u16),
    GiveUp,
}

impl From<PointerEvent> for Input {
    fn from(event: PointerEvent) -> Self {
        Self::Board(BoardInput::Pointer(event))
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Board(BoardInput::Key(key))
    }
}

impl Input {
    /// Adds this input to those that wait for the next batch.
    ///
    /// Of a run of moves by one pointer only the first and the latest are kept, unless that would
    /// hide how far the pointer went: a wiggle out and back is a drag, not a tap.
    pub fn enqueue(self, queue: &mut Vec<Input>) {
        if let [.., Self::Board(BoardInput::Pointer(first)), Self::Board(BoardInput::Pointer(middle))] = &queue[..]
            && let Self::Board(BoardInput::Pointer(latest)) = &self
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
