//! The question's part of a form.

use jogak_api::{Client, Whereabouts};
use jogak_puzzle::Label;
use jogak_question::{Ask, QuestionForm, Scale, Spot};
use leptos::prelude::*;

use crate::{
    backend::Backend,
    text,
    widgets::{Tags, toast},
};

#[derive(Clone, Copy)]
pub struct PlaceForm {
    pub ask: RwSignal<Ask>,
    pub name: RwSignal<String>,
    pub aliases: Tags,
    pub prompt: RwSignal<String>,
    pub decoys: Tags,
    pub spot: RwSignal<Option<Spot>>,
    pub scale: RwSignal<Option<Scale>>,
    /// The places at `spot`.
    pub suggestions: RwSignal<Vec<Label>>,
    carried_over: StoredValue<Option<CarriedOver>>,
}

/// What went with a place when its puzzle was opened, or its photo or spot was last changed.
#[derive(Clone)]
struct CarriedOver {
    name: String,
    aliases: Vec<String>,
    decoys: Vec<String>,
    is_dropped: bool,
}

impl PlaceForm {
    pub fn new(QuestionForm { ask, place, aliases, prompt, decoys, spot, scale }: QuestionForm) -> Self {
        let form = Self {
            ask: RwSignal::new(ask),
            name: RwSignal::new(place),
            aliases: Tags::of(aliases),
            prompt: RwSignal::new(prompt),
            decoys: Tags::of(decoys),
            spot: RwSignal::new(spot),
            scale: RwSignal::new(scale),
            suggestions: RwSignal::default(),
            carried_over: StoredValue::default(),
        };
        form.carry_over();
        Effect::new(move || form.follow_name(form.name.read().trim()));
        form
    }

    pub fn filled(self) -> QuestionForm {
        QuestionForm {
            ask: self.ask.get(),
            place: self.name.get(),
            aliases: self.aliases.all(),
            prompt: self.prompt.get(),
            decoys: self.decoys.all(),
            spot: self.spot.get(),
            scale: self.scale.get(),
        }
    }

    /// For a new photo.
    pub fn locate(self, whereabouts: &Whereabouts) {
        match whereabouts {
            Whereabouts::At(spot, places) => self.go_to(Some(*spot), places.clone()),
            _ => self.go_to(None, Vec::new()),
        }
    }

    /// For a spot that the maker has chosen.
    pub fn move_to(self, spot: Spot) {
        toast::attempt(async move {
            let places = Backend.places_at(spot).await?;
            if !self.spot.is_disposed() {
                self.go_to(Some(spot), places);
            }
            Ok(())
        });
    }

    /// A name that was suggested gives way to the best of the new spot. One that the maker typed stays.
    fn go_to(self, spot: Option<Spot>, places: Vec<Label>) {
        untrack(|| {
            let (name, is_among) = (self.name.get(), |places: &[Label], name: &str| {
                places.iter().any(|place| place.en == name || place.ko == name)
            });
            let was_pinned = self.spot.read().is_some() && self.suggestions.read().is_empty();
            self.carry_over();
            if (name.trim().is_empty() || was_pinned || is_among(&self.suggestions.read(), &name))
                && !is_among(&places, &name)
            {
                self.name.set(places.first().map(text::label).unwrap_or_default());
            }
        });
        self.spot.set(spot);
        self.scale.set(None);
        self.suggestions.set(places);
    }

    fn carry_over(self) {
        let (name, aliases, decoys) = untrack(|| (self.name.get(), self.aliases.added.get(), self.decoys.added.get()));
        self.carried_over.set_value(Some(CarriedOver { name: name.trim().into(), aliases, decoys, is_dropped: false }));
    }

    /// The other answers and wrong choices of one place go when another is named, and come back with it.
    fn follow_name(self, name: &str) {
        let mut carried = self.carried_over.write_value();
        let Some(carried) = carried.as_mut() else { return };
        let is_other = name != carried.name && !carried.aliases.iter().any(|alias| alias == name);
        if std::mem::replace(&mut carried.is_dropped, is_other) != is_other {
            for (tags, theirs) in [(self.aliases, &carried.aliases), (self.decoys, &carried.decoys)] {
                let mut added = tags.added.write();
                added.retain(|tag| !theirs.contains(tag));
                added.extend(theirs.iter().filter(|_| !is_other).cloned());
            }
        }
    }
}
