//! The table of everyone who played a puzzle.

mod evenings;
mod replay;
mod whose_game;

use jogak_api::Standing;
use jogak_puzzle::games::Kind;
use jogak_session::{AttemptId, Ending, Outcome, Rank};
use leptos::prelude::*;

use self::replay::ReplaySheet;
pub use self::{evenings::Evenings, whose_game::WhoseGame};
use crate::{
    games,
    players::{self, Avatar},
    text::{self, results},
    widgets::IconButton,
};

/// A replay shows the answer, so `can_replay` is for a player who has seen it.
#[component]
pub fn ResultsTable(rows: Vec<Standing>, kind: Kind, can_replay: bool) -> impl IntoView {
    let replaying = RwSignal::new(None::<AttemptId>);
    let row = move |Standing { attempt, player, rank, outcome, is_current }| {
        let (place, why) = match rank {
            Rank::Place(place) => (Some(place.to_string()), None),
            Rank::Unfinished => (None, None),
            Rank::Maker => (None, Some(results::MAKER)),
            Rank::LaterAttempt => (None, Some(results::LATER_ATTEMPT)),
        };
        let (look, replay) = (player.look, move || replaying.set(Some(attempt.clone())));
        view! {
            <li class:current=is_current>
                <span class="place" data-place=place.clone()>{place.clone().unwrap_or("–".into())}</span>
                <Avatar look />
                <span class="who">
                    <strong class="name">{move || players::name(&player)}</strong>
                    <span class="note">{move || details(outcome, kind)} {move || why.map(|why| format!(" · {}", why.get()))}</span>
                </span>
                <strong class="score">{move || results::POINTS.of(outcome.points())}</strong>
                {can_replay.then(|| view! { <IconButton label=results::REPLAY icon="film" on_press=replay /> })}
            </li>
        }
    };
    (!rows.is_empty()).then(|| {
        view! {
            <ol class="standings" aria-label=results::TABLE.live()>{rows.into_iter().map(row).collect_view()}</ol>
            {move || replaying.get().map(|attempt| view! { <ReplaySheet attempt on_close=move || replaying.set(None) /> })}
        }
    })
}

/// How a game went, in one line.
pub fn details(outcome: Outcome, kind: Kind) -> String {
    let ending = match outcome.ending() {
        Ending::Cleared => None,
        Ending::GaveUp => Some(results::GAVE_UP),
        Ending::Missed => Some(results::MISSED),
        Ending::NotFinished => Some(results::UNFINISHED),
    };
    let words = games::words(kind);
    let counts =
        [(words.move_count, outcome.moves), (words.hint_count, outcome.hints), (results::WRONG, outcome.wrong_guesses)];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0).map(|(text, count)| text.of(count));
    let ending = ending.map(|ending| ending.get().to_owned());
    Vec::from_iter(ending.into_iter().chain([text::duration(outcome.time_ms)]).chain(counts)).join(" · ")
}
