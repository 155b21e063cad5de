//! The room as its host sees it: the stage with its controls, or their own board.

mod actions;
mod afar;
mod controls;
mod invite;
mod passing;
mod together;

use std::sync::Arc;

use jogak_api::{Client, Fault, RoomNews};
use jogak_room::{Refusal, RoomCommand, Scoreboard, SeatId};
use leptos::prelude::*;

pub use self::actions::save_keepsake;
use self::{
    actions::Actions,
    afar::RelayLost,
    controls::ControlsButton,
    invite::{InviteButton, InvitePanel, watch_invite},
    passing::{Cover, PlayerChoice},
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    events::AppEvents,
    lasting::lasting,
    play::AppDriver,
    room::{OthersPlay, Race},
    text::{general, room},
    theatre::{ScreenTools, Theatre, follow_with_sound},
    widgets::{Button, IconButton, Problem, latest, toast},
};

#[component]
pub fn Hosting(news: RoomNews) -> impl IntoView {
    let (nav, is_passed, news) = (Nav::get(), news.is_passed, follow(news));
    let board = Memo::new(move |_| news.read().board.clone());
    let (own_board, is_watching) = (Memo::new(move |_| news.read().own_board), RwSignal::new(false));
    Effect::new(move |_| own_board.read().is_none().then(|| is_watching.set(false)));
    follow_with_sound(board);

    let (invite, trouble) = (watch_invite(news), Memo::new(move |_| news.read().trouble.clone()));
    let accept = Callback::new(|guesses: Vec<(SeatId, usize)>| {
        guesses.into_iter().for_each(|(seat, number)| command(RoomCommand::Accept(seat, number)))
    });
    let lead =
        move || view! { <IconButton label=general::HOME icon="arrow-left" on_press=move || nav.go(Screen::Home) /> };
    let tools = move || view! { <ScreenTools /> <ControlsButton news board /> };
    let card = move || match is_passed {
        true => view! { <PlayerChoice board /> }.into_any(),
        false => view! { <InvitePanel invite board /> }.into_any(),
    };
    let stage = move || {
        view! {
            <Theatre board lead tools card accept>
                <Problem fault=trouble />
                <RelayLost afar=invite.afar />
                {(!is_passed).then(|| view! { <InviteButton invite board /> })}
                <Actions news board on_play=move || is_watching.set(false) />
                <Cover board />
            </Theatre>
        }
    };
    view! {
        <Show when=move || own_board.read().is_some() && !is_watching.get() fallback=stage>
            <OwnGame own_board news=Memo::new(move |_| news.read().own_news) board is_passed on_leave=move || is_watching.set(true) />
        </Show>
    }
}

#[component]
fn OwnGame(
    own_board: Memo<Option<u32>>,
    news: Memo<u32>,
    board: Memo<Scoreboard>,
    is_passed: bool,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let opened = latest(move || own_board.get(), |_| Backend.own_board());
    let afterwards = move || {
        match is_passed {
        true => view! { <Button label=room::PASS_IT_ON icon="arrow-right" kind="primary" on_press=|| command(RoomCommand::EndRound) /> }.into_any(),
        false => view! { <OthersPlay board /> }.into_any(),
    }
    };
    move || {
        let game = opened.get()?.ok()??;
        Some(
            view! { <Race driver=Arc::new(AppDriver { is_race: true }) game board news on_leave=Some(on_leave) afterwards /> },
        )
    }
}

/// A command that the room has outrun needs no message, since the screen follows the room.
fn command(command: RoomCommand) {
    let is_outrun = |fault: &Fault| *fault == Refusal::NotNow.into();
    toast::attempt(async move {
        Backend.command_room(command).await.or_else(|fault| is_outrun(&fault).then_some(()).ok_or(fault))
    });
}

/// Goes to Home when the room closes.
fn follow(first: RoomNews) -> Memo<RoomNews> {
    let (nav, room) = (Nav::get(), AppEvents::get().room);
    // The stream has the last word, so `first` only fills in for it.
    room.write().get_or_insert(first.clone());
    // News of no room may date from before this one opened, so the app is asked again.
    let has_closed = latest(
        move || lasting(&room).read().is_none(),
        |seems_closed| async move { seems_closed && !matches!(Backend.room().await, Ok(Some(_))) },
    );
    Effect::new(move || _ = (has_closed.get() == Some(true)).then(|| nav.go(Screen::Home)));
    Memo::new(move |last: Option<&RoomNews>| lasting(&room).get().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}
