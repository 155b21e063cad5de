//! The making screen: a photo, a game and a place, for each round of a set.

mod cropper;
mod fields;
mod form;
mod place;
mod rounds;
mod strip;

use jogak_api::{Client, EditedPhotos, Fault, SetForm};
use leptos::{prelude::*, task::spawn_local};

pub use self::{
    cropper::{CroppedPhoto, Cropper},
    form::Form,
};
use self::{
    fields::{GameChoice, PhotoFields, SettingsFields},
    rounds::Rounds,
    strip::Strip,
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    games::{self, TouchUp},
    players::MakerChoice,
    text::{self, create},
    widgets::{BackButton, Button, Field, Problem, toast},
};

#[component]
pub fn Create(edited: Option<EditedPhotos>) -> impl IntoView {
    let (nav, is_editing) = (Nav::get(), edited.is_some());
    let SetForm { title, maker, replaces, .. } = edited.as_ref().map(|edited| edited.form.clone()).unwrap_or_default();
    let (rounds, is_old_set, replaces) = (Rounds::new(edited), replaces.is_some(), StoredValue::new(replaces));
    let (first_title, title, maker) = (StoredValue::new(title.clone()), RwSignal::new(title), RwSignal::new(maker));
    let (busy, fault) = (RwSignal::new(false), RwSignal::new(None::<Fault>));
    let make = move || {
        busy.set(true);
        let (title, maker, replaces) = (title.get_untracked(), maker.get_untracked(), replaces.get_value());
        spawn_local(async move {
            let made = async {
                Backend
                    .create_puzzles(SetForm { title, maker: maker.clone(), rounds: rounds.filled().await?, replaces })
                    .await
            };
            match made.await {
                made if busy.is_disposed() => made.map_or_else(toast::fault, |_| nav.shelf.notify()),
                Ok(_) if is_editing => nav.go(Screen::Home),
                Ok(item) => nav.hand_over(item.id, maker),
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
    let dates = Signal::derive(move || rounds.dates().map(|dates| text::label(&dates)).unwrap_or_default());
    let has_work = Signal::derive(move || rounds.has_work() || *title.read() != *first_title.read_value());
    let heading = match (is_old_set, is_editing) {
        (true, _) => create::EDIT_SET,
        (_, true) => create::EDIT,
        _ => create::TITLE,
    };
    let page = move || {
        view! {
            <div class="screen create">
                <header class="title-bar">
                    <BackButton has_work on_back=move || nav.go(Screen::Home) />
                    <h1>{heading.live()}</h1>
                </header>
                <main hidden=move || rounds.count() == 0>
                    <div class="stack create-photo">
                        {move || rounds.shown().filter(|_| !rounds.is_set()).map(|form| view! { <GameChoice form /> })}
                        {move || rounds.shown().map(|form| move || games::preview(form.kind.get(), form.draft.get(), form))}
                        <Strip rounds />
                    </div>
                    <div class="stack">
                        <div class="patch stack">{move || rounds.shown().map(|form| view! { <PhotoFields form rounds /> })}</div>
                        <div class="patch stack">
                            {move || rounds.shown().map(|form| view! { <SettingsFields form rounds /> })}
                            <Show when=move || is_old_set || rounds.is_set()>
                                <Field label=create::SET_NAME value=title example=dates />
                            </Show>
                            <MakerChoice maker />
                            {is_editing.then(|| view! { <p class="note">{create::EDIT_NOTE.live()}</p> })}
                            {is_old_set.then(|| view! { <p class="note">{create::REMOVED_NOTE.live()}</p> })}
                        </div>
                        <div class="stack create-finish"><Problem fault /> {submit}</div>
                    </div>
                </main>
            </div>
        }
    };
    let is_touching_up = Memo::new(move |_| rounds.shown().is_some_and(|form| form.sketch.is_touching_up.get()));
    move || match is_touching_up.get().then(|| untrack(|| rounds.shown())).flatten() {
        Some(form) => view! { <TouchUp form /> }.into_any(),
        None => page().into_any(),
    }
}
