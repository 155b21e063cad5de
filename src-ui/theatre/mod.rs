//! The stage: an evening as a show, on the host's screen, a TV and the guests' phones alike.

mod finale;
mod guesses;
mod invite;
mod joint;
mod keepsake;
mod lobby;
mod patches;
mod picture;
mod points;
mod reveal;
mod sounds;
mod tools;
mod wall;

use jogak_room::{Answer, Beat, Scoreboard, SeatId, Shown, Stage};
use leptos::prelude::*;

use self::{finale::Finale, lobby::Lobby, reveal::Reveal, wall::RaceScene};
pub use self::{
    invite::{InviteCard, WayIn},
    keepsake::KeepsakeButton,
    picture::{RetriedImage, ShownPicture},
    sounds::follow as follow_with_sound,
    tools::{BeatSteps, ScreenTools},
    wall::{Wall, announcement, each_seat},
};
use crate::text::{home, room, theatre};

/// Counts these seats' typed guesses, each by its number, as right.
pub type Accept = Callback<Vec<(SeatId, usize)>>;

#[derive(Clone, PartialEq)]
enum Scene {
    Lobby,
    /// From the loading to the end of the race: building the boards of a full room would delay its first news.
    Race,
    Reveal(usize, Box<Answer>),
    Finale(Vec<Shown>),
}

/// `lead` and `tools` stand on either side of the title, `card` beside the lobby's players, and `children` at the foot.
#[component]
pub fn Theatre(
    board: Memo<Scoreboard>,
    #[prop(optional, into)] lead: ViewFn,
    #[prop(optional, into)] tools: ViewFn,
    #[prop(optional, into)] card: ViewFn,
    #[prop(optional)] accept: Option<Accept>,
    children: Children,
) -> impl IntoView {
    let scene = Memo::new(move |_| {
        board.with(|board| match &board.stage {
            Stage::Lobby => Scene::Lobby,
            Stage::Loading { .. } | Stage::Countdown { .. } | Stage::Playing => Scene::Race,
            Stage::Reveal(answer) => Scene::Reveal(board.round, answer.clone()),
            Stage::Finale(pictures) => Scene::Finale(pictures.clone()),
        })
    });
    let beat = Memo::new(move |_| board.read().beat.unwrap_or(Beat::Photo));
    let body = move || match scene.get() {
        Scene::Lobby => view! { <Lobby board card=card.clone() /> }.into_any(),
        Scene::Race => view! { <RaceScene board /> }.into_any(),
        Scene::Reveal(_, answer) => view! { <Reveal board beat answer=*answer accept /> }.into_any(),
        Scene::Finale(pictures) => view! { <Finale board beat pictures /> }.into_any(),
    };
    let is_together = Memo::new(move |_| board.read().is_together);
    let title = Memo::new(move |_| round_title(&board.read()));
    view! {
        <div class="screen theatre" class:together=is_together>
            <header>{lead.run()} <h1>{title}</h1> {tools.run()}</header>
            <main>{body}</main>
            <footer>{children()}</footer>
        </div>
    }
}

pub fn round_title(board: &Scoreboard) -> String {
    match (&board.stage, board.rounds) {
        (Stage::Finale(_), _) => theatre::FINALE.get().into(),
        (_, 1) => room::ROOM.get().into(),
        (Stage::Lobby, count) if board.round == 0 => theatre::ROUNDS.of(count),
        (_, count) => home::ROUND_OF.with(&[("n", &(board.round + 1)), ("count", &count)]),
    }
}
