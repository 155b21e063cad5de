//! What every game supplies. A game does no I/O, reads no clock and knows nothing of the DOM.
//!
//! [`Content`] is what a puzzle's maker chose. [`State`] is the board, which only actions change. A
//! [`Controller`] is one person's pointer, cursor, tool and camera: it turns input into actions, and
//! several may share one state. A [`View`] is all that a page needs to draw.

mod content;
mod controller;
mod history;
mod label;
mod level;
mod state;

pub use content::{Content, InvalidContent, Unsolvable};
pub use controller::{Controller, Hand, View};
pub use history::History;
pub use label::Label;
pub use level::Level;
pub use state::{Advice, Cue, HintError, HintSearch, Patches, Refused, State, Tally};

/// Names a game's types. The ones with no trait are plain data.
pub trait Game: Sized {
    type Content: Content<Self>;
    /// The content as it is written to disk and to files. A released one only ever gains optional fields.
    type Record;
    /// What is found out about content that came from someone else.
    type Review;
    type State: State<Self>;
    /// Logs hold these and the hints as JSON, so their serde names never change.
    type Action;
    type Hint;
    /// A board as a picture, for a card, a replay or a room's reveal.
    type Still;
    /// The same as scripts get it from `jogak-cli library`.
    type Position;
    type Controller: Controller<Self>;
    /// Input that only this game takes.
    type Control;
    type View: View;

    /// The puzzle's picture is on the board from the start. Otherwise it is a reward for finishing.
    const PLAYS_ON_PICTURE: bool;

    fn position(still: &Self::Still) -> Self::Position;
}
