//! The making screen: a photo, a game and a place, for each round of a set.

mod cropper;
mod form;
mod place;
mod rounds;

use jogak_api::{Client, Draft, Fault, PhotoForm, SetForm};
use jogak_session::PlayerId;
use leptos::{prelude::*, task::spawn_local};

pub use self::{cropper::Cropper, form::Form};
use self::{
    form::FormFields,
    rounds::{RoundTabs, Rounds},
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    games::{self, TouchUp},
    players::MakerChoice,
    text::create,
    widgets::{BackButton, Button, Field, Problem, toast},
};

#[component]
pub fn Create(edited: Option<(Draft, PhotoForm)>, maker: Option<PlayerId>) -> impl IntoView {
    let (nav, is_editing) = (Nav::get(), edited.is_some());
    let rounds = Rounds::new(edited.map(|(draft, form)| Form::holding(draft, form)));
    let (title, maker) = (RwSignal::new(String::new()), RwSignal::new(maker));
    let (busy, fault) = (RwSignal::new(false), RwSignal::new(None::<Fault>));
    let make = move || {
        busy.set(true);
        let (title, maker) = (title.get_untracked(), maker.get_untracked());
        spawn_local(async move {
            let made = async { Backend.create_puzzles(SetForm { title, maker, rounds: rounds.filled().await? }).await };
            match made.await {
                made if busy.is_disposed() => made.map_or_else(toast::fault, |_| nav.shelf.notify()),
                Ok(_) if is_editing => nav.go(Screen::Home),
                Ok(item) => nav.go(Screen::Handover { item: item.id, is_new: true }),
                Err(refusal) => {
                    busy.set(false);
                    if let Fault::Round { number, .. } = refusal {
                        rounds.show(number - 1);
                    }
                    fault.set(Some(refusal));
                }
            }
        });
    };
    let submit = move || {
        let label = match rounds.count() {
            _ if is_editing => create::SAVE,
            1 => create::MAKE,
            _ => create::MAKE_SET,
        };
        view! { <Button label icon="puzzle" kind="primary" disabled=busy on_press=make /> }
    };
    let round = move |form: Form| {
        view! {
            <div class="stack create-photo">
                {move || games::preview(form.kind.get(), form.draft.get(), form)}
                <RoundTabs rounds />
            </div>
            <div class="patch stack">
                <FormFields form />
                <Show when=move || rounds.count() != 1>
                    <Field label=create::SET_NAME value=title />
                </Show>
                <MakerChoice maker />
                {is_editing.then(|| view! { <p class="note">{create::EDIT_NOTE.live()}</p> })}
                <Problem fault />
                {submit}
            </div>
        }
    };
    let page = move || {
        view! {
            <div class="screen create">
                <header class="title-bar">
                    <BackButton has_work=Signal::derive(move || rounds.has_work()) on_back=move || nav.go(Screen::Home) />
                    <h1>{if is_editing { create::EDIT } else { create::TITLE }.live()}</h1>
                </header>
                <main>{move || rounds.shown().map(round)}</main>
            </div>
        }
    };
    let is_touching_up = Memo::new(move |_| rounds.shown().is_some_and(|form| form.sketch.is_touching_up.get()));
    move || match is_touching_up.get().then(|| untrack(|| rounds.shown())).flatten() {
        Some(form) => view! { <TouchUp sketch=form.sketch /> }.into_any(),
        None => page().into_any(),
    }
}
