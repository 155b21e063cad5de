//! What a share shows between its games. It has nothing of their pictures.

use jogak_api::Fault;
use jogak_session::Name;
use jogak_sharing::{Friend, Share};
use leptos::prelude::*;

use super::friend::FriendGames;
use crate::{
    games,
    guest::{Entrance, last_chosen},
    memory,
    players::nickname,
    results::details,
    text::{self, afar, create, home, results},
    widgets::{Button, Field, IconButton, Problem, random_key},
};

#[component]
pub fn Cover(share: StoredValue<Share>, children: Children) -> impl IntoView {
    let (title, greeting) = share.with_value(|share| (share.title.clone(), share.greeting.clone()));
    let size = move || match &share.read_value().rounds[..] {
        [round] => format!(
            "{} {}",
            games::words(round.puzzle.content.kind()).name.get(),
            games::size(&round.puzzle.content.cover())
        ),
        rounds => home::ROUND_COUNT.of(rounds.len()),
    };
    view! {
        <Entrance title=afar::FOR_YOU>
            <div class="wrapping"><strong>{move || text::label(&title)} <span class="note">{size}</span></strong></div>
            {(!greeting.is_empty()).then(|| view! { <p class="greeting">{greeting}</p> })}
            {children()}
        </Entrance>
    }
}

/// With no name, a friend is called by a colour and a picture.
#[component]
pub fn Introduction(#[prop(into)] on_done: Callback<Friend>) -> impl IntoView {
    let (look, typed) = (last_chosen().0, RwSignal::new(memory::recall::<String>("name").unwrap_or_default()));
    let fault = RwSignal::new(None::<Fault>);
    let start = move || {
        let typed = typed.get_untracked();
        memory::remember("name", &typed);
        match Name::new(&if typed.trim().is_empty() { untrack(|| nickname(look)) } else { typed }) {
            Ok(name) => on_done.run(Friend { key: random_key(), name: name.as_str().into(), look }),
            Err(error) => fault.set(Some(error.into())),
        }
    };
    view! {
        <Field label=afar::NAME note=afar::NAME_NOTE example=Signal::derive(move || nickname(look)) value=typed on_enter=start />
        <Problem fault />
        <Button label=create::START icon="play" kind="primary" on_press=start />
    }
}

/// Those that have ended.
#[component]
pub fn Rounds(share: StoredValue<Share>, games: FriendGames, #[prop(into)] on_look: Callback<usize>) -> impl IntoView {
    let outcomes = games.with(|play| play.outcomes()).unwrap_or_default().into_iter().enumerate();
    let row = |(round, outcome): (usize, Option<_>)| {
        let (outcome, kind) = (outcome?, share.read_value().rounds[round].puzzle.content.kind());
        Some(view! {
            <li>
                <span class="place">{round + 1}</span>
                <span class="who"><span class="note">{move || details(outcome, kind)}</span></span>
                <strong class="score">{move || results::POINTS.of(outcome.points())}</strong>
                <IconButton label=afar::LOOK_AGAIN icon="image" on_press=move || on_look.run(round) />
            </li>
        })
    };
    let rows = Vec::from_iter(outcomes.filter_map(row));
    (!rows.is_empty()).then(|| view! { <ol class="standings">{rows}</ol> })
}
