//! All else that the host can do, kept out of the show.

use jogak_api::RoomNews;
use jogak_room::{RoomCommand, Row, Scoreboard, Stage};
use leptos::prelude::*;

use super::{
    actions::{Due, Extra, Extras, due},
    command,
    together::{RaceOrTogether, StartAfresh},
};
use crate::{
    players::{Avatar, LevelPicker},
    text::{self, general, room, theatre},
    theatre::each_seat,
    widgets::{Button, ConfirmButton, Fold, Icon, IconButton, Sheet, Switch},
};

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    Before,
    /// With a joint board in play, or in the lobby with one that was put away.
    Joint,
    Race {
        asks: bool,
    },
    RevealWithMore,
    Other,
}

#[component]
pub fn ControlsButton(news: Memo<RoomNews>, board: Memo<Scoreboard>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <IconButton label=room::CONTROLS icon="sliders-horizontal" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Controls news board on_close=move || is_open.set(false) />
        </Show>
    }
}

#[component]
fn Controls(news: Memo<RoomNews>, board: Memo<Scoreboard>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let is_timed = Memo::new(move |_| board.read().is_timed);
    let moment = Memo::new(move |_| {
        board.with(|board| match board.stage {
            Stage::Loading { .. } | Stage::Countdown { .. } => Moment::Before,
            Stage::Lobby if board.joint.is_some() => Moment::Joint,
            Stage::Playing if board.joint.is_some() && board.time_up.is_none() => Moment::Joint,
            Stage::Playing => Moment::Race { asks: board.time_up.is_some() },
            Stage::Reveal(_) if board.has_next_round() => Moment::RevealWithMore,
            _ => Moment::Other,
        })
    });
    // What the foot of the stage offers is not offered here too.
    let at_foot = Memo::new(move |_| due(&board.read()));
    let and_close = move |order: RoomCommand| {
        move || {
            command(order);
            on_close.run(());
        }
    };
    let skip = move || view! { <ConfirmButton label=room::SKIP sure=general::SURE icon="skip-forward" on_sure=and_close(RoomCommand::Skip) /> };
    let of_round = move || match moment.get() {
        Moment::Before => skip().into_any(),
        Moment::Joint => view! { <StartAfresh /> }.into_any(),
        Moment::Race { asks } => {
            let (label, order) = if asks {
                (room::END_ROUND, RoomCommand::EndRound)
            } else {
                (room::STOP_CLOCK, RoomCommand::StopClock)
            };
            view! {
                <Button label=room::ADD_TIME icon="timer" disabled=Signal::derive(move || !is_timed.get()) on_press=and_close(RoomCommand::AddTime) />
                <div class="row even"><ConfirmButton label sure=general::SURE icon="flag" on_sure=and_close(order) /> {skip()}</div>
            }
            .into_any()
        }
        Moment::RevealWithMore => {
            view! { <Button label=room::FINISH icon="trophy" on_press=and_close(RoomCommand::Finish) /> }.into_any()
        }
        Moment::Other => ().into_any(),
    };
    let lock = (!news.read_untracked().is_passed).then(|| {
        view! { <Show when=move || !at_foot.get().is_some_and(Due::begins_a_round)><RaceOrTogether board /></Show> <Switch label=room::LOCK on=Signal::derive(move || board.read().locked) on_change=|on| command(RoomCommand::Lock(on)) /> }
    });
    view! {
        <Sheet title=room::CONTROLS on_close>
            {of_round}
            <Refused news />
            <Switch label=room::TIME_LIMIT on=is_timed.into() on_change=|on| command(RoomCommand::TimeLimit(on)) />
            {lock}
            <ul class="roster">{each_seat(board, |row| view! { <RosterEntry row /> }.into_any())}</ul>
            {move || matches!(moment.get(), Moment::Race { .. }).then(|| view! { <p class="note">{room::FROM_NEXT.live()}</p> })}
            <hr />
            <div class="row even"><Extras news due=at_foot extras=&[Extra::PlayAlong, Extra::Add, Extra::Close] is_foot=false /></div>
        </Sheet>
    }
}

/// Folded, since the others may be looking at this screen.
#[component]
fn Refused(news: Memo<RoomNews>) -> impl IntoView {
    let refused = Memo::new(move |_| news.read().refused.clone());
    let entry = move |(seat, guess): (_, jogak_session::Guess)| {
        let (name, number) = (news.read_untracked().board.row(seat)?.name.clone(), guess.refused?);
        Some(view! {
            <li>
                <span class="who"><strong>{text::label(&guess.text)}</strong> <span class="note name">{name}</span></span>
                <Button label=theatre::ACCEPT on_press=move || command(RoomCommand::Accept(seat, number)) />
            </li>
        })
    };
    view! {
        <Show when=move || !refused.read().is_empty()>
            <Fold label=room::REFUSED>
                <ul class="standings"><For each=move || refused.get() key=|(seat, guess)| (*seat, guess.refused) children=entry /></ul>
            </Fold>
        </Show>
    }
}

#[component]
pub fn RosterEntry(row: Memo<Row>) -> impl IntoView {
    let (Row { seat, name, look, .. }, is_removing) = (row.get_untracked(), RwSignal::new(false));
    let (name, level) = (StoredValue::new(name), Memo::new(move |_| row.read().level));
    view! {
        <li>
            <Avatar look />
            <strong class="name">{name.get_value()}</strong>
            <LevelPicker level on_change=move |level| command(RoomCommand::SetLevel(seat, level)) />
            <button type="button" class="button quiet round" aria-label=move || room::REMOVE.of(name.get_value()) on:click=move |_| is_removing.set(true)>
                <Icon name="x" />
            </button>
            <Show when=move || is_removing.get()>
                <Sheet title=name.get_value() on_close=move || is_removing.set(false)>
                    <Button label=room::REMOVE_SURE kind="primary" on_press=move || command(RoomCommand::Remove(seat)) />
                </Sheet>
            </Show>
        </li>
    }
}
