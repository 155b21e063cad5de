//! Who is in, and what the host can do about it.

use jogak_api::{Client, Fault, RoomNews};
use jogak_room::{Refusal, RoomCommand, Row, Scoreboard, Stage};
use leptos::prelude::*;

use crate::{
    app::{Nav, Screen},
    backend::Backend,
    players::NameSheet,
    room::{Progress, watch_stage},
    text::{self, general, players, room},
    widgets::{Button, ConfirmButton, Sheet, toast},
};

/// A command that the room has outrun needs no message, since the screen follows the room.
pub fn command(command: RoomCommand) {
    toast::attempt(async move {
        Backend
            .command_room(command)
            .await
            .or_else(|fault| if fault == Refusal::NotNow.into() { Ok(()) } else { Err(fault) })
    });
}

#[component]
pub fn Roster(board: Memo<Scoreboard>, news: Memo<RoomNews>, #[prop(into)] on_play: Callback<()>) -> impl IntoView {
    let (stage, removing) = (watch_stage(board), RwSignal::new(None::<Row>));
    let is_empty = Memo::new(move |_| board.read().players == 0);
    let heading = Memo::new(move |_| room::PLAYERS.of(board.read().players));
    let clock = Memo::new(move |_| (stage.get() == Stage::Playing).then(|| text::duration(board.read().clock_ms)));
    let next = move || {
        match stage.get() {
        Stage::Lobby => {
            view! { <Button label=room::START icon="play" kind="primary" disabled=is_empty on_press=|| command(RoomCommand::Start) /> }.into_any()
        }
        Stage::Countdown { .. } => ().into_any(),
        Stage::Loading { .. } => view! { <Button label=room::STOP_WAITING on_press=|| command(RoomCommand::StopWaiting) /> }.into_any(),
        _ => view! { <ConfirmButton label=room::END_ROUND sure=general::SURE icon="flag" on_sure=|| command(RoomCommand::EndRound) /> }.into_any(),
    }
    };
    let confirm_removal = move |Row { seat, name, .. }| {
        let remove = move || {
            command(RoomCommand::Remove(seat));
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
            <div class="row even">{next} <PlayAlong news on_play /></div>
            <Show when=move || is_empty.get()>
                <p class="note">{room::NOBODY_YET.live()}</p>
            </Show>
            <Progress board on_remove=move |row| removing.set(Some(row)) />
            {move || removing.get().map(confirm_removal)}
        </div>
    }
}

#[component]
fn PlayAlong(news: Memo<RoomNews>, on_play: Callback<()>) -> impl IntoView {
    let asks_name = RwSignal::new(false);
    let join = move || {
        asks_name.set(false);
        toast::attempt(async move {
            match Backend.join_room().await {
                Err(Fault::NoName) => _ = asks_name.try_set(true),
                joined => joined?,
            }
            Ok(())
        });
    };
    view! {
        <Show when=move || !news.read().is_host_seated>
            <Button label=room::PLAY_ALONG icon="user-plus" on_press=join />
        </Show>
        <Show when=move || news.read().own_board.is_some()>
            <Button label=room::MY_BOARD icon="puzzle" kind="primary" on_press=on_play />
        </Show>
        <Show when=move || asks_name.get()>
            <NameSheet note=players::NAME_NOTE on_done=join on_close=move || asks_name.set(false) />
        </Show>
    }
}

#[component]
pub fn AfterReveal(board: Memo<Scoreboard>) -> impl IntoView {
    let (nav, has_next) = (Nav::get(), Memo::new(move |_| board.read().has_next_round()));
    move || {
        match has_next.get() {
        true => view! {
            <p role="status">{room::NEXT_IS_READY.live()}</p>
            <Button label=room::NEXT_ROUND icon="arrow-right" kind="primary" on_press=|| command(RoomCommand::Start) />
        }
        .into_any(),
        false => {
            view! { <Button label=room::ANOTHER icon="puzzle" kind="primary" on_press=move || nav.go(Screen::Choose) /> }.into_any()
        }
    }
    }
}
