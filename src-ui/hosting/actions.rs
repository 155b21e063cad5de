//! The foot of the host's stage: the one thing to do next.

use jogak_api::{Client, Fault, RoomNews};
use jogak_room::{Refusal, RoomCommand, Row, Scoreboard, Stage};
use leptos::prelude::*;

use super::{
    command,
    together::{PutAway, RaceOrTogether},
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    players::NameSheet,
    text::{Text, general, players, room, theatre},
    theatre::{BeatSteps, KeepsakeButton},
    widgets::{Button, ConfirmButton, toast},
};

/// From here on, more time is offered without a look at the controls.
const NEARLY_UP_MS: u64 = 30_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    Start {
        has_players: bool,
    },
    StopWaiting,
    AddTime,
    /// What it does depends on the rounds that there are.
    PutAway {
        rounds: usize,
    },
    EndRound,
    NextRound,
    Finale,
    Farewell {
        has_next: bool,
    },
}

/// A button that is at the foot when it is likely to be wanted, and otherwise among the controls.
#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    Add,
    PlayAlong,
    Close,
}

impl Due {
    pub fn begins_a_round(self) -> bool {
        matches!(self, Self::Start { .. } | Self::NextRound | Self::Farewell { has_next: true })
    }

    fn brings(self, extra: Extra) -> bool {
        match extra {
            Extra::Add => matches!(self, Self::Start { .. } | Self::Finale | Self::Farewell { has_next: false }),
            Extra::PlayAlong => matches!(self, Self::Start { .. }),
            Extra::Close => matches!(self, Self::Farewell { .. }),
        }
    }
}

#[component]
pub fn Actions(news: Memo<RoomNews>, board: Memo<Scoreboard>, #[prop(into)] on_play: Callback<()>) -> impl IntoView {
    let due = Memo::new(move |_| due(&board.read()));
    let go_on = |label: Text| {
        view! { <Button label icon="arrow-right" kind="primary" on_press=|| command(RoomCommand::Start) /> }.into_any()
    };
    let next = move || {
        due.get().map(|due| match due {
            Due::Start { has_players } => view! {
                <Button label=room::START icon="play" kind="primary" disabled=!has_players on_press=|| command(RoomCommand::Start) />
            }
            .into_any(),
            Due::StopWaiting => view! { <Button label=room::STOP_WAITING on_press=|| command(RoomCommand::StopWaiting) /> }.into_any(),
            Due::PutAway { .. } => view! { <PutAway board /> }.into_any(),
            Due::AddTime => view! { <Button label=room::ADD_TIME icon="timer" on_press=|| command(RoomCommand::AddTime) /> }.into_any(),
            Due::EndRound => view! { <Button label=room::STOP_WAITING_FOR_AWAY kind="primary" on_press=|| command(RoomCommand::EndRound) /> }.into_any(),
            Due::NextRound => go_on(room::NEXT_ROUND),
            Due::Finale => go_on(room::FINISH),
            Due::Farewell { has_next } => view! {
                <KeepsakeButton board unix_ms=js_sys::Date::now() on_save=save_keepsake />
                {has_next.then(|| go_on(room::NEXT_ROUND))}
            }
            .into_any(),
        })
    };
    let can_go =
        Memo::new(move |_| board.with(|board| (board.beat_beside(false).is_some(), board.beat_beside(true).is_some())));
    let step =
        move |forwards| _ = board.read_untracked().beat_beside(forwards).map(|beat| command(RoomCommand::Tell(beat)));
    let is_choosing = Memo::new(move |_| due.get().is_some_and(Due::begins_a_round) && !news.read().is_passed);
    let has_board = Memo::new(move |_| news.read().own_board.is_some());
    view! {
        <BeatSteps board can_go on_step=step />
        <Show when=move || is_choosing.get()><div class="mode"><RaceOrTogether board /></div></Show>
        <div class="actions">
            <Extras news due extras=&[Extra::Add, Extra::PlayAlong] is_foot=true />
            {next}
            <Extras news due extras=&[Extra::Close] is_foot=true />
            <Show when=move || has_board.get()>
                <Button label=room::MY_BOARD icon="puzzle" kind="primary" on_press=on_play />
            </Show>
        </div>
    }
}

/// Those of `extras` that belong here now.
#[component]
pub fn Extras(news: Memo<RoomNews>, due: Memo<Option<Due>>, extras: &'static [Extra], is_foot: bool) -> impl IntoView {
    let button = move |&extra: &Extra| {
        view! {
            <Show when=move || due.get().is_some_and(|due| due.brings(extra)) == is_foot>
                {match extra {
                    Extra::Add => view! { <AddButton /> }.into_any(),
                    Extra::PlayAlong => view! { <PlayAlong news /> }.into_any(),
                    Extra::Close => view! { <CloseButton /> }.into_any(),
                }}
            </Show>
        }
    };
    extras.iter().map(button).collect_view()
}

#[component]
fn PlayAlong(news: Memo<RoomNews>) -> impl IntoView {
    let why_name = RwSignal::new(None::<Text>);
    let join = move || {
        why_name.set(None);
        toast::attempt(async move {
            match Backend.join_room().await {
                Err(Fault::NoName) => _ = why_name.try_set(Some(players::NAME_NOTE)),
                Err(Fault::Room(Refusal::NameTaken)) => _ = why_name.try_set(Some(room::HOST_NAME_TAKEN)),
                joined => joined?,
            }
            Ok(())
        });
    };
    view! {
        <Show when=move || news.with(|news| news.own_seat.is_none() && !news.is_passed)>
            <Button label=room::PLAY_ALONG icon="user-plus" on_press=join />
        </Show>
        {move || why_name.get().map(|note| view! { <NameSheet note on_done=join on_close=move || why_name.set(None) /> })}
    }
}

#[component]
fn AddButton() -> impl IntoView {
    let nav = Nav::get();
    view! { <Button label=room::ANOTHER icon="plus" on_press=move || nav.go(Screen::Choose) /> }
}

#[component]
fn CloseButton() -> impl IntoView {
    view! { <ConfirmButton label=room::CLOSE sure=general::SURE icon="x" on_sure=|| toast::attempt(Backend.close_room()) /> }
}

pub fn save_keepsake(base64: String) {
    toast::saving(Backend.save_keepsake(base64), theatre::SAVED);
}

pub fn due(board: &Scoreboard) -> Option<Due> {
    let (has_next, is_told) = (board.has_next_round(), board.beat_beside(true).is_none());
    match board.stage {
        Stage::Lobby => Some(Due::Start { has_players: board.players > 0 }),
        Stage::Loading { .. } => board.turn.is_none().then_some(Due::StopWaiting),
        Stage::Countdown { .. } => None,
        Stage::Playing if board.joint.is_some() && board.time_up.is_none() => {
            Some(Due::PutAway { rounds: board.rounds })
        }
        Stage::Playing if waits_only_for_the_away(board) => Some(Due::EndRound),
        Stage::Playing => {
            board.deadline_ms.filter(|at_ms| board.clock_ms + NEARLY_UP_MS >= *at_ms).map(|_| Due::AddTime)
        }
        Stage::Reveal(_) => is_told.then_some(if has_next { Due::NextRound } else { Due::Finale }),
        Stage::Finale(_) => is_told.then_some(Due::Farewell { has_next }),
    }
}

/// The room goes on waiting, because a phone that is offline is still played on.
fn waits_only_for_the_away(board: &Scoreboard) -> bool {
    let is_done = |row: &Row| row.outcome.is_some();
    board.turn.is_none() && board.rows.iter().any(is_done) && board.rows.iter().all(|row| is_done(row) || !row.online)
}
