//! What the host's screen and the guests' pages both show of a room.

mod progress;
mod reveal;

use std::sync::Arc;

use jogak_room::{Scoreboard, Stage};
use jogak_session::OpenGame;
use leptos::prelude::*;

pub use self::{progress::Progress, reveal::Reveal};
use crate::{
    play::{GameDriver, Play},
    text::{home, room},
};

/// One seat's game, with how the others are doing once it is over.
#[component]
pub fn Race(
    driver: Arc<dyn GameDriver>,
    game: OpenGame,
    board: Memo<Scoreboard>,
    on_leave: Option<Callback<()>>,
) -> impl IntoView {
    let afterwards = move || {
        view! {
            <p class="note">{room::OTHERS_PLAY.live()}</p>
            <Progress board />
        }
    };
    view! { <Play driver opened=game on_leave afterwards /> }
}

pub fn round_title(board: &Scoreboard) -> String {
    match board.rounds {
        1 => room::ROOM.get().into(),
        count => home::ROUND_OF.with(&[("n", &(board.round + 1)), ("count", &count)]),
    }
}

/// Changes with the stage, and not with each second of a countdown.
pub fn watch_stage(board: Memo<Scoreboard>) -> Memo<Stage> {
    Memo::new(move |_| match &board.read().stage {
        Stage::Countdown { .. } => Stage::Countdown { seconds: 0 },
        stage => stage.clone(),
    })
}

#[component]
pub fn Countdown(board: Memo<Scoreboard>) -> impl IntoView {
    let seconds =
        Memo::new(move |_| if let Stage::Countdown { seconds } = board.read().stage { Some(seconds) } else { None });
    view! {
        <div class="countdown" role="timer" aria-live="assertive">
            <p>{room::GET_READY.live()}</p>
            <For each=move || seconds.get() key=|seconds| *seconds let:seconds>
                <strong class="patch">{seconds}</strong>
            </For>
        </div>
    }
}
