use jogak_api::{Draft, Fault, PhotoForm};
use jogak_input::Crop;
use jogak_puzzle::games::Kind;
use jogak_swap_puzzle::Grid;
use leptos::prelude::*;

use super::place::PlaceFields;
use crate::{
    games::{self, Sketch},
    text::{create, editor},
    widgets::{Chips, Field, Fold, Segments, Tags},
};

/// One photo and what its maker has typed for it. The typing outlives a change of photo.
#[derive(Clone, Copy)]
pub struct Form {
    pub draft: RwSignal<Draft>,
    pub crop: RwSignal<Crop>,
    pub kind: RwSignal<Kind>,
    pub grid: RwSignal<Grid>,
    pub sketch: Sketch,
    pub(super) place: RwSignal<String>,
    pub(super) aliases: Tags,
    /// The place and its aliases as they stood when the photo was last changed.
    pub(super) carried_over: StoredValue<Option<(String, Vec<String>)>>,
    title: RwSignal<String>,
    prompt: RwSignal<String>,
    decoys: Tags,
    first: StoredValue<PhotoForm>,
}

impl Form {
    pub fn new(draft: Draft) -> Self {
        let blank = PhotoForm::blank(draft.picture.clone(), Grid::PRESETS[1]);
        Self::holding(draft, blank)
    }

    pub fn holding(draft: Draft, form: PhotoForm) -> Self {
        Self {
            first: StoredValue::new(form.clone()),
            draft: RwSignal::new(draft),
            crop: RwSignal::new(form.crop),
            kind: RwSignal::new(if form.cells.is_some() { Kind::Nonogram } else { Kind::Photo }),
            grid: RwSignal::new(form.grid),
            sketch: Sketch::new(form.cells),
            title: RwSignal::new(form.title),
            place: RwSignal::new(form.place),
            prompt: RwSignal::new(form.prompt),
            aliases: Tags::of(form.aliases),
            carried_over: StoredValue::default(),
            decoys: Tags::of(form.decoys),
        }
    }

    pub fn change_photo(self, draft: Draft) {
        self.carried_over.set_value(Some((self.place.get_untracked(), self.aliases.added.get_untracked())));
        self.forget_suggestions();
        self.sketch.start_over();
        self.draft.set(draft);
        self.crop.set(Crop::WHOLE);
    }

    /// Another photo would throw it away.
    pub fn has_handmade_board(self) -> bool {
        self.kind.get() == Kind::Nonogram && self.sketch.is_handmade.get()
    }

    pub fn is_changed(self) -> bool {
        self.filled() != *self.first.read_value()
    }

    /// Waits for a rendering that is still to come.
    pub async fn finished(self) -> Result<PhotoForm, Fault> {
        if self.kind.try_get_untracked().ok_or(Fault::Gone)? == Kind::Nonogram {
            self.sketch.settle(&self.draft.get_untracked(), self.crop.get_untracked()).await?;
            self.sketch.cells.get_untracked().ok_or(Fault::NothingDrawn)?;
        }
        Ok(self.filled())
    }

    fn filled(self) -> PhotoForm {
        PhotoForm {
            picture: self.draft.read_untracked().picture.clone(),
            crop: self.crop.get_untracked(),
            grid: self.grid.get_untracked(),
            cells: self.sketch.cells.get_untracked().filter(|_| self.kind.get_untracked() == Kind::Nonogram),
            title: self.title.get_untracked(),
            place: self.place.get_untracked(),
            prompt: self.prompt.get_untracked(),
            aliases: self.aliases.all(),
            decoys: self.decoys.all(),
            replaces: self.first.read_value().replaces.clone(),
        }
    }
}

#[component]
pub fn FormFields(form: Form) -> impl IntoView {
    let options = games::KINDS.map(|kind| (kind, games::words(kind).name.into())).into();
    view! {
        <Segments label=editor::GAME options value=form.kind on_change=move |kind| form.kind.set(kind) />
        {move || games::fields(form.kind.get(), form)}
        <PlaceFields form />
        <Fold label=create::MORE>
            <div class="stack">
                <Field label=create::NAME value=form.title note=create::NAME_NOTE />
                <Field label=create::PROMPT value=form.prompt example=create::PROMPT_EXAMPLE />
                <Chips label=create::DECOYS example=create::DECOYS_EXAMPLE tags=form.decoys />
            </div>
        </Fold>
    }
}
