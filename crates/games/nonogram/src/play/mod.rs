//! The nonogram as it is played: strokes, pencil marks, undo and the viewport around its clues.

mod content;
mod controller;
mod ink;
mod keyboard;
mod paper;
mod patch;
mod state;
mod stroke;
mod view;
mod viewport;

pub use self::{
    content::{Content, Record, Review, Still},
    controller::{Control, Controller},
    ink::{Ink, Inks, Tool},
    state::{Action, ClueNumber, State},
    stroke::Stroke,
    view::{Change, Counter, Marks, View},
    viewport::{Axis, Minimap, Viewport},
};

pub struct Nonogram;

impl jogak_game::Game for Nonogram {
    type Content = Content;
    type Record = Record;
    type Review = Review;
    type State = State;
    type Action = Action;
    type Hint = crate::Hint;
    type Still = Still;
    type Position = String;
    type Controller = Controller;
    type Control = Control;
    type View = View;

    const PLAYS_ON_PICTURE: bool = false;

    fn position(still: &Still) -> String {
        still.cells.iter().flat_map(crate::Board::to_rows).collect()
    }
}
