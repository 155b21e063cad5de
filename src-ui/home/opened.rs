use jogak_api::{Opened, OpenedPuzzle, Restored};
use jogak_puzzle::Arrival;
use leptos::prelude::*;

use crate::{
    app::Nav,
    games,
    share::FriendResults,
    text::{self, file, general, sharing},
    widgets::{Button, Problem, Sheet},
};

/// What a file held, and how fair each of its puzzles is.
#[component]
pub fn OpenedSheet(
    opened: Opened,
    #[prop(into)] on_restore: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let Opened { puzzles, results, kept_both, refused, warnings, backups, restored, .. } = opened;
    let count = |kinds: &[Arrival]| puzzles.iter().filter(|puzzle| kinds.contains(&puzzle.arrival)).count();
    let counts = (count(&[Arrival::New]), count(&[Arrival::Updated, Arrival::KeptBoth]), puzzles.len());
    let new_results = (!results.is_empty()).then(|| results.iter().filter(|result| result.is_new).count());
    let has_backups = !backups.is_empty();
    let title = Signal::derive(move || match counts {
        _ if has_backups => file::ASK_RESTORE.get().into(),
        (_, _, 0) if restored.is_some() => file::RESTORED.get().into(),
        (_, _, 0) if new_results == Some(0) => sharing::KNOWN_RESULTS.get().into(),
        (_, _, 0) if new_results.is_some() => sharing::NEW_RESULTS.of(new_results.unwrap_or(0)),
        (_, _, 0) => file::SOME_REFUSED.get().into(),
        (0, 0, _) => file::KNOWN.get().into(),
        (0, updated, _) => file::UPDATED.of(updated),
        (added, ..) => file::ADDED.of(added),
    });
    let restored = restored.map(|Restored { puzzles, players, games }| {
        view! { <p>{file::RESTORED_COUNTS.with(&[("puzzles", &puzzles), ("players", &players), ("games", &games)])}</p> }
    });
    view! {
        <Sheet title on_close>
            {has_backups.then(|| view! { <RestoreQuestion backups on_restore on_close /> })}
            {restored}
            <FriendResults arrived=results />
            {kept_both.iter().map(|title| view! { <p class="notice">{file::KEPT_BOTH.of(text::label(title))}</p> }).collect_view()}
            {refused.into_iter().map(|fault| view! { <Problem fault=Some(fault) /> }).collect_view()}
            {warnings.iter().map(|warning| view! { <p class="notice">{file::warning(warning)}</p> }).collect_view()}
            {puzzles.into_iter().map(|puzzle| view! { <Entry puzzle on_close /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn RestoreQuestion(backups: Vec<String>, on_restore: Callback<()>, on_close: Callback<()>) -> impl IntoView {
    view! {
        {backups.into_iter().map(|name| view! { <div class="opened"><strong>{name}</strong></div> }).collect_view()}
        <p>{file::RESTORE_NOTE.live()}</p>
        <div class="row even">
            <Button label=general::CANCEL on_press=on_close />
            <Button label=file::CONFIRM_RESTORE icon="upload" kind="primary" on_press=on_restore />
        </div>
    }
}

#[component]
fn Entry(puzzle: OpenedPuzzle, on_close: Callback<()>) -> impl IntoView {
    let (nav, OpenedPuzzle { card, arrival, review }) = (Nav::get(), puzzle);
    let (verdict, proof) = games::review(review);
    let arrival = match arrival {
        Arrival::Known => Some(file::IS_KNOWN),
        Arrival::Updated => Some(file::IS_UPDATED),
        Arrival::New | Arrival::KeptBoth => None,
    };
    let note = move || Vec::from_iter([arrival, verdict].into_iter().flatten().map(|text| text.get())).join(" ");
    let play = move || {
        nav.play(card.id.clone());
        on_close.run(());
    };
    view! {
        <div class="opened">
            <div>
                <strong>{text::label(&card.title)}</strong>
                <p class="note">{note}</p>
            </div>
            {(!nav.is_making()).then(|| view! { <Button label=general::PLAY kind="primary" on_press=play /> })}
        </div>
        {proof}
    }
}
