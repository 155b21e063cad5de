//! The photos of a set, one of which is on show.

use jogak_api::{Fault, PhotoForm};
use leptos::prelude::*;

use super::form::Form;
use crate::{
    backend::Backend,
    intake::Intake,
    lasting::lasting,
    text::create,
    widgets::{Button, IconButton},
};

#[derive(Clone, Copy)]
pub struct Rounds {
    forms: RwSignal<Vec<Form>>,
    shown: RwSignal<usize>,
    /// The next photo to come takes the place of the one on show.
    is_changing: StoredValue<bool>,
    /// A puzzle that is being edited stays one round, so any photo changes its own.
    can_add: bool,
}

impl Rounds {
    /// Takes each photo that the intake brings.
    pub fn new(edited: Option<Form>) -> Self {
        let (forms, can_add) = (RwSignal::new(Vec::from_iter(edited)), edited.is_none());
        let rounds = Self { forms, shown: RwSignal::new(0), is_changing: StoredValue::new(false), can_add };
        // A form made inside the effect would be disposed of at its next run.
        let (intake, screen) = (Intake::get(), Owner::current().unwrap_or_default());
        Effect::new(move || {
            lasting(&intake.drafts).track();
            let mut drafts = std::mem::take(&mut *intake.drafts.write_untracked()).into_iter();
            let changed = untrack(|| rounds.shown()).filter(|_| !can_add || rounds.is_changing.get_value());
            if let Some((form, draft)) = changed.and_then(|form| Some((form, drafts.next()?))) {
                form.change_photo(draft);
            }
            if can_add && drafts.len() > 0 {
                rounds.shown.set(forms.read_untracked().len());
                forms.write().extend(drafts.map(|draft| screen.with(|| Form::new(draft))));
            }
            rounds.is_changing.set_value(lasting(&intake.busy).get() && rounds.is_changing.get_value());
        });
        rounds
    }

    pub fn count(self) -> usize {
        self.forms.read().len()
    }

    pub fn shown(self) -> Option<Form> {
        self.forms.read().get(self.shown.get()).copied()
    }

    /// A refusal can name a round that has been removed since.
    pub fn show(self, index: usize) {
        if index < self.forms.read_untracked().len() {
            self.shown.set(index);
        }
    }

    pub fn has_work(self) -> bool {
        self.forms.with_untracked(|forms| forms.len() > 1 || forms.iter().any(|form| form.is_changed()))
    }

    /// Waits for whatever is still being rendered.
    pub async fn filled(self) -> Result<Vec<PhotoForm>, Fault> {
        let mut filled = Vec::new();
        for form in self.forms.get_untracked() {
            filled.push(form.finished().await?);
        }
        Ok(filled)
    }

    fn remove_shown(self) {
        let index = self.shown.get_untracked();
        self.forms.write().remove(index);
        self.show(index.saturating_sub(1));
    }
}

#[component]
pub fn RoundTabs(rounds: Rounds) -> impl IntoView {
    let intake = Intake::get();
    let change = move || {
        rounds.is_changing.set_value(true);
        intake.pick_photos();
    };
    let tab = move |(index, form): (usize, Form)| {
        view! {
            <button
                type="button"
                aria-label=move || create::ROUND.of(index + 1)
                aria-pressed=move || (rounds.shown.get() == index).to_string()
                style:background-image=move || Backend.css_url(&form.draft.read().picture.thumbnail())
                on:click=move |_| rounds.show(index)
            >
                <span data-number=index + 1></span>
            </button>
        }
    };
    let is_set = move || rounds.count() > 1;
    view! {
        <Show when=is_set>
            <div class="round-tabs">
                {move || rounds.forms.get().into_iter().enumerate().map(tab).collect_view()}
                <IconButton label=create::REMOVE_ROUND icon="trash-2" on_press=move || rounds.remove_shown() />
            </div>
        </Show>
        <div class="row">
            <Show when=move || rounds.shown().is_some_and(|form| !form.has_handmade_board())>
                <Button label=create::CHANGE_PHOTO icon="image" kind="quiet" on_press=change />
            </Show>
            <Show when=move || rounds.can_add>
                <Button label=create::ADD_ROUND icon="image-plus" kind="quiet" on_press=move || intake.pick_photos() />
            </Show>
        </div>
    }
}
