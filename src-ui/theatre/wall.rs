//! The race as onlookers see it. It shows nothing of the picture until the time is up, and nothing of the place.

use std::{collections::BTreeMap, time::Duration};

use jogak_puzzle::Level;
use jogak_room::{Row, Scoreboard, SeatId, Stage};
use jogak_session::{Contributor, Look};
use leptos::{prelude::*, task::spawn_local};

use super::{joint::JointTable, patches::Quilt, picture::ShownPicture};
use crate::{
    players::{Avatar, level_name},
    text::{self, play, results, room, theatre},
    widgets::{Icon, sleep},
};

/// The style sheet lays out a room of up to each of these sizes.
const CROWDS: [usize; 8] = [2, 3, 4, 6, 12, 24, 40, 60];
const ANNOUNCEMENT: Duration = Duration::from_secs(4);
pub const LAST_SECONDS: u64 = 10;

#[component]
pub fn RaceScene(board: Memo<Scoreboard>) -> impl IntoView {
    let (time_up, finish) = (Memo::new(move |_| board.read().time_up.clone()), announcement(board));
    let left = Memo::new(move |_| seconds_left(&board.read()));
    let clock = Memo::new(move |_| {
        let is_running = board.read().stage == Stage::Playing;
        is_running.then(|| text::duration(left.get().map_or(board.read().clock_ms, |seconds| seconds * 1_000)))
    });
    let count =
        Memo::new(move |_| if let Stage::Countdown { seconds } = board.read().stage { Some(seconds) } else { None });
    let is_loading = Memo::new(move |_| matches!(board.read().stage, Stage::Loading { .. }));
    let joint = Memo::new(move |_| board.read().joint.as_ref().map(|joint| joint.percent));
    let is_worn_out = Memo::new(move |_| board.read().joint.as_ref().is_some_and(|joint| joint.is_worn_out));
    let news = move || match finish.get() {
        Some((look, text)) => {
            view! { <span class="cheer"><Avatar look /> <span class="name">{text}</span></span> }.into_any()
        }
        None if is_loading.get() => room::LOADING.get().into_any(),
        None if joint.get().is_some() && time_up.read().is_some() => theatre::WHOLE_TOGETHER.get().into_any(),
        None if is_worn_out.get() => theatre::WORN_OUT.get().into_any(),
        None if joint.get().is_some() => joint.get().map(|percent| theatre::PERCENT_DONE.of(percent)).into_any(),
        None => time_up.read().as_ref().map(|_| theatre::TIME_UP.get()).into_any(),
    };
    view! {
        <div class="race" class:joint-round=move || joint.read().is_some()>
            <div class="race-head">
                <strong role="timer" class:hurry=move || left.get().is_some_and(|left| left.le(&LAST_SECONDS))>
                    {clock}
                    {move || left.get().map(|_| view! { <small>{play::LEFT.get()}</small> })}
                </strong>
                <p role="status">{news}</p>
            </div>
            <JointTable board />
            {move || time_up.get().map(|shown| view! { <ShownPicture shown /> })}
            <Wall board />
            <For each=move || count.get() key=|seconds| *seconds let:seconds>
                <div class="countdown" role="timer" aria-live="assertive">
                    <p>{room::GET_READY.live()}</p>
                    <strong class="patch">{seconds}</strong>
                </div>
            </For>
        </div>
    }
}

/// Everyone's board. Each keeps its place, or nobody could find their own.
#[component]
pub fn Wall(board: Memo<Scoreboard>) -> impl IntoView {
    let is_racing = Memo::new(move |_| board.read().stage == Stage::Playing);
    let is_time_up = Memo::new(move |_| board.read().time_up.is_some());
    let tile = move |row: Memo<Row>| {
        let (looks, patches) =
            (Memo::new(move |_| row.with(|row| (row.look, row.level))), Memo::new(move |_| row.read().patches.clone()));
        let status = Memo::new(move |_| status(&row.read(), is_racing.get(), is_time_up.get()));
        let is_done = Memo::new(move |_| row.read().outcome.is_some());
        view! {
            <li class="tile" class:away=move || !row.read().online class:done=is_done data-moves=move || row.read().moves>
                <Quilt patches />
                {move || is_done.get().then(|| view! { <span class="tick"><Icon name="check" /></span> })}
                <span class="who">
                    {move || view! { <Avatar look=looks.get().0 /> }}
                    <strong class="name">{row.read_untracked().name.clone()}</strong>
                </span>
                <small class="name">
                    {status}
                    {move || Some(looks.get().1).filter(|&level| level != Level::Normal).map(|level| format!(" · {}", level_name(level).get()))}
                </small>
            </li>
        }
        .into_any()
    };
    view! { <ol class="wall" data-crowd=crowd(board) aria-label=room::PROGRESS.live()>{each_seat(board, tile)}</ol> }
}

