//! A guest who has a seat: their board in a race, and the stage in small between races.

use jogak_room::{Beat, Scoreboard, Stage};
use leptos::prelude::*;

use super::{
    Seat,
    entrance::Choices,
    race::{OwnGame, Preload},
};
use crate::{
    players::Avatar,
    settings::SettingsButton,
    text::{Text, room},
    theatre::{KeepsakeButton, Theatre},
    widgets::{Icon, Sheet},
};

#[component]
pub fn Seated(seat: Seat, board: Memo<Scoreboard>, trouble: Memo<Option<Text>>) -> impl IntoView {
    let (is_racing, beat) =
        (Memo::new(move |_| board.read().stage == Stage::Playing), Memo::new(move |_| board.read().beat));
    let own = seat.watch(|guest| guest.own_row().map(|row| (row.look, row.level)).unwrap_or_default());
    let choices = move || {
        view! { <Choices chosen=own on_change=move |(look, level)| _ = seat.change(|guest| guest.choose(look, level)) /> }
    };
    let lead = move || {
        let is_open = RwSignal::new(false);
        view! {
            <button type="button" class="button quiet round" aria-label=room::MY_LOOK.live() on:click=move |_| is_open.set(true)>
                {move || view! { <Avatar look=own.get().0 /> }}
            </button>
            <Show when=move || is_open.get()>
                <Sheet title=room::MY_LOOK on_close=move || is_open.set(false)>{choices()}</Sheet>
            </Show>
        }
    };
    let card = move || view! { <h2>{room::YOU_ARE_IN.live()}</h2> <p role="status">{room::WAIT_FOR_HOST.live()}</p> };
    let foot = move || match beat.get() {
        Some(Beat::Awards) => view! { <KeepsakeButton board unix_ms=js_sys::Date::now() /> }.into_any(),
        Some(Beat::Points) if trouble.read().is_none() => {
            view! { <small>{room::WAIT_FOR_NEXT.live()}</small> }.into_any()
        }
        _ => ().into_any(),
    };
    let between_games = move || {
        view! {
            <Theatre board lead tools=|| view! { <SettingsButton /> } card>
                <Offline trouble />
                {foot}
            </Theatre>
        }
    };
    view! {
        <Show when=move || is_racing.get() fallback=between_games>
            <OwnGame seat board trouble />
        </Show>
        <Preload seat />
    }
}

#[component]
pub fn Offline(trouble: Memo<Option<Text>>) -> impl IntoView {
    move || trouble.get().map(|text| view! { <p class="notice" role="status"><Icon name="info" /> {text.live()}</p> })
}
