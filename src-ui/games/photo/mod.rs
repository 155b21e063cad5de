//! The photo puzzle's board and what is said about it.

mod board;
mod making;
mod other_size;
mod outline;
mod piece;
mod speech;
mod still;

use std::sync::Arc;

use jogak_game::Cue::{Blocked, Joined};
use jogak_puzzle::{PictureId, games};
use jogak_session::{Cue, Input};
use jogak_swap_puzzle::{BoardView, Cell, Content, Control, Piece, View};
use leptos::prelude::*;

use self::board::Board;
pub use self::{
    making::{GridChoice, PiecesPreview},
    other_size::OtherSize,
    still::{draw, live},
};
use super::{GameParts, Words};
use crate::{
    backend::Backend,
    play::{GameLink, PricedHint, Stage, part},
    text::{editor, general, nonogram, play, theatre},
    widgets::{Icon, IconButton, Sheet},
};

/// From this width over height, turning a phone makes the pieces a good deal bigger.
const WIDE: f64 = 1.25;
const ZOOM_STEP: f64 = 1.6;

pub const WORDS: Words = Words {
    name: editor::PHOTO_PUZZLE,
    moves: play::MOVES,
    move_count: play::MOVE_COUNT,
    hints: play::HINT_LEVEL,
    hint_count: play::HINT_LEVEL,
    credit: general::PHOTO_CREDIT,
    part: theatre::PIECES_JOINED,
};

pub fn play(game: GameLink, content: Content, picture: Option<PictureId>) -> GameParts {
    let (levels, is_wide) = (content.hint_levels(), content.aspect >= WIDE);
    GameParts {
        board: picture.map(|picture| view! { <PhotoPlay game picture is_wide alike=content.alike /> }).into_any(),
        hint_button: view! { <LevelButton game levels /> }.into_any(),
    }
}

/// A cell of the group that has just grown.
fn joined_cell(cue: &Cue) -> Option<Cell> {
    if let Cue::Board(Joined(cell)) = *cue { cell.try_into().ok().map(Cell) } else { None }
}

#[component]
fn PhotoPlay(game: GameLink, picture: PictureId, is_wide: bool, alike: Vec<Piece>) -> impl IntoView {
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
                {match grid.can_zoom() {
                    true => view! { <div class="zoom-line"><StatusLine game board=still /> <ZoomButtons game board /></div> }.into_any(),
                    false => view! { <StatusLine game board=still /> }.into_any(),
                }}
                {is_wide.then(|| view! { <p class="turn-phone"><Icon name="rotate-cw" /> {play::TURN_PHONE.live()}</p> })}
            </Show>
            <p class="spoken" role="status">{speech::follow(game, still)}</p>
        </div>
        <Show when=move || shows_picture.get()>
            <Reference url=url.clone() />
        </Show>
    })
}

#[component]
fn ZoomButtons(game: GameLink, board: ReadSignal<View>) -> impl IntoView {
    let fits = part(board, |board| board.drag.camera.scale == 1.0);
    view! {
        <IconButton label=nonogram::ZOOM_IN icon="zoom-in" repeats=true on_press=move || game.send(control_input(Control::Zoom(ZOOM_STEP))) />
        <IconButton label=nonogram::FIT icon="maximize" disabled=fits on_press=move || game.send(control_input(Control::Fit)) />
    }
}

fn control_input(control: Control) -> Input {
    Input::Control(games::Control::Photo(control))
}

#[component]
fn Reference(url: String) -> impl IntoView {
    let (is_large, url) = (RwSignal::new(false), StoredValue::new(url));
    let picture = move || view! { <img src=url.get_value() alt=play::FINISHED_PICTURE.live() draggable="false" /> };
    view! {
        <button type="button" class="reference" aria-label=play::ENLARGE.live() on:click=move |_| is_large.set(true)>
            {picture()}
            <Icon name="zoom-in" />
        </button>
        <Show when=move || is_large.get()>
            <Sheet title=play::FINISHED_PICTURE is_large=true on_close=move || is_large.set(false)>
                <div class="reference-large" on:click=move |click| is_large.set(click.detail().gt(&1))>{picture()}</div>
            </Sheet>
        </Show>
    }
}

#[component]
fn LevelButton(game: GameLink, levels: u32) -> impl IntoView {
    let level = game.watch(|view| view.hints);
    let label = Signal::derive(move || play::HINT.of(levels - level.get()));
    let is_spent = Signal::derive(move || level.get() == levels);
    view! { <PricedHint game label is_spent on_press=move || game.send(control_input(Control::Hint)) /> }
}

#[component]
fn StatusLine(game: GameLink, board: ReadSignal<Arc<BoardView>>) -> impl IntoView {
    let is_new = game.watch(|view| view.moves == 0);
    let line = Memo::new(move |_| {
        let board = board.read();
        let is_idle = board.held.is_none() && board.selected.is_none();
        match board.misplaced {
            _ if is_idle && game.cues.read().last() == Some(&Cue::Board(Blocked)) => play::BLOCKED.get().into(),
            Some(count) if !board.marked.is_empty() => play::MARKED.of(count),
            Some(count) => play::MISPLACED.of(count),
            None if !is_new.get() => String::new(),
            None if board.selected.is_some() => play::HOW_TO_SELECTED.get().into(),
            None if board.grid.can_zoom() => play::HOW_TO_ZOOM.get().into(),
            None => play::HOW_TO.get().into(),
        }
    });
    view! { <p class="status-line" role="status">{line}</p> }
}
