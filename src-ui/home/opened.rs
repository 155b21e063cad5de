use jogak_api::{Opened, OpenedPuzzle, Restored};
use leptos::prelude::*;

use crate::{
    app::Nav,
    text::{self, file, general, nonogram},
    widgets::{Button, Fold, Pixels, Problem, Sheet},
};

/// What a file held, and how fair each of its puzzles is.
#[component]
pub fn OpenedSheet(
    opened: Opened,
    #[prop(into)] on_restore: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let Opened { puzzles, refused, warnings, backups, restored, .. } = opened;
    let (count, has_backups) = (puzzles.len(), !backups.is_empty());
    let title = Signal::derive(move || match count {
        _ if has_backups => file::ASK_RESTORE.get().into(),
        0 if restored.is_some() => file::RESTORED.get().into(),
        0 => file::SOME_REFUSED.get().into(),
        count => file::ADDED.of(count),
    });
    let restored = restored.map(|Restored { puzzles, players, games }| {
        view! { <p>{file::RESTORED_COUNTS.with(&[("puzzles", &puzzles), ("players", &players), ("games", &games)])}</p> }
    });
    view! {
        <Sheet title on_close>
            {has_backups.then(|| view! { <RestoreQuestion backups on_restore on_close /> })}
            {restored}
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
    let (nav, OpenedPuzzle { card, verdict, solutions }) = (Nav::get(), puzzle);
    let verdict = verdict.map(|verdict| nonogram::warning(verdict).unwrap_or(file::FAIR).live());
    let solutions = solutions.map(|[one, two]| {
        view! {
            <Fold label=file::SHOW_SOLUTIONS>
                <div class="solutions">
                    <Pixels board=one.clone() other=two.clone() />
                    <Pixels board=two other=one />
                </div>
                <p class="note">{file::DIFFERENCE.live()}</p>
            </Fold>
        }
    });
    let play = move || {
        nav.play(card.id.clone());
        on_close.run(());
    };
    view! {
        <div class="opened">
            <div>
                <strong>{text::label(&card.title)}</strong>
                <p class="note">{verdict}</p>
            </div>
            <Button label=general::PLAY kind="primary" on_press=play />
        </div>
        {solutions}
    }
}
