//! The puzzles of the day, by the player's own calendar.

mod calendar;
mod result;

use std::time::Duration;

use jogak_api::Client;
use leptos::prelude::*;

use self::calendar::Calendar;
pub use self::result::DailyResult;
use crate::{
    app::Nav,
    backend::Backend,
    events::AppEvents,
    games,
    home::Banner,
    text::{home, surprise},
    widgets::{self, every, latest},
};

/// They turn over at midnight, and when the clock or the time zone is set.
#[component]
pub fn DailyBanners() -> impl IntoView {
    let (nav, photos, tick) = (Nav::get(), AppEvents::get().photos_in_box(), Trigger::new());
    every(Duration::from_secs(1), move || tick.notify());
    let today = Memo::new(move |_| (tick.track(), widgets::today()).1);
    let card = latest(move || today.get(), |day| Backend.day_nonogram(day));
    let loaded = latest(move || today.get(), |day| Backend.days(day));
    let days = Memo::new(move |_| loaded.get().and_then(Result::ok).unwrap_or_default());
    let note = Signal::derive(move || match card.get().and_then(Result::ok) {
        Some(card) if card.cleared => home::DAILY_DONE.get().into(),
        Some(card) => home::DAILY_NOTE.of(format!("{}, {}", games::size(&card.still), games::describe(&card.still))),
        None => String::new(),
    });
    let photo_is_done = Memo::new(move |_| days.read().photos.contains(&today.get()));
    let photo_note = Signal::derive(move || {
        if photo_is_done.get() { home::DAILY_DONE } else { surprise::TODAYS_PHOTO_NOTE }.get().to_owned()
    });
    let streak = Signal::derive(move || match days.read().streak {
        0 => surprise::CALENDAR_NOTE.get().into(),
        days => surprise::STREAK.of(days),
    });
    let (play, is_open) =
        (move |is_photo| nav.begin(Backend.start_day(widgets::today(), is_photo)), RwSignal::new(false));
    view! {
        <Banner cloth="ochre" icon="grid-3x3" title=home::DAILY note on_press=move || play(false) />
        <Show when=move || photos.get().gt(&0) || photo_is_done.get()>
            <Banner cloth="ochre" icon="image" title=surprise::TODAYS_PHOTO note=photo_note on_press=move || play(true) />
        </Show>
        <Banner cloth="plain" icon="calendar" title=surprise::CALENDAR note=streak on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Calendar today days on_close=move || is_open.set(false) />
        </Show>
    }
}
