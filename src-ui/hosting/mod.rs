//! The room as its host sees it.

mod controls;
mod invite;

use std::sync::Arc;

use jogak_api::{Client, RoomNews};
use jogak_room::{RoomCommand, Scoreboard, Stage};
use leptos::prelude::*;

use self::{
    controls::{AfterReveal, Roster, command},
    invite::InvitePanel,
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    events::AppEvents,
    lasting::lasting,
    play::AppDriver,
    room::{Countdown, Race, Reveal, round_title, watch_stage},
    text::{general, room},
    widgets::{ConfirmButton, IconButton, Problem, Switch, latest, toast},
};

#[component]
pub fn Hosting(news: RoomNews) -> impl IntoView {
    let (nav, news) = (Nav::get(), follow(news));
    let board = Memo::new(move |_| news.read().board.clone());
    let (stage, is_watching) = (watch_stage(board), RwSignal::new(false));
    let own_board = Memo::new(move |_| news.read().own_board);
    Effect::watch(move || stage.get(), move |_, _, _| is_watching.set(false), false);

    let (address, trouble) = (Memo::new(move |_| news.read().address), Memo::new(move |_| news.read().trouble.clone()));
    // The roster stays up from the lobby to the end of the race: building a full one would delay its first news.
    let answer = Memo::new(move |_| if let Stage::Reveal(answer) = stage.get() { Some(*answer) } else { None });
    let is_counting = Memo::new(move |_| matches!(stage.get(), Stage::Countdown { .. }));
    let is_racing = move || is_counting.get() || stage.get() == Stage::Playing;
    let body = move || match answer.get() {
        Some(answer) => view! { <Reveal board answer><AfterReveal board /></Reveal> }.into_any(),
        None => view! {
            <InvitePanel address board />
            <Roster board news on_play=move || is_watching.set(false) />
        }
        .into_any(),
    };
    let overview = move || {
        view! {
            <div class="screen room">
                <TitleBar board on_leave=move || nav.go(Screen::Home) />
                <Problem fault=trouble />
                <main class:racing=is_racing inert=is_counting>{body}</main>
                <Show when=move || is_counting.get()>
                    <div class="curtain"><Countdown board /></div>
                </Show>
            </div>
        }
    };
    view! {
        <Show when=move || own_board.read().is_some() && !is_watching.get() fallback=overview>
            <OwnGame own_board board on_leave=move || is_watching.set(true) />
        </Show>
    }
}

#[component]
fn TitleBar(board: Memo<Scoreboard>, #[prop(into)] on_leave: Callback<()>) -> impl IntoView {
    let close = move || toast::attempt(async move { Backend.close_room().await.map(|()| _ = on_leave.try_run(())) });
    let title = Memo::new(move |_| round_title(&board.read()));
    view! {
        <header class="title-bar">
            <IconButton label=general::HOME icon="arrow-left" on_press=on_leave />
            <h1>{title}</h1>
            <Switch label=room::LOCK on=Signal::derive(move || board.read().locked) on_change=|on| command(RoomCommand::Lock(on)) />
            <ConfirmButton label=room::CLOSE sure=general::SURE icon="x" on_sure=close />
        </header>
    }
}

#[component]
fn OwnGame(
    own_board: Memo<Option<u32>>,
    board: Memo<Scoreboard>,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let opened = latest(move || own_board.get(), |_| Backend.own_board());
    move || {
        let game = opened.get()?.ok()??;
        Some(view! { <Race driver=Arc::new(AppDriver { is_race: true }) game board on_leave=Some(on_leave) /> })
    }
}

/// Goes to Home when the room closes.
fn follow(first: RoomNews) -> Memo<RoomNews> {
    let (nav, room) = (Nav::get(), AppEvents::get().room);
    // What the stream has brought is never older than what is still on its way.
    room.write().get_or_insert(first.clone());
    Effect::new(move || _ = lasting(&room).read().is_none().then(|| nav.go(Screen::Home)));
    Memo::new(move |last: Option<&RoomNews>| lasting(&room).get().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}
