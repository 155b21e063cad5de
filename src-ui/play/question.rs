use jogak_play::{Cue, Input, Label};
use jogak_tiles::Verdict;
use leptos::prelude::*;

use super::{pause::GiveUp, table::Table};
use crate::{
    text::{self, play},
    widgets::{Button, Field, Icon},
};

#[component]
pub fn Question(table: Table, prompt: Option<String>, choices: Vec<Label>) -> impl IntoView {
    let prompt = Signal::derive(move || prompt.clone().unwrap_or_else(|| play::QUESTION.get().into()));
    let answer = if choices.is_empty() {
        view! { <Typed table prompt /> }.into_any()
    } else {
        view! { <Picked table prompt choices /> }.into_any()
    };
    let verdict = move || {
        let (class, icon, text) = match table.cues.read().last()? {
            Cue::Judged(Verdict::Close) => ("notice", "sparkles", play::CLOSE_GUESS),
            Cue::Judged(Verdict::Wrong) => ("notice bad", "x", play::WRONG_GUESS),
            _ => return None,
        };
        Some(view! { <p class=class><Icon name=icon /> {text.live()}</p> })
    };
    view! {
        <section class="panel question patch stack" aria-label=prompt>
            {answer}
            <div class="verdict" role="status">{verdict}</div>
            <GiveUp table />
        </section>
    }
}

#[component]
fn Typed(table: Table, prompt: Signal<String>) -> impl IntoView {
    let guess = RwSignal::new(String::new());
    // A guess that has been judged would only be charged again.
    let (sent, judged) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    Effect::new(move || {
        if table.cues.read().iter().any(|cue| matches!(cue, Cue::Judged(_))) {
            judged.set(sent.get_value());
        }
    });
    let is_pointless = Signal::derive(move || ["", judged.read().trim()].contains(&guess.read().trim()));
    let submit = move || {
        if !is_pointless.get_untracked() && !table.referee().is_busy() {
            sent.set_value(guess.get_untracked());
            table.send(Input::Guess(guess.get_untracked()));
        }
    };
    view! {
        <Field label=prompt value=guess focused=true on_enter=submit>
            <Button label=play::GUESS kind="primary" disabled=is_pointless on_press=submit />
        </Field>
    }
}

#[component]
fn Picked(table: Table, prompt: Signal<String>, choices: Vec<Label>) -> impl IntoView {
    let (picked, wrong) = (StoredValue::new(None::<String>), RwSignal::new(Vec::new()));
    Effect::new(move || {
        if table.cues.read().contains(&Cue::Judged(Verdict::Wrong)) {
            wrong.write().extend(picked.get_value());
        }
    });
    let choice = move |choice: Label| {
        let guess = StoredValue::new(choice.en.clone());
        let tried = Memo::new(move |_| wrong.read().contains(&guess.get_value()));
        let pick = move |_| {
            if !tried.get() && !table.referee().is_busy() {
                picked.set_value(Some(guess.get_value()));
                table.send(Input::Guess(guess.get_value()));
            }
        };
        view! {
            <button type="button" class="button" aria-disabled=move || tried.get().to_string() on:click=pick>
                {move || text::label(&choice)}
            </button>
        }
    };
    view! {
        <h2 class="field-label">{prompt}</h2>
        <div class="choices">{choices.into_iter().map(choice).collect_view()}</div>
    }
}
