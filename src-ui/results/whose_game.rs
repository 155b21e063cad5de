use jogak_api::Client;
use leptos::prelude::*;

use crate::{app::Nav, backend::Backend, players::Avatar, text::home, widgets::latest};

/// For whoever picks the device up: who is playing, if they have a name, and which round of a set this is.
#[component]
pub fn WhoseGame(round: Option<(usize, usize)>) -> impl IntoView {
    let nav = Nav::get();
    let players = latest(move || nav.shelf.track(), |()| Backend.players());
    let player = move || {
        let player = players.get()?.ok()?.playing;
        player.name.map(|name| view! { <Avatar look=player.look /> <span class="whose-name">{name}</span> })
    };
    let round = move || {
        let (round, count) = round?;
        Some(view! { <span class="note">{home::ROUND_OF.with(&[("n", &(round + 1)), ("count", &count)])}</span> })
    };
    view! { <div class="whose">{player} {round}</div> }
}
