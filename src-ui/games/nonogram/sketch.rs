use jogak_api::{Client, Draft, Fault};
use jogak_input::Crop;
use jogak_nonogram::Board;
use jogak_nonogram_maker::{Options, Rendering, Size};
use jogak_puzzle::PictureId;
use leptos::prelude::*;

use crate::backend::Backend;

const FIRST_SIDE: usize = 30;
pub(super) const COLOURS: (f64, f64) = (3.0, 6.0);
const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

type Request = (PictureId, Crop, Size, Options);

/// What the maker has chosen for a photo's nonogram.
#[derive(Clone, Copy)]
pub struct Sketch {
    /// The solution: a rendering, perhaps touched up since.
    pub cells: RwSignal<Option<Board>>,
    /// The cells were touched up, or are those of a kept puzzle. No rendering replaces them.
    pub is_handmade: RwSignal<bool>,
    pub is_touching_up: RwSignal<bool>,
    pub(super) is_coloured: RwSignal<bool>,
    /// The most, if it is.
    pub(super) colours: RwSignal<f64>,
    pub(super) long_side: RwSignal<f64>,
    pub(super) weight: RwSignal<f64>,
    /// With the crop in which it was tapped.
    pub(super) subject: RwSignal<Option<(Crop, [f32; 2])>>,
    pub(super) renderings: RwSignal<Vec<Rendering>>,
    pub(super) style: RwSignal<usize>,
    /// The part of the crop that `cells` show.
    frame: RwSignal<[f32; 4]>,
    /// What `cells` was rendered for. They stand until that changes.
    source: StoredValue<Option<Request>>,
}

impl Sketch {
    pub fn new(cells: Option<Board>) -> Self {
        let long_side = cells.as_ref().map_or(FIRST_SIDE, |cells| cells.width().max(cells.height()));
        Self {
            is_coloured: RwSignal::new(cells.as_ref().is_none_or(|cells| !cells.palette().is_plain())),
            colours: RwSignal::new(COLOURS.1),
            frame: RwSignal::new(WHOLE),
            is_handmade: RwSignal::new(cells.is_some()),
            cells: RwSignal::new(cells),
            is_touching_up: RwSignal::default(),
            long_side: RwSignal::new(long_side as f64),
            weight: RwSignal::default(),
            subject: RwSignal::default(),
            renderings: RwSignal::default(),
            style: RwSignal::default(),
            source: StoredValue::default(),
        }
    }

    pub fn start_over(self) {
        self.source.set_value(None);
        self.is_handmade.set(false);
    }

    /// A rendering may close in on its subject, and the photo that it fades into has to do the same.
    pub fn framed(self, crop: Crop) -> Crop {
        crop.part(self.frame.get().map(f64::from))
    }

    /// Waits until the cells are those of the photo as it is cropped now.
    pub async fn settle(self, draft: &Draft, crop: Crop) -> Result<(), Fault> {
        let request = untrack(|| self.request(draft, crop)).filter(|request| self.is_behind(request));
        if let Some(request) = request {
            let (picture, crop, size, options) = request.clone();
            let renderings = Backend.render(picture, crop, size, options).await?;
            if self.cells.is_disposed() {
                return Err(Fault::Gone);
            }
            self.adopt(request, &renderings);
        }
        Ok(())
    }

    pub(super) fn tap(self, crop: Crop) -> Option<[f32; 2]> {
        self.subject.get().filter(|(tapped_in, _)| *tapped_in == crop).map(|(_, at)| at)
    }

    pub(super) fn request(self, draft: &Draft, crop: Crop) -> Option<Request> {
        let aspect = crop.aspect(draft.aspect);
        let side = |share: f64| {
            ((self.long_side.get() * share.min(1.0)).round() as usize).clamp(Size::MIN_SIDE, Size::MAX_SIDE)
        };
        let colours = if self.is_coloured.get() { self.colours.get() as usize } else { 1 };
        let options = Options { subject: self.tap(crop), weight: self.weight.get() as f32, colours, closes_in: true };
        Some((draft.picture.clone(), crop, Size::new(side(aspect), side(1.0 / aspect)).ok()?, options))
    }

    pub(super) fn adopt(self, request: Request, renderings: &[Rendering]) {
        if self.is_behind(&request) {
            self.source.set_value(Some(request));
            self.choose(renderings.get(self.style.get_untracked()).or(renderings.first()));
        }
    }

    pub(super) fn choose(self, rendering: Option<&Rendering>) {
        self.cells.set(rendering.map(|rendering| rendering.board.clone()));
        self.frame.set(rendering.map_or(WHOLE, |rendering| rendering.frame));
    }

    fn is_behind(self, request: &Request) -> bool {
        !self.is_handmade.get_untracked() && self.source.read_value().as_ref() != Some(request)
    }
}
