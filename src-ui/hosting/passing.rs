//! An evening on one device: who plays, and the cover between their turns.

use jogak_api::{Client, Players};
use jogak_room::{RoomCommand, Scoreboard, Stage};
use jogak_session::Player;
use leptos::prelude::*;

use super::{command, controls::RosterEntry};
use crate::{
    backend::Backend,
    players::{Avatar, NameField, NewPlayer, PlayerChips},
    text::{players, room},
    theatre::each_seat,
    widgets::{Button, Sheet, latest, toast},
};

#[component]
pub fn PlayerChoice(board: Memo<Scoreboard>) -> impl IntoView {
    let seated = Memo::new(move |_| Vec::from_iter(board.read().rows.iter().map(|row| Some(row.name.clone()))));
    let (listed, nameless) = (latest(move || seated.track(), |()| Backend.players()), RwSignal::new(None::<Player>));
    let on_pick = move |player: Player| match player.name {
        Some(_) => toast::attempt(Backend.seat_player(player.id)),
        None => nameless.set(Some(player)),
    };
    let others = move || {
        let Players { mut all, .. } = listed.get()?.ok()?;
        all.retain(|player| !seated.read().contains(&player.name));
        Some(view! { <PlayerChips players=all chosen=None on_pick /> })
    };
    let ask_name = move |player: Player| {
        let id = player.id.clone();
        let on_done = move || {
            toast::attempt(Backend.seat_player(id.clone()));
            nameless.set(None);
        };
        view! { <Sheet title=players::WHAT_NAME on_close=move || nameless.set(None)><NameField player focused=true on_done /></Sheet> }
    };
    view! {
        <h2>{room::WHO_JOINS.live()}</h2>
        <ul class="roster">{each_seat(board, |row| view! { <RosterEntry row /> }.into_any())}</ul>
        {others}
        <NewPlayer on_added=on_pick />
        {move || nameless.get().map(ask_name)}
    }
}

/// It shows nothing of the picture or the place, and the next player lifts it.
#[component]
pub fn Cover(board: Memo<Scoreboard>) -> impl IntoView {
    let due = Memo::new(move |_| {
        let board = board.read();
        let row = board.row(board.turn.filter(|_| matches!(board.stage, Stage::Loading { .. }))?)?;
        Some((row.name.clone(), row.look))
    });
    move || {
        due.get().map(|(name, look)| {
            view! {
                <div class="cover">
                    <Avatar look />
                    <h2 class="name">{room::YOUR_TURN.of(name)}</h2>
                    <p>{room::YOUR_TURN_NOTE.live()}</p>
                    <Button label=room::I_AM_READY icon="play" kind="primary" on_press=|| command(RoomCommand::StopWaiting) />
                    <Button label=room::SKIP_TURN kind="quiet" on_press=|| command(RoomCommand::EndRound) />
                </div>
            }
        })
    }
}
