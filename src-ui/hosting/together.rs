//! The host's say over a joint board.

use jogak_api::Client;
use jogak_room::{RoomCommand, Scoreboard, Stage};
use leptos::prelude::*;

use super::command;
use crate::{
    backend::Backend,
    text::{general, room},
    widgets::{ConfirmButton, Segments, toast},
};

/// For the rounds to come.
#[component]
pub fn RaceOrTogether(board: Memo<Scoreboard>) -> impl IntoView {
    let (options, value) =
        (vec![(false, room::RACE.into()), (true, room::TOGETHER.into())], Memo::new(move |_| board.read().is_together));
    let label = if board.read_untracked().stage == Stage::Lobby { room::HOW } else { room::HOW_NEXT };
    view! { <Segments label options value on_change=|on| command(RoomCommand::Together(on)) /> }
}

/// With nothing else to play or to show, the room closes too.
#[component]
pub fn PutAway(board: Memo<Scoreboard>) -> impl IntoView {
    let is_all = board.read_untracked().rounds == 1;
    let put_away = move || if is_all { toast::attempt(Backend.close_room()) } else { command(RoomCommand::Skip) };
    let sure = if is_all { room::PUT_AWAY_AND_CLOSE } else { room::PUT_AWAY_SURE };
    view! { <ConfirmButton label=room::PUT_AWAY sure icon="archive" on_sure=put_away /> }
}

#[component]
pub fn StartAfresh() -> impl IntoView {
    view! { <ConfirmButton label=room::START_AFRESH sure=general::SURE icon="rotate-ccw" on_sure=|| command(RoomCommand::StartAfresh) /> }
}
