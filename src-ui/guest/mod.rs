//! A guest's page: a code if the address had no token, a name, and then whatever the room is doing.

mod entrance;
mod race;
mod seat;
mod socket;
mod visit;

use jogak_api::Fault;
use jogak_room::{Guest, Refusal, Scoreboard, Stage};
use leptos::{ev, prelude::*, task::spawn_local};

pub use self::visit::Visit;
use self::{
    entrance::{CodeForm, Entrance, NameForm},
    race::{OwnGame, Preload},
    seat::Seat,
};
use crate::{
    pointer::beside_palm,
    room::{Countdown, Progress, Reveal, round_title, watch_stage},
    settings::{Preferences, SettingsButton},
    text::room,
    widgets::{Icon, Problem, Toasts, double_press, listen, toast},
};

#[component]
pub fn GuestApp() -> impl IntoView {
    spawn_local(Preferences::provide().load());
    double_press::guard();
    beside_palm::make_clicks();
    // A new token is a new room, and nothing of the old one should stay.
    listen(ev::hashchange, |_| _ = window().location().reload());
    let page = match visit::token() {
        Some(token) => view! { <InRoom seat=socket::connect(token) /> }.into_any(),
        None => view! { <Entrance><CodeForm /></Entrance> }.into_any(),
    };
    view! { {page} <Toasts /> }
}

#[component]
fn InRoom(seat: Seat) -> impl IntoView {
    let (board, fault) = (seat.watch(|guest| guest.board.clone()), seat.watch(|guest| guest.fault.map(Fault::from)));
    let (needs_name, is_shut_out) = (seat.watch(|guest| guest.needs_name), seat.watch(Guest::is_shut_out));
    // The last podium stays after the room has closed.
    let is_inside = Memo::new(move |_| {
        board.read().as_ref().is_some_and(|board| !is_shut_out.get() || matches!(board.stage, Stage::Reveal(_)))
    });
    let entrance = move || match (is_shut_out.get(), needs_name.get()) {
        (true, _) => view! { <Problem fault /> <CodeForm /> }.into_any(),
        (_, true) => view! { <NameForm seat /> <Problem fault /> }.into_any(),
        _ => view! { <p role="status">{room::CONNECTING.live()}</p> }.into_any(),
    };
    move || match is_inside.get().then(|| board.get_untracked()).flatten() {
        Some(first) => {
            let board = Memo::new(move |_| board.get().unwrap_or_else(|| first.clone()));
            view! { <Seated seat board /> }.into_any()
        }
        None => view! { <Entrance>{entrance}</Entrance> }.into_any(),
    }
}

#[component]
fn Seated(seat: Seat, board: Memo<Scoreboard>) -> impl IntoView {
    let (stage, fault) = (watch_stage(board), seat.watch(|guest| guest.fault.map(Fault::from)));
    Effect::new(move || match fault.get() {
        Some(fault) if fault == Refusal::Closed.into() => toast::done(room::CLOSED),
        fault => fault.map_or_else(toast::dismiss, toast::fault),
    });
    let body = move || match stage.get() {
        Stage::Countdown { .. } => view! { <Countdown board /> }.into_any(),
        Stage::Reveal(answer) => view! {
            <Reveal board answer=*answer>
                <p role="status">{move || board.read().has_next_round().then(|| room::WAIT_FOR_NEXT.get())}</p>
            </Reveal>
        }
        .into_any(),
        stage => view! {
            <div class="patch stack">
                <h2>{room::YOU_ARE_IN.live()}</h2>
                <p role="status">{if stage == Stage::Lobby { room::WAIT_FOR_HOST } else { room::LOADING }.live()}</p>
                <Progress board />
            </div>
        }
        .into_any(),
    };
    let between_games = move || {
        view! {
            <div class="screen room guest">
                <header class="title-bar">
                    <img src="icon.svg" alt="" />
                    <h1>{move || round_title(&board.read())}</h1>
                    <SettingsButton />
                </header>
                <main>{body}</main>
            </div>
        }
    };
    let trouble = seat.watch(|guest| match (guest.is_online() || guest.is_shut_out(), guest.is_asking()) {
        (true, _) => None,
        (_, true) => Some(room::OFFLINE_ASKING),
        _ => Some(if guest.screen().is_some() { room::OFFLINE } else { room::CONNECTING }),
    });
    view! {
        <Show when=move || stage.get() == Stage::Playing fallback=between_games>
            <OwnGame seat board />
        </Show>
        <Preload seat />
        <div class="connection" role="status">
            {move || trouble.get().map(|text| view! { <p class="notice"><Icon name="wifi-off" /> {text.live()}</p> })}
        </div>
    }
}
