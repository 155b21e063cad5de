//! The place, with what the photo's GPS suggests.

use jogak_api::{Suggestion, Whereabouts};
use leptos::prelude::*;

use super::form::Form;
use crate::{
    text::{self, create},
    widgets::{Chips, Field, Icon},
};

#[component]
pub fn PlaceFields(form: Form) -> impl IntoView {
    let whereabouts = move || form.draft.read().whereabouts.clone();
    let suggestions = move || form.draft.with(|draft| suggestions(&draft.whereabouts).to_vec());
    Effect::new(move || form.forget_aliases_of_other_place(&form.place.read()));
    // The names of another suggestion go, and the maker's own stay.
    let choose = move |chosen: &Suggestion| {
        let place = text::label(&chosen.name);
        form.forget_aliases_of_other_place(&place);
        form.forget_suggestions();
        let mut aliases = form.aliases.added.write();
        for name in names(chosen) {
            if name != place && !aliases.contains(&name) {
                aliases.push(name);
            }
        }
        form.place.set(place);
    };
    let chip = move |suggestion: Suggestion| {
        let name = text::label(&suggestion.name);
        let is_chosen = {
            let name = name.clone();
            move || (*form.place.read() == name).to_string()
        };
        view! {
            <button type="button" class="chip" aria-pressed=is_chosen on:click=move |_| choose(&suggestion)>
                <Icon name="map-pin" />
                {name}
            </button>
        }
    };
    let note = move || match whereabouts() {
        Whereabouts::Near(_) => create::NEAR,
        Whereabouts::NoGps => create::NO_GPS,
        Whereabouts::Withheld => create::WITHHELD,
        Whereabouts::Nowhere => create::NOWHERE,
        Whereabouts::NotKept => create::PLACE_NOTE,
    };
    view! {
        <div class="field">
            <Field label=create::PLACE value=form.place example=create::PLACE_EXAMPLE />
            <div class="chips">{move || suggestions().into_iter().map(chip).collect_view()}</div>
            <p class="note">{move || note().get()}</p>
        </div>
        <Chips label=create::ALIASES example=create::ALIASES_EXAMPLE tags=form.aliases />
    }
}

impl Form {
    /// Drops the place and the aliases that the photo's GPS gave.
    pub(super) fn forget_suggestions(self) {
        let suggested = Vec::from_iter(suggestions(&self.draft.read_untracked().whereabouts).iter().flat_map(names));
        self.aliases.added.write().retain(|alias| !suggested.contains(alias));
        if suggested.contains(&self.place.read_untracked()) {
            self.place.set(String::new());
        }
    }

    /// Aliases that outlived a change of photo stay only for as long as their place does.
    fn forget_aliases_of_other_place(self, place: &str) {
        if let Some((_, aliases)) = self.carried_over.write_value().take_if(|(theirs, _)| theirs != place) {
            self.aliases.added.write().retain(|alias| !aliases.contains(alias));
        }
    }
}

fn suggestions(whereabouts: &Whereabouts) -> &[Suggestion] {
    if let Whereabouts::Near(places) = whereabouts { places } else { &[] }
}

fn names(Suggestion { name, aliases }: &Suggestion) -> Vec<String> {
    [&name.ko, &name.en].into_iter().chain(aliases).cloned().collect()
}
