//! A seat's part in a round.

use std::sync::Arc;

use jogak_room::{Guest, Scoreboard, Stage};
use leptos::prelude::*;

use super::Seat;
use crate::{backend::Backend, map::fetch_map, room::Race, widgets::now};

#[component]
pub fn OwnGame(seat: Seat, board: Memo<Scoreboard>) -> impl IntoView {
    let screen = seat.watch(Guest::screen);
    move || {
        let number = screen.get()?;
        let game = seat.quietly(|guest| guest.open(number, now()))??;
        Some(view! { <Race driver=Arc::new(seat) game board on_leave=None /> })
    }
}

/// Fetches the round's picture unseen, and tells the host when it is in. A new connection is told again. The map comes meanwhile.
#[component]
pub fn Preload(seat: Seat) -> impl IntoView {
    let wanted = seat.watch(|guest| match &guest.board.as_ref().filter(|_| guest.is_online())?.stage {
        Stage::Loading { picture } => Some(picture.clone()),
        _ => None,
    });
    let needs_map = seat.watch(|guest| guest.board.as_ref().is_some_and(|board| board.needs_map));
    Effect::new(move |_| needs_map.get().then(fetch_map));
    let ready = move || _ = seat.quietly(Guest::say_ready);
    Effect::new(move |_| wanted.get().filter(Option::is_none).map(|_| ready()));
    move || {
        wanted
            .get()
            .flatten()
            .map(|picture| view! { <img hidden alt="" src=Backend.url(&picture) on:load=move |_| ready() /> })
    }
}
