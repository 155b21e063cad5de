//! A seat's part in a round.

use std::sync::Arc;

use jogak_room::{Guest, Scoreboard, Stage};
use leptos::prelude::*;

use super::Seat;
use crate::{
    room::{OthersPlay, Race},
    text::Text,
    theatre::RetriedImage,
    widgets::now,
};

#[component]
pub fn OwnGame(seat: Seat, board: Memo<Scoreboard>, trouble: Memo<Option<Text>>) -> impl IntoView {
    let (screen, news) = (seat.watch(Guest::screen), seat.watch(|guest| guest.joint_news));
    let afterwards = move || view! { <OthersPlay board /> };
    move || {
        let number = screen.get()?;
        let game = seat.quietly(|guest| guest.open(number, now()))??;
        Some(view! { <Race driver=Arc::new(seat) game board news on_leave=None trouble afterwards /> })
    }
}

/// Fetches the round's picture unseen, and tells the host when it is in. A new connection is told again.
#[component]
pub fn Preload(seat: Seat) -> impl IntoView {
    let (picture, loaded) = (seat.watch(Guest::picture), RwSignal::new(None));
    let awaited = seat.watch(|guest| {
        guest
            .board
            .as_ref()
            .filter(|board| guest.is_online() && matches!(board.stage, Stage::Loading { .. }))
            .map(|board| board.round)
    });
    Effect::new(move || {
        if awaited.get().is_some() && (picture.read().is_none() || picture.get() == loaded.get()) {
            seat.quietly(Guest::say_ready);
        }
    });
    let on_load = move |was_late: bool| {
        loaded.set(picture.get_untracked());
        was_late.then(|| seat.change(Guest::redraw));
    };
    view! {
        <div hidden>
            <For each=move || picture.get() key=Clone::clone let:picture>
                <RetriedImage picture on_load />
            </For>
        </div>
    }
}
