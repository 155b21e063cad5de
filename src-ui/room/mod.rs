//! One seat's game in a room, on a guest's phone or on the host's device.

use std::sync::Arc;

use jogak_room::{Row, Scoreboard};
use jogak_session::OpenGame;
use leptos::prelude::*;

use crate::{
    play::{GameDriver, Play},
    players::Avatar,
    text::{Text, room, theatre},
    theatre::{Wall, announcement, round_title},
    widgets::Icon,
};

/// A pin that is on the map by then still has time to reach the host.
const LAST_CALL_MS: u64 = 3_000;

/// `trouble` is with the connection, and `afterwards` goes under the result.
#[component]
pub fn Race(
    driver: Arc<dyn GameDriver>,
    game: OpenGame,
    board: Memo<Scoreboard>,
    on_leave: Option<Callback<()>>,
    /// Changes whenever someone else may have changed a joint board.
    news: Memo<u32>,
    #[prop(optional, into)] trouble: Signal<Option<Text>>,
    #[prop(into)] afterwards: ViewFn,
) -> impl IntoView {
    let deadline_ms = Memo::new(move |_| board.read().deadline_ms);
    let is_last_call = Memo::new(move |_| {
        board.with(|board| {
            board.time_up.is_some() && board.deadline_ms.is_some_and(|at_ms| board.clock_ms + LAST_CALL_MS >= at_ms)
        })
    });
    let player = Memo::new(move |_| board.with(|board| own_row(board).map(|row| (row.name.clone(), row.look))));
    let title = Memo::new(move |_| round_title(&board.read()));
    let caption = move || {
        let player =
            move || player.get().map(|(name, look)| view! { <Avatar look /> <span class="whose-name">{name}</span> });
        view! { <div class="whose">{player} <span class="note">{title}</span></div> }
    };
    let joint_news = board.with_untracked(|board| board.joint.is_some() && board.time_up.is_none()).then_some(news);
    view! { <Play joint_news driver opened=game on_leave caption strip=move || view! { <Strip board trouble /> } deadline_ms is_last_call afterwards /> }
}

/// For under a seat's own result.
#[component]
pub fn OthersPlay(board: Memo<Scoreboard>) -> impl IntoView {
    let note = if board.read_untracked().joint.is_some() { room::OTHERS_ANSWER } else { room::OTHERS_PLAY };
    view! { <p class="note">{note.live()}</p> <Wall board /> }
}

/// The time that is left, and one line of news. Its height is fixed, so that it covers nothing and moves nothing.
#[component]
fn Strip(board: Memo<Scoreboard>, trouble: Signal<Option<Text>>) -> impl IntoView {
    let (finish, own_news) = (announcement(board), Memo::new(move |_| own_news(&board.read())));
    let left = Memo::new(move |_| board.with(|board| Some(1.0 - board.clock_ms as f64 / board.deadline_ms? as f64)));
    let news = move || match (trouble.get(), finish.get()) {
        (Some(text), _) => view! { <Icon name="wifi-off" /> <span>{text.get()}</span> }.into_any(),
        (_, Some((look, text))) => view! { <Avatar look /> <span class="name">{text}</span> }.into_any(),
        _ => own_news.get().map(|(icon, text)| view! { <Icon name=icon /> <span>{text.get()}</span> }).into_any(),
    };
    view! {
        <div class="race-strip">
            <span class="time-left" style:transform=move || format!("scaleX({:.3})", left.get().unwrap_or(0.0).max(0.0))></span>
            <p role="status">{news}</p>
        </div>
    }
}

fn own_row(board: &Scoreboard) -> Option<&Row> {
    board.row(board.you.or(board.turn)?)
}

/// With its icon, for someone who is still playing.
fn own_news(board: &Scoreboard) -> Option<(&'static str, Text)> {
    let row = own_row(board).filter(|row| row.outcome.is_none())?;
    if let Some(joint) = &board.joint {
        let in_play = if joint.is_worn_out { theatre::WORN_OUT } else { theatre::ONE_BOARD };
        return Some(("users", if board.time_up.is_some() { theatre::WHOLE_TOGETHER } else { in_play }));
    }
    let time_up = board.time_up.as_ref().map(|_| ("timer", theatre::TIME_UP));
    time_up.or(row.has_seen.then_some(("info", theatre::SEEN_BEFORE)))
}
