use jogak_api::{Draft, Fault, PhotoForm};
use jogak_input::Crop;
use jogak_puzzle::games::Kind;
use jogak_question::Ask;
use jogak_swap_puzzle::Grid;
use leptos::prelude::*;

use super::place::PlaceForm;
use crate::games::Sketch;

/// One photo and what its maker has typed for it. The typing outlives a change of photo.
#[derive(Clone, Copy)]
pub struct Form {
    pub draft: RwSignal<Draft>,
    pub crop: RwSignal<Crop>,
    pub kind: RwSignal<Kind>,
    pub grid: RwSignal<Grid>,
    pub sketch: Sketch,
    pub(super) place: PlaceForm,
    pub(super) title: RwSignal<String>,
    pub(super) caption: RwSignal<String>,
    /// It keeps its own settings, whatever the set's are.
    pub(super) is_exception: RwSignal<bool>,
    first: StoredValue<PhotoForm>,
}

/// What a set's rounds have in common.
#[derive(Clone, Copy, PartialEq)]
pub struct RoundSettings {
    pub kind: Kind,
    pub grid: Grid,
    pub ask: Ask,
}

impl Default for RoundSettings {
    fn default() -> Self {
        Self { kind: Kind::Photo, grid: Grid::PRESETS[1], ask: Ask::Typed }
    }
}

impl Form {
    /// With the place that its GPS suggests.
    pub fn new(draft: Draft) -> Self {
        let form = Self::holding(draft.clone(), PhotoForm::blank(draft.picture, RoundSettings::default().grid));
        form.place.locate(&draft.whereabouts);
        form.first.set_value(form.filled());
        form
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
            caption: RwSignal::new(form.caption),
            place: PlaceForm::new(form.question),
            is_exception: RwSignal::default(),
        }
    }

    pub fn change_photo(self, draft: Draft) {
        self.place.locate(&draft.whereabouts);
        self.sketch.start_over();
        self.draft.set(draft);
        self.crop.set(Crop::WHOLE);
    }

    pub fn settings(self) -> RoundSettings {
        RoundSettings { kind: self.kind.get(), grid: self.grid.get(), ask: self.place.ask.get() }
    }

    pub fn apply(self, RoundSettings { kind, grid, ask }: RoundSettings) {
        self.kind.maybe_update(|own| std::mem::replace(own, kind) != kind);
        self.grid.maybe_update(|own| std::mem::replace(own, grid) != grid);
        self.place.ask.maybe_update(|own| std::mem::replace(own, ask) != ask);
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

    pub fn filled(self) -> PhotoForm {
        untrack(|| PhotoForm {
            picture: self.draft.read().picture.clone(),
            crop: if self.kind.get() == Kind::Nonogram { self.sketch.framed(self.crop.get()) } else { self.crop.get() },
            grid: self.grid.get(),
            cells: self.sketch.cells.get().filter(|_| self.kind.get() == Kind::Nonogram),
            title: self.title.get(),
            caption: self.caption.get(),
            question: self.place.filled(),
            replaces: self.first.read_value().replaces.clone(),
        })
    }
}
