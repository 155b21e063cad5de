use jogak_api::{Card, Item};
use leptos::prelude::*;

use super::details::Details;
use crate::{
    app::Nav,
    games::{self, Thumbnail},
    text::{self, home},
    widgets::Icon,
};

/// A puzzle, or a set shown by the round that is due.
#[component]
pub fn ItemCard(item: Item, is_own: bool) -> impl IntoView {
    let (nav, Item { id, title, due, round, rounds, cleared_rounds, .. }) = (Nav::get(), item.clone());
    let (Card { id: puzzle, still, begun, cleared, .. }, is_set) = (due.clone(), rounds > 1);
    let note = move || match cleared_rounds {
        _ if !is_set => games::describe(&still),
        Some(cleared) => home::ROUNDS_CLEARED.with(&[("n", &cleared), ("count", &rounds)]),
        None => home::ROUND_OF.with(&[("n", &(round + 1)), ("count", &rounds)]),
    };
    let badge = match (begun, cleared) {
        (true, _) => Some(("card-badge begun", "clock", home::BEGUN)),
        (_, true) => Some(("card-badge", "check", home::CLEARED)),
        _ => None,
    };
    let badge = badge.map(|(class, icon, text)| view! { <span class=class><Icon name=icon /> <span class:spoken=!begun>{text.live()}</span></span> });
    let (title, shows_details) = (Signal::derive(move || text::label(&title)), RwSignal::new(false));
    view! {
        <li class="card" class:set=is_set>
            <button type="button" class="card-face" data-puzzle=puzzle.0.clone() on:click=move |_| nav.pick(puzzle.clone(), id.clone())>
                <Thumbnail card=due />
                <strong>{title}</strong>
                <span class="note">{note}</span>
                {badge}
            </button>
            <button
                type="button"
                class="button quiet round card-more"
                aria-label=move || home::DETAILS.of(title.get())
                on:click=move |_| shows_details.set(true)
            >
                <Icon name="ellipsis" />
            </button>
            <Show when=move || shows_details.get()>
                <Details item=item.clone() is_own on_close=move || shows_details.set(false) />
            </Show>
        </li>
    }
}