/// A view for each row, in the order of joining.
pub fn each_seat(
    board: Memo<Scoreboard>,
    show: impl Fn(Memo<Row>) -> AnyView + Clone + Send + 'static,
) -> impl IntoView {
    let places: Memo<BTreeMap<SeatId, usize>> =
        Memo::new(move |_| board.read().rows.iter().map(|row| row.seat).zip(0..).collect());
    let seats = Memo::new(move |_| Vec::from_iter(places.read().keys().copied()));
    let entry = move |seat: SeatId| {
        let first = board.read_untracked().row(seat)?.clone();
        let latest = move || board.read().rows.get(*places.read().get(&seat)?).cloned();
        Some(show(Memo::new(move |_| latest().unwrap_or_else(|| first.clone()))))
    };
    view! { <For each=move || seats.get() key=|seat| *seat children=entry /> }
}

pub(super) fn crowd(board: Memo<Scoreboard>) -> Memo<usize> {
    Memo::new(move |_| CROWDS.into_iter().find(|&most| board.read().rows.len() <= most).unwrap_or(0))
}

pub(super) fn seconds_left(board: &Scoreboard) -> Option<u64> {
    Some(board.deadline_ms?.saturating_sub(board.clock_ms).div_ceil(1_000))
}

/// Who has just made the picture whole, or spent one of a joint board's hints, for a few seconds.
pub fn announcement(board: Memo<Scoreboard>) -> ReadSignal<Option<(Look, String)>> {
    let ((news, set_news), count) = (signal(None), StoredValue::new(0));
    let announce = move |look: Look, text: String| {
        let number = count.get_value() + 1;
        count.set_value(number);
        set_news.set(Some((look, text)));
        spawn_local(async move {
            sleep(ANNOUNCEMENT).await;
            if count.try_get_value() == Some(number) {
                set_news.set(None);
            }
        });
    };
    let finished = Memo::new(move |_| board.read().finishes.last().map_or(0, |finish| finish.nth));
    let tell_finishes = move |&now: &usize, before: Option<&usize>, _| {
        let finishes = board.read_untracked().finishes.clone();
        let new = Vec::from_iter(finishes.iter().filter(|finish| Some(&finish.nth) > before));
        let names = Vec::from_iter(new.iter().map(|finish| finish.name.as_str())).join(", ");
        if let Some(first) = new.first() {
            announce(first.look, if now == 1 { theatre::FIRST_WHOLE } else { theatre::WHOLE }.of(names));
        }
    };
    Effect::watch(move || finished.get(), tell_finishes, false);
    let hint = Memo::new(move |_| board.read().joint.as_ref()?.last_hint.clone());
    let tell_hint = move |hint: &Option<(u32, Contributor)>, _: Option<&_>, _| {
        hint.iter().for_each(|(_, contributor)| announce(contributor.look, theatre::TOOK_HINT.of(&contributor.name)));
    };
    Effect::watch(move || hint.get(), tell_hint, false);
    news
}

fn status(row: &Row, is_racing: bool, is_time_up: bool) -> String {
    match row.outcome {
        Some(outcome) if outcome.gave_up => results::GAVE_UP.get(),
        Some(_) => theatre::DONE.get(),
        None if !row.online => room::AWAY.get(),
        None if !is_racing => {
            if row.ready {
                room::READY.get()
            } else {
                "…"
            }
        }
        None if row.percent == 100 || is_time_up => room::NAMING.get(),
        None => return format!("{}%", row.percent),
    }
    .into()
}
