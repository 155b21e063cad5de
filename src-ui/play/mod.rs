//! The play screen: one slim toolbar, the board, and a panel beside it for the question and the result.

mod easel;
mod forward;
mod hint_button;
mod keyboard;
mod nonogram;
mod part;
mod pause;
mod photo;
mod question;
mod referee;
mod result;
mod sound;
mod stage;
mod table;
mod toolbar;

use std::sync::Arc;

use jogak_api::{Scene, Sitting};
use jogak_play::Phase;
use leptos::prelude::*;

pub use self::{
    easel::{DrawingBoard, Drawn},
    keyboard::key,
    referee::Referee,
};
use self::{
    nonogram::{HintButton, Hints, NonogramPlay},
    pause::Pause,
    photo::{LevelButton, PhotoPlay},
    question::Question,
    result::Ending,
    table::Table,
    toolbar::Toolbar,
};
use crate::text;

/// `afterwards` goes under the result.
#[component]
pub fn Play(
    referee: Arc<dyn Referee>,
    sitting: Sitting,
    on_leave: Option<Callback<()>>,
    #[prop(into)] afterwards: ViewFn,
) -> impl IntoView {
    let Sitting { number, card, scene, view } = sitting;
    let table = Table::open(referee, number, view);
    forward::follow_stage(table);
    keyboard::forward(table);
    sound::follow(table);

    let title = card.title.clone();
    let (board, hint_button, count) = match scene.clone() {
        Scene::Photo { picture, alike } => (
            view! { <PhotoPlay table picture alike /> }.into_any(),
            view! { <LevelButton table /> }.into_any(),
            text::play::MOVE_COUNT,
        ),
        Scene::Nonogram { clues, verdict, lesson, photo, .. } => {
            let hints = Hints::new(table);
            (
                view! { <NonogramPlay table hints clues verdict lesson photo /> }.into_any(),
                view! { <HintButton hints /> }.into_any(),
                text::nonogram::STROKE_COUNT,
            )
        }
    };
    let phase = table.watch(|view| view.phase.clone());
    let panel = move || match phase.get() {
        Phase::Playing => ().into_any(),
        Phase::Asking { prompt, choices } => view! { <Question table prompt choices /> }.into_any(),
        Phase::HandedIn => view! { <p class="panel patch" role="status">{text::room::HANDED_IN.live()}</p> }.into_any(),
        Phase::Over { outcome, place } => {
            let (card, scene, afterwards) = (card.clone(), scene.clone(), afterwards.clone());
            view! { <Ending is_race=table.referee().is_race() card scene outcome place>{afterwards.run()}</Ending> }
                .into_any()
        }
    };
    view! {
        <div class="screen play" class:paused=table.paused>
            <Toolbar table count on_leave>{hint_button}</Toolbar>
            <main>
                <h1 class="spoken">{move || text::label(&title)}</h1>
                {board}
                {panel}
            </main>
            <Show when=move || table.paused.get()>
                <Pause table />
            </Show>
        </div>
    }
}
