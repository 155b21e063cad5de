//! The photos of a set, one of which is on show.

use jogak_api::{Draft, EditedPhotos, Fault, PhotoForm};
use jogak_puzzle::{Day, Label};
use jogak_question::{Ask, QuestionForm};
use leptos::prelude::*;

use super::form::{Form, RoundSettings};
use crate::{intake::Intake, lasting::lasting};

#[derive(Clone, Copy)]
pub struct Rounds {
    pub forms: RwSignal<Vec<Form>>,
    /// The next photo to come takes the place of the one on show.
    pub is_changing: StoredValue<bool>,
    /// A puzzle that is being edited stays one round, so any photo changes its own.
    pub can_add: bool,
    shown: RwSignal<usize>,
    shared: RwSignal<RoundSettings>,
    /// Until the maker chooses one, the way of asking suits the photos.
    has_chosen_way: StoredValue<bool>,
    first: StoredValue<Vec<PhotoForm>>,
}

impl Rounds {
    /// Takes each photo that the intake brings.
    pub fn new(edited: Option<EditedPhotos>) -> Self {
        let (can_add, has_chosen_way) =
            (edited.as_ref().is_none_or(|edited| edited.form.replaces.is_some()), edited.is_some());
        let edited = edited.into_iter().flat_map(|EditedPhotos { form, drafts }| drafts.into_iter().zip(form.rounds));
        let forms = Vec::from_iter(edited.map(|(draft, form)| Form::holding(draft, form)));
        let shared = untrack(|| commonest(&forms));
        let rounds = Self {
            forms: RwSignal::default(),
            is_changing: StoredValue::new(false),
            can_add,
            shown: RwSignal::new(0),
            shared: RwSignal::new(shared),
            has_chosen_way: StoredValue::new(has_chosen_way),
            first: StoredValue::default(),
        };
        for form in forms {
            let own = untrack(|| form.settings());
            let ask = if form.filled().question.has_answer() { own.ask } else { shared.ask };
            form.is_exception.set(RoundSettings { ask, ..own } != shared);
            rounds.add(form);
        }
        rounds.first.set_value(rounds.as_they_stand());

        // A form made inside the effect would be disposed of at its next run.
        let (intake, screen) = (Intake::get(), Owner::current().unwrap_or_default());
        Effect::new(move || {
            lasting(&intake.drafts).track();
            let drafts = std::mem::take(&mut *intake.drafts.write_untracked());
            screen.with(|| untrack(|| rounds.take(drafts)));
            rounds.is_changing.set_value(lasting(&intake.busy).get() && rounds.is_changing.get_value());
        });
        let share = move |&settings: &RoundSettings, _: Option<&RoundSettings>, _| {
            rounds
                .forms
                .get_untracked()
                .iter()
                .filter(|form| !form.is_exception.get_untracked())
                .for_each(|form| form.apply(settings));
        };
        Effect::watch(move || rounds.shared.get(), share, false);
        rounds
    }

    fn take(self, drafts: Vec<Draft>) {
        let mut drafts = drafts.into_iter();
        let changed = self.shown().filter(|_| !self.can_add || self.is_changing.get_value());
        if let Some((form, draft)) = changed.and_then(|form| Some((form, drafts.next()?))) {
            form.change_photo(draft);
        }
        if !self.can_add || drafts.len() == 0 {
            return;
        }
        let (new, before) = (Vec::from_iter(drafts.map(Form::new)), self.count());
        if !self.has_chosen_way.get_value() {
            let spots = Vec::from_iter(self.forms.read().iter().chain(&new).map(|form| form.place.spot.get()));
            self.shared.write().ask = Ask::suited_to(&spots);
        }
        new.into_iter().for_each(|form| self.add(form));
        self.shown.set(before);
    }

    /// A change to a round that is no exception is a change to all such.
    fn add(self, form: Form) {
        if !form.is_exception.get_untracked() {
            form.apply(self.shared.get_untracked());
        }
        let share = move |&settings: &RoundSettings, _: Option<&RoundSettings>, _| {
            if !form.is_exception.get_untracked() && self.shared.get_untracked() != settings {
                self.shared.set(settings);
            }
        };
        Effect::watch(move || form.settings(), share, false);
        self.forms.write().push(form);
    }

    pub fn set_exception(self, form: Form, is_exception: bool) {
        form.is_exception.set(is_exception);
        form.apply(self.shared.get_untracked());
    }

    pub fn keep_way_of_asking(self) {
        self.has_chosen_way.set_value(true);
    }

    pub fn count(self) -> usize {
        self.forms.read().len()
    }

    pub fn is_set(self) -> bool {
        self.count() > 1
    }

    pub fn index(self) -> usize {
        self.shown.get()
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

    pub fn questions(self) -> Vec<QuestionForm> {
        self.forms.read().iter().map(|form| form.place.filled()).collect()
    }

    /// The title that the set gets if none is typed.
    pub fn dates(self) -> Option<Label> {
        Day::span(self.forms.read().iter().filter_map(|form| form.draft.read().date))
    }

    /// Picking several photos is work, and picking one is not.
    pub fn has_work(self) -> bool {
        match &self.forms.get_untracked()[..] {
            [form] if self.first.read_value().is_empty() => form.is_changed(),
            _ => self.as_they_stand() != *self.first.read_value(),
        }
    }

    /// Waits for whatever is still being rendered.
    pub async fn filled(self) -> Result<Vec<PhotoForm>, Fault> {
        let (forms, mut filled) = (self.forms.get_untracked(), Vec::new());
        for (form, number) in forms.iter().zip(1..) {
            let in_round =
                |cause| if forms.len() > 1 { Fault::Round { number, cause: Box::new(cause) } } else { cause };
            filled.push(form.finished().await.map_err(in_round)?);
        }
        Ok(filled)
    }

    pub fn remove_shown(self) {
        let index = self.shown.get_untracked();
        self.forms.write().remove(index);
        self.show(index.saturating_sub(1));
    }

    /// By -1 or 1.
    pub fn move_shown(self, by: isize) {
        let from = self.shown.get_untracked();
        if let Some(to) = from.checked_add_signed(by).filter(|&to| to < self.forms.read_untracked().len()) {
            self.forms.write().swap(from, to);
            self.shown.set(to);
        }
    }

    fn as_they_stand(self) -> Vec<PhotoForm> {
        self.forms.get_untracked().into_iter().map(Form::filled).collect()
    }
}

/// Rounds with no answer have no say in the way of asking.
fn commonest(forms: &[Form]) -> RoundSettings {
    let votes = |settings: &RoundSettings| {
        let alike = forms.iter().filter(|form| form.settings() == *settings);
        (alike.clone().filter(|form| form.filled().question.has_answer()).count(), alike.count())
    };
    forms.iter().rev().map(|form| form.settings()).max_by_key(votes).unwrap_or_default()
}
