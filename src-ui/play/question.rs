use jogak_puzzle::Label;
use jogak_question::Verdict;
use jogak_session::{Cue, Input, Phase};
use leptos::prelude::*;

use super::{link::GameLink, pause::GiveUp};
use crate::{
    text::{self, play},
    widgets::{Button, Field, Icon},
};

#[component]
pub fn Question(game: GameLink, prompt: Signal<String>, choices: Vec<Label>) -> impl IntoView {
    let wrong = if choices.is_empty() { play::WRONG_GUESS } else { play::WRONG_PICK };
    let answer = if choices.is_empty() {
        view! { <Typed game prompt /> }.into_any()
    } else {
        view! { <Picked game prompt choices /> }.into_any()
    };
    let verdict = move || {
        let (class, icon, text) = match game.cues.read().last()? {
            Cue::Judged(Verdict::Close) => ("notice", "sparkles", play::CLOSE_GUESS),
            Cue::Judged(Verdict::Wider) => ("notice", "zoom-in", play::WIDER_GUESS),
            Cue::Judged(Verdict::Wrong) => ("notice bad", "x", wrong),
            _ => return None,
        };
        Some(view! { <p class=class><Icon name=icon /> {text.live()}</p> })
    };
    view! {
        <section class="panel question patch stack" aria-label=prompt>
            {answer}
            <div class="verdict" role="status">{verdict}</div>
            <GiveUp game />
        </section>
    }
}

#[component]
fn Typed(game: GameLink, prompt: Signal<String>) -> impl IntoView {
    let guess = RwSignal::new(String::new());
    // A guess that has been judged would only be charged again.
    let (sent, judged) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    Effect::new(move || {
        if game.cues.read().iter().any(|cue| matches!(cue, Cue::Judged(_))) {
            judged.set(sent.get_value());
        }
    });
    let is_pointless = Signal::derive(move || ["", judged.read().trim()].contains(&guess.read().trim()));
    let submit = move || {
        if !is_pointless.get_untracked() && !game.driver().is_busy() {
            sent.set_value(guess.get_untracked());
            game.send(Input::Guess(guess.get_untracked()));
        }
    };
    view! {
        <Field label=prompt value=guess focused=true on_enter=submit>
            <Button label=play::GUESS kind="primary" disabled=is_pointless on_press=submit />
        </Field>
    }
}

#[component]
fn Picked(game: GameLink, prompt: Signal<String>, choices: Vec<Label>) -> impl IntoView {
    let wrong = game.watch(|view| match &view.phase {
        Phase::Asking { struck_out, .. } => struck_out.clone(),
        _ => Vec::new(),
    });
    let choice = move |choice: Label| {
        let guess = StoredValue::new(choice.en.clone());
        let tried = Memo::new(move |_| wrong.read().contains(&guess.get_value()));
        let pick = move |_| {
            if !tried.get() && !game.driver().is_busy() {
                game.send(Input::Guess(guess.get_value()));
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
        <p class="note" hidden=move || !wrong.read().is_empty()>{play::FIRST_PICK.live()}</p>
        <div class="choices">{choices.into_iter().map(choice).collect_view()}</div>
    }
}
