//! One seat's game in a room, on a guest's phone or on the host's device.

use std::sync::Arc;

use jogak_room::Scoreboard;
use jogak_session::OpenGame;
use leptos::prelude::*;

use crate::{
    play::{GameDriver, Play},
    players::Avatar,
    text::{Text, theatre},
    theatre::{latest_finish, round_title},
    widgets::Icon,
};

/// `trouble` is with the connection, and `afterwards` goes under the result.
#[component]
pub fn Race(
    driver: Arc<dyn GameDriver>,
    game: OpenGame,
    board: Memo<Scoreboard>,
    on_leave: Option<Callback<()>>,
    #[prop(optional, into)] trouble: Signal<Option<Text>>,
    #[prop(into)] afterwards: ViewFn,
) -> impl IntoView {
    let deadline_ms = Memo::new(move |_| board.read().deadline_ms);
    let player = Memo::new(move |_| {
        board.with(|board| board.row(board.you.or(board.turn)?).map(|row| (row.name.clone(), row.look)))
    });
    let title = Memo::new(move |_| round_title(&board.read()));
    let caption = move || {
        let player =
            move || player.get().map(|(name, look)| view! { <Avatar look /> <span class="whose-name">{name}</span> });
        view! { <div class="whose">{player} <span class="note">{title}</span></div> }
    };
    view! { <Play driver opened=game on_leave caption strip=move || view! { <Strip board trouble /> } deadline_ms afterwards /> }
}

/// The time that is left, and one line of news. Its height is fixed, so that it covers nothing and moves nothing.
#[component]
fn Strip(board: Memo<Scoreboard>, trouble: Signal<Option<Text>>) -> impl IntoView {
    let (finish, is_time_up) = (latest_finish(board), Memo::new(move |_| board.read().time_up.is_some()));
    let left = Memo::new(move |_| board.with(|board| Some(1.0 - board.clock_ms as f64 / board.deadline_ms? as f64)));
    let news = move || match (trouble.get(), finish.get()) {
        (Some(text), _) => view! { <Icon name="wifi-off" /> <span>{text.get()}</span> }.into_any(),
        (_, Some((look, text))) => view! { <Avatar look /> <span class="name">{text}</span> }.into_any(),
        _ => is_time_up.get().then(|| view! { <Icon name="timer" /> <span>{theatre::TIME_UP.get()}</span> }).into_any(),
    };
    view! {
        <div class="race-strip">
            <span class="time-left" style:transform=move || format!("scaleX({:.3})", left.get().unwrap_or(0.0).max(0.0))></span>
            <p role="status">{news}</p>
        </div>
    }
}
