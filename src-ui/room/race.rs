//! A seat's part in a round.

use std::sync::Arc;

use jogak_api::room::{Scoreboard, Stage};
use jogak_room::Guest;
use leptos::prelude::*;

use super::{Progress, Seat};
use crate::{backend::Backend, play::Play, text::room, widgets::now};

#[component]
pub fn Race(seat: Seat, board: Memo<Scoreboard>, on_leave: Option<Callback<()>>) -> impl IntoView {
    let number = seat.watch(Guest::sitting_number);
    let afterwards = move || {
        view! {
            <p class="note">{room::OTHERS_PLAY.live()}</p>
            <Progress board />
        }
    };
    move || {
        // A memo that is only tracked never runs, and so never hears of a change.
        number.get()?;
        let sitting = seat.quietly(|guest| guest.sitting(now()))??;
        Some(view! { <Play referee=Arc::new(seat) sitting on_leave afterwards /> })
    }
}

/// Fetches the round's picture unseen, and tells the host when it is in. A new connection is told again.
#[component]
pub fn Preload(seat: Seat) -> impl IntoView {
    let wanted = seat.watch(|guest| match &guest.board.as_ref().filter(|_| guest.is_online())?.stage {
        Stage::Loading { picture } => Some(picture.clone()),
        _ => None,
    });
    let ready = move || _ = seat.quietly(Guest::say_ready);
    Effect::new(move |_| wanted.get().filter(Option::is_none).map(|_| ready()));
    move || {
        wanted
            .get()
            .flatten()
            .map(|picture| view! { <img hidden alt="" src=Backend.url(&picture) on:load=move |_| ready() /> })
    }
}
