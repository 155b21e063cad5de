//! The play screen: one slim toolbar, the board, and a panel beside it for the question and the result.

mod driver;
mod flourish;
mod forward;
mod hands;
mod hint_button;
mod keyboard;
mod link;
mod part;
mod pause;
mod pin;
mod question;
mod result;
mod stage;
mod toolbar;
mod year;

use std::sync::Arc;

use jogak_session::{OpenGame, Phase};
use leptos::prelude::*;

pub use self::{
    driver::{AppDriver, GameDriver},
    hands::Hands,
    hint_button::PricedHint,
    keyboard::{key, letter},
    link::GameLink,
    part::{part, parts},
    result::{BackstoryLines, Earnings},
    stage::Stage,
    toolbar::UndoRedo,
};
use self::{
    flourish::Flourish, pause::Pause, pin::PinQuestion, question::Question, result::ResultPanel, toolbar::Toolbar,
    year::YearQuestion,
};
use crate::{
    games::{self, GameParts},
    map::{RevealMap, RevealedPin},
    sound, text,
};

/// `caption` goes in the toolbar and the pause sheet, `strip` under the toolbar, and `afterwards` under the result.
#[component]
pub fn Play(
    driver: Arc<dyn GameDriver>,
    opened: OpenGame,
    on_leave: Option<Callback<()>>,
    #[prop(optional, into)] caption: ViewFn,
    #[prop(optional, into)] strip: ViewFn,
    /// By the game's clock, which then counts down.
    #[prop(optional, into)]
    deadline_ms: Signal<Option<u64>>,
    /// The round is about to end.
    #[prop(optional, into)]
    is_last_call: Signal<bool>,
    /// Others play on the same board, and this changes whenever they may have changed it.
    #[prop(optional_no_strip)]
    joint_news: Option<Memo<u32>>,
    #[prop(into)] afterwards: ViewFn,
) -> impl IntoView {
    let OpenGame { number, title, credit, picture, content, is_paused, update, .. } = opened;
    let (is_race, kind) = (driver.is_race(), content.kind());
    let (words, has_answer) = (games::words(kind), content.answer().is_some());
    let game = GameLink::open(driver, number, update, is_paused)?;
    let game = joint_news.map_or(game, |news| game.shared(news));
    game.follow_page();
    sound::follow(game);

    let GameParts { board, hint_button } = games::play(game, content, picture.clone());
    let phase = game.watch(|view| view.phase.clone());
    let question = part(phase, |phase| match phase {
        Phase::Asking { prompt, choices, map, .. } => Some((prompt.clone(), choices.clone(), *map)),
        _ => None,
    });
    let ask = move |(prompt, choices, map): (Option<String>, _, _)| {
        let prompt = Signal::derive(move || prompt.clone().unwrap_or_else(|| text::play::QUESTION.get().into()));
        match map {
            Some(opening) => view! { <PinQuestion game prompt opening is_last_call /> }.into_any(),
            None => view! { <Question game prompt choices /> }.into_any(),
        }
    };
    let ending = move || match phase.get() {
        Phase::Playing | Phase::Asking { .. } => ().into_any(),
        Phase::AskingYear { first, last } => view! { <YearQuestion game first last /> }.into_any(),
        Phase::HandedIn => view! { <p class="panel patch" role="status">{text::room::HANDED_IN.live()}</p> }.into_any(),
        Phase::Over { outcome, place, subject, backstory, pin } => {
            let (credit, afterwards) = (credit.clone(), afterwards.clone());
            let pins = pin.map(|spot| RevealedPin { spot, player: None, points: outcome.place_points.unwrap_or(0) });
            let map = backstory
                .spot
                .map(|truth| view! { <div class="answer-map"><RevealMap truth pins=Vec::from_iter(pins) /></div> });
            view! { {map} <ResultPanel is_race has_answer words outcome subject place backstory pin credit>{afterwards.run()}</ResultPanel> }
                .into_any()
        }
    };
    let in_toolbar = caption.clone();
    Some(view! {
        <div class="screen play" class:paused=game.paused>
            <Toolbar game count=words.move_count caption=in_toolbar deadline_ms on_leave>{hint_button}</Toolbar>
            {strip.run()}
            <main>
                <h1 class="spoken">{move || text::label(&title)}</h1>
                {board}
                {move || question.get().map(ask)}
                {ending}
            </main>
            {picture.filter(|_| !is_race).map(|picture| view! { <Flourish phase picture /> })}
            <Show when=move || game.paused.get()>
                <Pause game kind caption=caption.clone() />
            </Show>
        </div>
    })
}
