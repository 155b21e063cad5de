use jogak_puzzle::{Day, PuzzleId, games::Still};
use jogak_session::{Outcome, Rank};
use leptos::{html::P, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use crate::{
    games,
    results::details,
    text::{home, surprise},
    widgets::{Button, toast},
};

/// A line to paste into a chat. Nothing for any other puzzle.
#[component]
pub fn DailyResult(puzzle: PuzzleId, cover: Still, outcome: Outcome, rank: Rank) -> impl IntoView {
    let (year, month, day) = Day::of_number(puzzle.day().filter(|_| outcome.cleared)?)?.parts();
    let (date, size, kind) = (format!("{year}-{month:02}-{day:02}"), games::size(&cover), cover.kind());
    let line = move || {
        let again =
            if rank == Rank::LaterAttempt { format!(" · {}", surprise::SECOND_TRY.get()) } else { String::new() };
        home::DAILY_RESULT.with(&[("date", &date), ("size", &size), ("result", &(details(outcome, kind) + &again))])
    };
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
