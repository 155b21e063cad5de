//! The nonogram's board, with its tools and its coach beside it, never over it.

mod board;
mod canvas;
mod cells;
mod coach;
mod counter;
mod editor;
mod explain;
mod export;
mod hint;
mod hint_picture;
pub mod keys;
mod lesson;
mod look;
mod making;
mod margins;
mod minimap;
mod numbers;
mod pad;
mod settings;
mod signs;
mod sketch;
mod speech;
mod stamps;
mod still;
mod strip;
mod swatches;
mod tools;

use jogak_nonogram::play::{Content, Control, View};
use jogak_puzzle::{PictureId, games};
use jogak_session::Input;
use leptos::prelude::*;

use self::{
    board::GridBoard,
    coach::Coach,
    hint::{HintButton, Hints},
    lesson::LessonStep,
    look::Look,
    pad::CursorPad,
    swatches::Swatches,
    tools::Tools,
};
pub use self::{
    editor::OwnDrawing,
    export::Export,
    making::{CellChoice, CellsPreview, TouchUp},
    margins::margins,
    settings::Switches,
    sketch::Sketch,
    still::{describe, draw, draw_in_play, review, size},
};
use super::{GameParts, Words};
use crate::{
    play::{GameLink, Stage, part},
    settings::Preferences,
    text::{self, general, nonogram, results},
};

pub const WORDS: Words = Words {
    name: text::editor::NONOGRAM,
    moves: nonogram::STROKES,
    move_count: nonogram::STROKE_COUNT,
    hints: text::play::HINTS_USED,
    hint_count: results::HINTS_SPENT,
    credit: general::PUZZLE_CREDIT,
    part: text::theatre::CELLS_FILLED,
};

pub fn play(game: GameLink, content: Content, photo: Option<PictureId>) -> GameParts {
    let hints = Hints::new(game);
    GameParts {
        board: view! { <NonogramPlay game hints content photo /> }.into_any(),
        hint_button: view! { <HintButton hints /> }.into_any(),
    }
}

fn watch_grid(game: GameLink) -> Option<ReadSignal<View>> {
    game.watch_board(|view| if let games::View::Nonogram(view) = view { Some(view.clone()) } else { None })
}

fn control_input(control: Control) -> Input {
    Input::Control(games::Control::Nonogram(control))
}

#[component]
fn NonogramPlay(game: GameLink, hints: Hints, content: Content, photo: Option<PictureId>) -> impl IntoView {
    let (board, Content { clues, solution, bloom, verdict, is_lesson, .. }) = (watch_grid(game)?, content);
    let preferences = Preferences::get();
    Effect::new(move || game.send(control_input(Control::AutoCross(preferences.read(|all| all.auto_cross)))));
    let (playing, lesson) = (game.is_playing(), solution.filter(|_| is_lesson));
    let step = part(board, move |board| lesson.as_ref().and_then(|solution| LessonStep::of(board, solution)));
    let taught = Signal::derive(move || step.get().and_then(|step| step.line));
    let (palette, has_pad) = (*clues.palette(), clues.width().max(clues.height()) >= pad::FROM_SIDE);
    let (clues, look) = (StoredValue::new(clues), Look::of(palette));
    Some(view! {
        <div class="table nonogram">
            <Stage game label=nonogram::BOARD>
                <GridBoard game board look clues taught photo bloom />
            </Stage>
            <Show when=move || playing.get()>
                <div class="side">
                    <div class="help" tabindex="0"><Coach game board clues look hints verdict step /></div>
                    {has_pad.then(|| view! { <CursorPad game board look /> })}
                    <Swatches game board look />
                    <Tools game board />
                </div>
            </Show>
            <p class="spoken" role="status">{speech::follow(board, palette, Some(clues))}</p>
        </div>
    })
}
