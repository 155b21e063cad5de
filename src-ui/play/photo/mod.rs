//! The photo puzzle's board and what is said about it.

mod board;
mod outline;
mod speech;

use jogak_api::Picture;
use jogak_play::{
    BoardView, Cue, Input,
    photo::{HINT_LEVELS, PhotoView},
};
use jogak_tiles::Piece;
use leptos::prelude::*;

use self::board::Board;
use super::{hint_button::PricedHint, part::part, stage::Stage, table::Table};
use crate::{backend::Backend, text::play};

#[component]
pub fn PhotoPlay(table: Table, picture: Picture, alike: Vec<Piece>) -> impl IntoView {
    let board = table.watch_board(|board| match board {
        BoardView::Photo(board) => Some(board.clone()),
        BoardView::Nonogram(_) => None,
    })?;
    let grid = board.read_untracked().grid;
    let playing = table.is_playing();
    // Only the ghost and its landing change during a drag. All else reads `still`, and sleeps through it.
    let still = part(board, |board| PhotoView { ghost: None, landing: Vec::new(), ..board.clone() });
    let shows_picture = part(still, |board| board.shows_picture);
    let url = Backend.url(&picture);
    Some(view! {
        <div class="table">
            <Stage table label=play::BOARD>
                <Board table board still grid picture alike />
            </Stage>
            <Show when=move || playing.get()>
                <StatusLine table board=still />
            </Show>
            <p class="spoken" role="status">{speech::follow(table, still)}</p>
        </div>
        <Show when=move || shows_picture.get()>
            <img class="reference" src=url.clone() alt=play::FINISHED_PICTURE.live() draggable="false" />
        </Show>
    })
}

#[component]
pub fn LevelButton(table: Table) -> impl IntoView {
    let level = table.watch(|view| view.hints);
    let label = Signal::derive(move || format!("{} {}/{HINT_LEVELS}", play::HINT.get(), level.get()));
    let is_spent = Signal::derive(move || level.get() == HINT_LEVELS);
    view! { <PricedHint table label is_spent on_press=move || table.send(Input::Hint) /> }
}

#[component]
fn StatusLine(table: Table, board: ReadSignal<PhotoView>) -> impl IntoView {
    let is_new = table.watch(|view| view.moves == 0);
    let line = Memo::new(move |_| {
        let board = board.read();
        let is_idle = board.held.is_none() && board.selected.is_none();
        match board.misplaced {
            _ if is_idle && table.cues.read().last() == Some(&Cue::Blocked) => play::BLOCKED.get().into(),
            Some(count) => play::MISPLACED.of(count),
            None if !is_new.get() => String::new(),
            None if board.selected.is_some() => play::HOW_TO_SELECTED.get().into(),
            None => play::HOW_TO.get().into(),
        }
    });
    view! { <p class="status-line" role="status">{line}</p> }
}
