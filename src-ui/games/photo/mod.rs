//! The photo puzzle's board and what is said about it.

mod board;
mod making;
mod outline;
mod speech;
mod still;

use std::sync::Arc;

use jogak_game::Cue::{Blocked, Joined};
use jogak_puzzle::{PictureId, games};
use jogak_session::{Cue, Input};
use jogak_swap_puzzle::{BoardView, Cell, Content, Control, HINT_LEVELS, Piece};
use leptos::prelude::*;

use self::board::Board;
pub use self::{
    making::{GridChoice, PiecesPreview},
    still::draw,
};
use super::{GameParts, Words};
use crate::{
    backend::Backend,
    play::{GameLink, PricedHint, Stage, part},
    text::{editor, general, play},
};

pub const WORDS: Words = Words {
    name: editor::PHOTO_PUZZLE,
    moves: play::MOVES,
    move_count: play::MOVE_COUNT,
    hints: play::HINT_LEVEL,
    hint_count: play::HINT_LEVEL,
    credit: general::PHOTO_CREDIT,
};

pub fn play(game: GameLink, content: Content, picture: Option<PictureId>) -> GameParts {
    GameParts {
        board: picture.map(|picture| view! { <PhotoPlay game picture alike=content.alike /> }).into_any(),
        hint_button: view! { <LevelButton game /> }.into_any(),
    }
}

/// A cell of the group that has just grown.
fn joined_cell(cue: &Cue) -> Option<Cell> {
    if let Cue::Board(Joined(cell)) = *cue { cell.try_into().ok().map(Cell) } else { None }
}

#[component]
fn PhotoPlay(game: GameLink, picture: PictureId, alike: Vec<Piece>) -> impl IntoView {
    let board = game.watch_board(|view| if let games::View::Photo(view) = view { Some(view.clone()) } else { None })?;
    let playing = game.is_playing();
    // Only the ghost and its landing change during a drag. All else reads `still`, and sleeps through it.
    let still = part(board, |view| view.board.clone());
    let grid = still.read_untracked().grid;
    let shows_picture = part(still, |board| board.shows_picture);
    let url = Backend.url(&picture);
    Some(view! {
        <div class="table">
            <Stage game label=play::BOARD>
                <Board game board still grid picture alike />
            </Stage>
            <Show when=move || playing.get()>
                <StatusLine game board=still />
            </Show>
            <p class="spoken" role="status">{speech::follow(game, still)}</p>
        </div>
        <Show when=move || shows_picture.get()>
            <img class="reference" src=url.clone() alt=play::FINISHED_PICTURE.live() draggable="false" />
        </Show>
    })
}

#[component]
fn LevelButton(game: GameLink) -> impl IntoView {
    let level = game.watch(|view| view.hints);
    let label = Signal::derive(move || play::HINT.of(HINT_LEVELS - level.get()));
    let is_spent = Signal::derive(move || level.get() == HINT_LEVELS);
    view! { <PricedHint game label is_spent on_press=move || game.send(Input::Control(games::Control::Photo(Control::Hint))) /> }
}

#[component]
fn StatusLine(game: GameLink, board: ReadSignal<Arc<BoardView>>) -> impl IntoView {
    let is_new = game.watch(|view| view.moves == 0);
    let line = Memo::new(move |_| {
        let board = board.read();
        let is_idle = board.held.is_none() && board.selected.is_none();
        match board.misplaced {
            _ if is_idle && game.cues.read().last() == Some(&Cue::Board(Blocked)) => play::BLOCKED.get().into(),
            Some(count) => play::MISPLACED.of(count),
            None if !is_new.get() => String::new(),
            None if board.selected.is_some() => play::HOW_TO_SELECTED.get().into(),
            None => play::HOW_TO.get().into(),
        }
    });
    view! { <p class="status-line" role="status">{line}</p> }
}
