//! The one place where the game speaks: a hint's reason, a lesson's step, or a tip.

use jogak_api::Client;
use jogak_input::Key;
use jogak_nonogram::{
    Clues, Verdict,
    play::{Control, View},
};
use leptos::prelude::*;

use super::{
    control_input,
    explain::Explanation,
    hint::{Hints, Setback},
    lesson::LessonStep,
    look::Look,
};
use crate::{
    backend::Backend,
    play::{GameLink, part},
    text::{fault, nonogram},
    widgets::{Button, toast},
};

#[component]
pub fn Coach(
    game: GameLink,
    board: ReadSignal<View>,
    clues: StoredValue<Clues>,
    look: Memo<Look>,
    hints: Hints,
    verdict: Verdict,
    step: ReadSignal<Option<LessonStep>>,
) -> impl IntoView {
    let hint = part(board, |board| board.marks.hint.clone());
    let is_guessing = part(board, |board| board.pencil || board.marks.has_pencil_marks);
    let broken = part(board, View::nearest_broken);
    let has_specks = part(board, |board| board.viewport.has_specks());
    let tip = if clues.read_value().palette().is_plain() { nonogram::TIP } else { nonogram::COLOUR_TIP };
    // Whatever changes the board, Start over too, may change what a hint would say.
    let inks = part(part(board, |board| board.marks.clone()), |marks| marks.inks.clone());
    Effect::watch(move || inks.track(), move |_, _, _| hints.setback.set(None), false);
    let is_silent = Signal::derive(move || hints.setback.read().is_none() && hint.read().is_none());
    let says = move || match (hints.setback.get(), hint.get()) {
        (Some(Setback::Stuck), _) => view! { <Stuck hints can_report=game.driver().can_report() /> }.into_any(),
        (Some(Setback::Fault(fault)), _) => view! { <p class="says">{fault::sentence(&fault)}</p> }.into_any(),
        (None, Some(hint)) => {
            view! { <Explanation hint clues look on_close=move || game.send(Key::Cancel) /> }.into_any()
        }
        _ if is_guessing.get() => ().into_any(),
        _ => match (step.get(), broken.get()) {
            (Some(step), _) => view! { <p class="says lesson">{step.text.live()}</p> }.into_any(),
            (_, Some(line)) => view! { <p class="note">{nonogram::BROKEN.of(nonogram::line(line))}</p> }.into_any(),
            _ if has_specks.get() && nonogram::warning(verdict).is_none() => {
                view! { <p class="note">{nonogram::ZOOM_TIP.live()}</p> }.into_any()
            }
            _ => view! { <p class="note">{nonogram::warning(verdict).unwrap_or(tip).live()}</p> }.into_any(),
        },
    };
    view! {
        <div class="coach" role="status">
            <Show when=move || is_guessing.get()><Guess game board explains=is_silent /></Show>
            {says}
        </div>
    }
}

#[component]
fn Stuck(hints: Hints, can_report: bool) -> impl IntoView {
    let save = || toast::saving(Backend.save_report(), nonogram::REPORT_SAVED);
    view! {
        <div class="says">
            <p><strong>{nonogram::STUCK.live()}</strong> ". " {nonogram::STUCK_NOTE.live()}</p>
            <div class="row even">
                <Button label=nonogram::DEEPER kind="primary" on_press=move || hints.ask(true) />
                {can_report.then(|| view! { <Button label=nonogram::SAVE_REPORT on_press=save /> })}
            </div>
        </div>
    }
}

#[component]
fn Guess(game: GameLink, board: ReadSignal<View>, explains: Signal<bool>) -> impl IntoView {
    let disabled = part(board, |board| !board.marks.has_pencil_marks);
    let send = move |control| move || game.send(control_input(control));
    view! {
        <div class="says guess">
            <p hidden=move || !explains.get()>{nonogram::PENCIL_NOTE.live()}</p>
            <div class="row even">
                <Button label=nonogram::KEEP_PENCIL icon="check" disabled on_press=send(Control::KeepPencil) />
                <Button label=nonogram::DROP_PENCIL icon="trash-2" disabled on_press=send(Control::DropPencil) />
            </div>
        </div>
    }
}
