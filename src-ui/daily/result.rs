use jogak_puzzle::{Day, PuzzleId, games::Still};
use jogak_session::{Outcome, Rank};
use leptos::prelude::*;

use crate::{
    games,
    results::details,
    text::{home, surprise},
    widgets::Copyable,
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
    Some(view! { <div class="daily-result"><Copyable text=Signal::derive(line) /></div> })
}
