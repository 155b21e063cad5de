//! The puzzle of the day, by the player's own calendar.

use jogak_api::Client;
use jogak_puzzle::{ItemId, PuzzleId, games::Still};
use jogak_session::Outcome;
use js_sys::Date;
use leptos::{html::P, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use crate::{
    app::Nav,
    backend::Backend,
    games,
    home::Banner,
    results::details,
    text::home,
    widgets::{Button, loaded, toast},
};

const DAY_MS: f64 = 86_400_000.0;

#[component]
pub fn DailyBanner() -> impl IntoView {
    let (nav, item) = (Nav::get(), loaded(Backend.item(ItemId::Puzzle(today()))));
    let note = Signal::derive(move || match item.get().map(|item| item.due) {
        Some(card) if card.cleared => home::DAILY_DONE.get().into(),
        Some(card) => home::DAILY_NOTE.of(format!("{}, {}", games::size(&card.still), games::describe(&card.still))),
        None => String::new(),
    });
    view! { <Banner cloth="ochre" icon="calendar" title=home::DAILY note on_press=move || nav.play(today()) /> }
}

/// A line to paste into a chat. Nothing for any other puzzle.
#[component]
pub fn DailyResult(puzzle: PuzzleId, cover: Still, outcome: Outcome) -> impl IntoView {
    let day = puzzle.day().filter(|_| outcome.cleared)?;
    let date: String =
        String::from(Date::new(&(day as f64 * DAY_MS).into()).to_iso_string()).chars().take(10).collect();
    let (size, kind) = (games::size(&cover), cover.kind());
    let line =
        move || home::DAILY_RESULT.with(&[("date", &date), ("size", &size), ("result", &details(outcome, kind))]);
    let node = NodeRef::<P>::new();
    // Copying the selection needs no permission in any of the webviews. If it fails, the text stays selected.
    let copy = move || {
        window().get_selection().ok()??.select_all_children(node.get_untracked()?.as_ref()).ok()?;
        document().unchecked_into::<HtmlDocument>().exec_command("copy").ok()?.then(|| toast::done(home::COPIED))
    };
    Some(view! {
        <div class="opened daily-result">
            <p node_ref=node>{line}</p>
            <Button label=home::COPY icon="copy" on_press=move || _ = copy() />
        </div>
    })
}

fn today() -> PuzzleId {
    let now = Date::new_0();
    PuzzleId::of_day(((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS).floor() as i64)
}
