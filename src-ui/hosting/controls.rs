//! Who is in, and what the host can do about it.

use jogak_api::{
    Client,
    room::{Order, Refusal, Row, Scoreboard, Stage},
};
use leptos::prelude::*;

use crate::{
    app::{Nav, Screen},
    backend::Backend,
    players::SignIn,
    room::{Progress, Seat, watch_stage},
    text::{self, general, room},
    widgets::{Button, GraveButton, Problem, Sheet, toast},
};

/// An order that the room has outrun needs no message, since the screen follows the room.
pub fn order(order: Order) {
    toast::attempt(async move {
        Backend.order(order).await.or_else(|fault| if fault == Refusal::NotNow.into() { Ok(()) } else { Err(fault) })
    });
}

#[component]
pub fn Roster(board: Memo<Scoreboard>, seat: Seat, #[prop(into)] on_play: Callback<()>) -> impl IntoView {
    let (stage, removing) = (watch_stage(board), RwSignal::new(None::<Row>));
    let is_empty = Memo::new(move |_| board.read().players == 0);
    let heading = Memo::new(move |_| room::PLAYERS.of(board.read().players));
    let clock = Memo::new(move |_| (stage.get() == Stage::Playing).then(|| text::duration(board.read().clock_ms)));
    let next = move || {
        match stage.get() {
        Stage::Lobby => {
            view! { <Button label=room::START icon="play" kind="primary" disabled=is_empty on_press=|| order(Order::Start) /> }.into_any()
        }
        Stage::Countdown { .. } => ().into_any(),
        Stage::Loading { .. } => view! { <Button label=room::STOP_WAITING on_press=|| order(Order::StopWaiting) /> }.into_any(),
        _ => view! { <GraveButton label=room::END_ROUND sure=general::SURE icon="flag" on_sure=|| order(Order::EndRound) /> }.into_any(),
    }
    };
    let confirm_removal = move |Row { seat, name, .. }| {
        let remove = move || {
            order(Order::Remove(seat));
            removing.set(None);
        };
        view! {
            <Sheet title=name on_close=move || removing.set(None)>
                <Button label=room::REMOVE_SURE kind="primary" on_press=remove />
            </Sheet>
        }
    };
    view! {
        <div class="patch stack roster">
            <h2>{heading} <span role="timer">{clock}</span></h2>
            <div class="row even">{next} <PlayAlong seat on_play /></div>
            <Show when=move || is_empty.get()>
                <p class="note">{room::NOBODY_YET.live()}</p>
            </Show>
            <Progress board on_remove=move |row| removing.set(Some(row)) />
            {move || removing.get().map(confirm_removal)}
        </div>
    }
}

#[component]
fn PlayAlong(seat: Seat, on_play: Callback<()>) -> impl IntoView {
    let (is_seated, asks_name) = (seat.watch(|guest| guest.board.is_some()), RwSignal::new(false));
    let has_game = seat.watch(|guest| guest.sitting_number().is_some());
    let fault = seat.watch(|guest| guest.fault.clone().filter(|_| !guest.is_shut_out()));
    let join = move || {
        asks_name.set(false);
        toast::attempt(async move {
            match Backend.player().await? {
                Some(name) => _ = seat.change(|guest| guest.join(name)),
                None => _ = asks_name.try_set(true),
            }
            Ok(())
        });
    };
    view! {
        <Show when=move || !is_seated.get()>
            <Button label=room::PLAY_ALONG icon="user-plus" on_press=join />
        </Show>
        <Show when=move || has_game.get()>
            <Button label=room::MY_BOARD icon="puzzle" kind="primary" on_press=on_play />
        </Show>
        <Problem fault />
        <Show when=move || asks_name.get()>
            <SignIn note=general::PLAYERS_NOTE on_done=join on_close=move || asks_name.set(false) />
        </Show>
    }
}

#[component]
pub fn AfterReveal(board: Memo<Scoreboard>) -> impl IntoView {
    let (nav, has_next) = (Nav::get(), Memo::new(move |_| board.with(|board| board.round + 1 < board.rounds)));
    move || match has_next.get() {
        true => {
            view! { <Button label=room::NEXT_ROUND icon="arrow-right" kind="primary" on_press=|| order(Order::Start) /> }
        }
        false => {
            view! { <Button label=room::ANOTHER icon="puzzle" kind="primary" on_press=move || nav.go(Screen::Choose) /> }
        }
    }
}
