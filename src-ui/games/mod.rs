//! The UI's one list of the games. Each has a folder, and every other screen reaches it through this file.

mod nonogram;
mod photo;
mod thumbnail;

use jogak_api::{Card, Draft};
use jogak_puzzle::{
    PictureId, PuzzleId,
    games::{Content, Control, Kind, Review, Still, View},
};
use leptos::{ev::KeyboardEvent, prelude::*};

pub use self::{
    nonogram::{OwnDrawing, Sketch, TouchUp},
    thumbnail::Thumbnail,
};
use crate::{create::Form, play::GameLink, text::Text};

/// The games that a photo can become.
pub const KINDS: [Kind; 2] = [Kind::Photo, Kind::Nonogram];

/// What a game calls itself and its figures.
#[derive(Clone, Copy)]
pub struct Words {
    pub name: Text,
    /// A heading over the number of moves.
    pub moves: Text,
    pub move_count: Text,
    /// Under the heading "Hints".
    pub hints: Text,
    pub hint_count: Text,
    pub credit: Text,
    /// What one person did on a joint board.
    pub part: Text,
}

/// A game's share of the play screen.
pub struct GameParts {
    pub board: AnyView,
    pub hint_button: AnyView,
}

/// The room to the left of a board and above it, in cells, and an SVG drawing for it whose zero is the board's corner.
#[derive(Default)]
pub struct Margins {
    pub left: f64,
    pub top: f64,
    pub drawing: Option<AnyView>,
}

pub fn words(kind: Kind) -> Words {
    match kind {
        Kind::Photo => photo::WORDS,
        Kind::Nonogram => nonogram::WORDS,
    }
}

pub fn play(game: GameLink, content: Content, picture: Option<PictureId>) -> GameParts {
    match content {
        Content::Photo(content) => photo::play(game, content, picture),
        Content::Nonogram(content) => nonogram::play(game, content, picture),
    }
}

/// The settings that only this game has.
pub fn settings(kind: Kind) -> AnyView {
    match kind {
        Kind::Photo => ().into_any(),
        Kind::Nonogram => view! { <nonogram::Switches /> }.into_any(),
    }
}

/// For a key that only this game takes.
pub fn key_control(event: &KeyboardEvent, view: &View, is_joint: bool) -> Option<Control> {
    match view {
        View::Photo(_) => None,
        View::Nonogram(view) => nonogram::keys::translate(event, view, is_joint).map(Control::Nonogram),
    }
}

/// Whether a pointer is panning or zooming the board.
pub fn is_steering(view: &View) -> bool {
    match view {
        View::Photo(view) => view.drag.is_steering,
        View::Nonogram(view) => view.is_steering,
    }
}

/// A board that fills its frame.
pub fn draw(still: Still, picture: Option<&PictureId>) -> AnyView {
    match still {
        Still::Photo(still) => photo::draw(&still, picture).into_any(),
        Still::Nonogram(still) => nonogram::draw(still),
    }
}

/// The same for a board that others are changing. It must stay of one game and size.
pub fn draw_live(still: Memo<Still>, picture: Option<&PictureId>) -> AnyView {
    let photo = Memo::new(move |_| if let Still::Photo(still) = still.get() { Some(still) } else { None });
    match still.get_untracked().kind() {
        Kind::Photo => photo::live(photo, picture).into_any(),
        Kind::Nonogram => {
            let cells = move || if let Still::Nonogram(still) = still.get() { Some(still) } else { None };
            (move || cells().map(nonogram::draw_in_play)).into_any()
        }
    }
}

/// What an onlooker needs beside the board, to think along.
pub fn margins(rules: &Content) -> Margins {
    match rules {
        Content::Photo(_) => Margins::default(),
        Content::Nonogram(rules) => nonogram::margins(&rules.clues),
    }
}

/// Whether that many hints have opened the finished picture.
pub fn shows_picture(rules: &Content, hints: u32) -> bool {
    match rules {
        Content::Photo(rules) => hints >= rules.hints_for_picture(),
        Content::Nonogram(_) => false,
    }
}

/// The cells that a hand on this one holds.
pub fn group(still: &Still, cell: usize) -> Vec<usize> {
    match still {
        Still::Photo(still) => {
            still.board.groups().members(jogak_swap_puzzle::Cell(cell as u16)).iter().map(|cell| cell.index()).collect()
        }
        Still::Nonogram(_) => Vec::new(),
    }
}

/// Its columns and rows, and its own width over its height.
pub fn shape(still: &Still) -> (usize, usize, f64) {
    match still {
        Still::Photo(still) => (still.board.grid().cols().into(), still.board.grid().rows().into(), still.aspect),
        Still::Nonogram(still) => (still.width, still.height, still.width as f64 / still.height as f64),
    }
}

/// The cells of a board that is its own picture.
pub fn cells(still: &Still) -> Option<&jogak_nonogram::Board> {
    match still {
        Still::Photo(_) => None,
        Still::Nonogram(still) => still.cells.as_ref(),
    }
}

/// The width over the height of a frame for it.
pub fn aspect(still: &Still) -> f64 {
    match still {
        Still::Photo(still) => still.aspect,
        Still::Nonogram(_) => 1.0,
    }
}

/// Columns by rows.
pub fn size(still: &Still) -> String {
    match still {
        Still::Photo(still) => still.board.grid().to_string(),
        Still::Nonogram(still) => nonogram::size(still),
    }
}

/// A few words on how hard it is.
pub fn describe(still: &Still) -> String {
    match still {
        Still::Photo(still) => crate::text::general::PIECES.of(still.board.grid().cell_count()),
        Still::Nonogram(still) => nonogram::describe(still),
    }
}

/// What was found out about a puzzle from a file: a sentence, and what shows it.
pub fn review(review: Review) -> (Option<Text>, AnyView) {
    match review {
        Review::Photo(()) => (None, ().into_any()),
        Review::Nonogram(review) => nonogram::review(review),
    }
}

/// A button to play it again larger or smaller, for a game that can be.
pub fn other_sizes(kind: Kind, puzzle: PuzzleId) -> AnyView {
    match kind {
        Kind::Photo => view! { <photo::OtherSize puzzle /> }.into_any(),
        Kind::Nonogram => ().into_any(),
    }
}

/// The ways to save it for other programs.
pub fn exports(card: &Card) -> AnyView {
    match card.still.kind() {
        Kind::Photo => ().into_any(),
        Kind::Nonogram => view! { <nonogram::Export puzzle=card.id.clone() /> }.into_any(),
    }
}

/// The photo in its form, as the game would use it.
pub fn preview(kind: Kind, draft: Draft, form: Form) -> AnyView {
    match kind {
        Kind::Photo => view! { <photo::PiecesPreview draft form /> }.into_any(),
        Kind::Nonogram => view! { <nonogram::CellsPreview draft form /> }.into_any(),
    }
}

/// The form's fields that only this game has.
pub fn fields(kind: Kind, form: Form) -> AnyView {
    match kind {
        Kind::Photo => view! { <photo::GridChoice grid=form.grid /> }.into_any(),
        Kind::Nonogram => view! { <nonogram::CellChoice sketch=form.sketch /> }.into_any(),
    }
}
