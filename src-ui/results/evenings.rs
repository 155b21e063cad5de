//! The sums of several rounds.

use jogak_api::{Client, Evening};
use jogak_puzzle::ItemId;
use jogak_session::{Look, Player, Total};
use leptos::prelude::*;

use crate::{
    backend::Backend,
    players::{self, Avatar},
    text::{self, results},
    widgets::loaded,
};

/// A set's own table, and those of the rooms in which it was played.
#[component]
pub fn Evenings(item: ItemId) -> impl IntoView {
    let evenings = loaded(Backend.evenings(item));
    let row =
        |(player, total): (Player, Total)| view! { <TotalRow name=players::name(&player) look=player.look total /> };
    let table = move |Evening { room_began_at, totals }| {
        view! {
            <h3>{room_began_at.map_or_else(|| results::TOTALS.get().into(), |at| results::IN_ROOM.of(text::date(at as f64)))}</h3>
            <ol class="standings totals">{totals.into_iter().map(row).collect_view()}</ol>
        }
    };
    move || evenings.get().map(|evenings| evenings.into_iter().map(table).collect_view())
}

#[component]
fn TotalRow(name: String, total: Total, look: Look) -> impl IntoView {
    let note = move || {
        let seen = total.has_seen.then(|| results::HAS_SEEN.get().to_owned());
        Vec::from_iter([results::CLEARS.of(total.clears), text::duration(total.score.time_ms)].into_iter().chain(seen))
            .join(" · ")
    };
    view! {
        <li>
            <span class="place" data-place=total.place>{total.place}</span>
            <Avatar look />
            <span class="who"><strong class="name">{name}</strong> <span class="note">{note}</span></span>
            <strong class="score">{move || results::POINTS.of(total.score.points)}</strong>
        </li>
    }
}
