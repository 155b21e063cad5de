use leptos::prelude::*;

use super::{form::Form, rounds::Rounds};
use crate::{
    backend::Backend,
    intake::Intake,
    text::create,
    widgets::{Button, IconButton},
};

/// The rounds in their order, and the ways to change which there are.
#[component]
pub fn Strip(rounds: Rounds) -> impl IntoView {
    let intake = Intake::get();
    let change = move || {
        rounds.is_changing.set_value(true);
        intake.pick_photos();
    };
    let tab = move |(index, form): (usize, Form)| {
        let is_unanswered = Memo::new(move |_| !form.place.filled().has_answer());
        view! {
            <button
                type="button"
                class:unanswered=is_unanswered
                aria-label=move || if is_unanswered.get() { create::NO_ANSWER } else { create::ROUND }.of(index + 1)
                aria-pressed=move || (rounds.index() == index).to_string()
                style:background-image=move || Backend.css_url(&form.draft.read().picture.thumbnail())
                on:click=move |_| rounds.show(index)
            >
                <span data-number=index + 1></span>
            </button>
        }
    };
    let unanswered = Memo::new(move |_| rounds.questions().iter().filter(|question| !question.has_answer()).count());
    let [is_first, is_last] =
        [0, 1].map(|end| Signal::derive(move || rounds.index() == end * rounds.count().saturating_sub(1)));
    view! {
        <Show when=move || rounds.is_set()>
            <div class="round-tabs">{move || rounds.forms.get().into_iter().enumerate().map(tab).collect_view()}</div>
            <p class="note" hidden=move || unanswered.get() == 0>{move || create::UNANSWERED.of(unanswered.get())}</p>
        </Show>
        <div class="row round-tools">
            <Show when=move || rounds.is_set()>
                <IconButton label=create::EARLIER icon="arrow-left" repeats=true disabled=is_first on_press=move || rounds.move_shown(-1) />
                <IconButton label=create::LATER icon="arrow-right" repeats=true disabled=is_last on_press=move || rounds.move_shown(1) />
                <IconButton label=create::REMOVE_ROUND icon="trash-2" on_press=move || rounds.remove_shown() />
            </Show>
            <Show when=move || rounds.shown().is_some_and(|form| !form.has_handmade_board())>
                <Button label=create::CHANGE_PHOTO icon="image" kind="quiet" on_press=change />
            </Show>
            <Show when=move || rounds.can_add>
                <Button label=create::ADD_ROUND icon="image-plus" kind="quiet" on_press=move || intake.pick_photos() />
            </Show>
        </div>
    }
}
