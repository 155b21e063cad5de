//! The room as its host sees it.

mod controls;
mod door;
mod own_seat;

use std::time::Duration;

use jogak_api::{
    Client,
    room::{Order, RoomNews, Scoreboard, Stage},
};
use leptos::prelude::*;

use self::{
    controls::{AfterReveal, Roster, order},
    door::Doorway,
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    room::{Countdown, Preload, Race, Reveal, round_title, watch_stage},
    text::{general, room},
    widgets::{GraveButton, IconButton, Problem, Switch, sleep, toast},
};

/// Lets the page paint between the news of a busy room.
const BREATH: Duration = Duration::from_millis(15);

#[component]
pub fn Hosting(news: RoomNews) -> impl IntoView {
    let (nav, news) = (Nav::get(), follow(news));
    let board = Memo::new(move |_| news.read().board.clone());
    let (stage, seat, is_watching) = (watch_stage(board), own_seat::take(), RwSignal::new(false));
    let has_game = seat.watch(|guest| guest.sitting_number().is_some());
    Effect::watch(move || stage.get(), move |_, _, _| is_watching.set(false), false);

    let (address, trouble) = (Memo::new(move |_| news.read().address), Memo::new(move |_| news.read().trouble.clone()));
    // The roster stays up from the lobby to the end of the race: building a full one would delay its first news.
    let answer = Memo::new(move |_| if let Stage::Reveal(answer) = stage.get() { Some(*answer) } else { None });
    let is_counting = Memo::new(move |_| matches!(stage.get(), Stage::Countdown { .. }));
    let is_racing = move || is_counting.get() || stage.get() == Stage::Playing;
    let body = move || match answer.get() {
        Some(answer) => view! { <Reveal board answer><AfterReveal board /></Reveal> }.into_any(),
        None => view! {
            <Doorway address board />
            <Roster board seat on_play=move || is_watching.set(false) />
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
        <Show when=move || has_game.get() && !is_watching.get() fallback=overview>
            <Race seat board on_leave=Some(Callback::new(move |()| is_watching.set(true))) />
        </Show>
        <Preload seat />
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
            <Switch label=room::LOCK on=Signal::derive(move || board.read().locked) on_change=|on| order(Order::Lock(on)) />
            <GraveButton label=room::CLOSE sure=general::SURE icon="x" on_sure=close />
        </header>
    }
}

fn follow(first: RoomNews) -> ReadSignal<RoomNews> {
    let (nav, (news, set_news)) = (Nav::get(), signal(first));
    toast::attempt(async move {
        while let Some(seen) = news.try_with_untracked(|news| news.version) {
            match Backend.watch_room(Some(seen)).await? {
                Some(latest) => _ = set_news.try_set(latest),
                None if news.is_disposed() => {}
                None => nav.go(Screen::Home),
            }
            sleep(BREATH).await;
        }
        Ok(())
    });
    news
}
