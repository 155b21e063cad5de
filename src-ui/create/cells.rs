//! Turning a photo into a nonogram: the renderings, live, and what steers them.

use jogak_api::{Client, Draft, Fault, Picture};
use jogak_maker::{Options, Rendering, Size};
use jogak_nonogram::Board;
use jogak_tiles::Crop;
use leptos::prelude::*;

use super::{cropper::Cropper, form::Form};
use crate::{
    backend::Backend,
    text::editor,
    widgets::{Button, Pixels, Problem, Slider, latest},
};

const FIRST_SIDE: usize = 30;

type Request = (Picture, Crop, Size, Options);

/// What the host has chosen for a photo's nonogram.
#[derive(Clone, Copy)]
pub struct Sketch {
    /// The solution: a rendering, perhaps touched up since.
    pub cells: RwSignal<Option<Board>>,
    pub is_touching_up: RwSignal<bool>,
    long_side: RwSignal<f64>,
    weight: RwSignal<f64>,
    /// With the crop in which it was tapped.
    subject: RwSignal<Option<(Crop, [f32; 2])>>,
    style: RwSignal<usize>,
    /// What `cells` was rendered for. They stand until that changes.
    source: StoredValue<Option<Request>>,
}

impl Sketch {
    pub fn new(cells: Option<Board>) -> Self {
        let long_side = cells.as_ref().map_or(FIRST_SIDE, |cells| cells.width().max(cells.height()));
        Self {
            cells: RwSignal::new(cells),
            is_touching_up: RwSignal::default(),
            long_side: RwSignal::new(long_side as f64),
            weight: RwSignal::default(),
            subject: RwSignal::default(),
            style: RwSignal::default(),
            source: StoredValue::default(),
        }
    }

    fn tap(self, crop: Crop) -> Option<[f32; 2]> {
        self.subject.get().filter(|(tapped_in, _)| *tapped_in == crop).map(|(_, at)| at)
    }

    fn request(self, draft: &Draft, crop: Crop) -> Option<Request> {
        let aspect = crop.aspect(draft.aspect);
        let side = |share: f64| {
            ((self.long_side.get() * share.min(1.0)).round() as usize).clamp(Size::MIN_SIDE, Size::MAX_SIDE)
        };
        let options = Options { subject: self.tap(crop), weight: self.weight.get() as f32 };
        Some((draft.picture.clone(), crop, Size::new(side(aspect), side(1.0 / aspect)).ok()?, options))
    }

    fn adopt(self, request: Request, renderings: &[Rendering]) {
        let is_first = self.source.read_value().is_none();
        let is_news = self.source.write_value().replace(request.clone()) != Some(request);
        if is_news && !(is_first && self.cells.read_untracked().is_some()) {
            let chosen = renderings.get(self.style.get_untracked()).or(renderings.first());
            self.cells.set(chosen.map(|rendering| rendering.board.clone()));
        }
    }
}

#[component]
pub fn CellsPreview(draft: Draft, form: Form) -> impl IntoView {
    let (Form { crop, sketch, .. }, photo) = (form, draft.clone());
    let rendered = latest(
        move || sketch.request(&photo, crop.get()),
        |request| async move {
            let (picture, crop, size, options) = request.clone()?;
            request.zip(Some(Backend.render(picture, crop, size, options).await))
        },
    );
    let renderings = Memo::new(move |_| rendered.get().flatten().and_then(|(_, reply)| reply.ok()).unwrap_or_default());
    let fault: Memo<Option<Fault>> = Memo::new(move |_| rendered.get()??.1.err());
    Effect::new(move |_| {
        rendered.get().flatten().map(|(request, _)| sketch.adopt(request, &renderings.read_untracked()))
    });

    let style = move |(index, Rendering { board, .. }): (usize, Rendering)| {
        let cells = StoredValue::new(board.clone());
        let choose = move |_| {
            sketch.style.set(index);
            sketch.cells.set(Some(cells.get_value()));
        };
        view! {
            <button
                type="button"
                aria-label=move || editor::RENDERING.of(index + 1)
                aria-pressed=move || (sketch.cells.read().as_ref() == Some(&*cells.read_value())).to_string()
                on:click=choose
            >
                <Pixels board />
            </button>
        }
    };
    let pin = move || {
        let [left, top] = sketch.tap(crop.get())?.map(|share| format!("{}%", share * 100.0));
        Some(view! { <div><span class="subject-pin" style:left=left style:top=top></span></div> })
    };
    view! {
        <div class="sketch">
            <div class="stack">
                <Cropper
                    draft
                    crop
                    max_height="var(--sketch-height)"
                    on_tap=move |at| sketch.subject.set(Some((crop.get_untracked(), at)))
                >
                    {pin}
                </Cropper>
            </div>
            <div class="sketch-paper" role="img" aria-label=editor::PREVIEW.live()>
                {move || sketch.cells.get().map(|board| view! { <Pixels board /> })}
            </div>
        </div>
        <Problem fault />
        <div class="styles">{move || renderings.get().into_iter().enumerate().map(style).collect_view()}</div>
        <p class="note">{editor::TAP_SUBJECT.live()}</p>
    }
}

#[component]
pub fn CellChoice(sketch: Sketch) -> impl IntoView {
    let size = move || sketch.cells.read().as_ref().map(|cells| format!("{}×{}", cells.width(), cells.height()));
    let disabled = Signal::derive(move || sketch.cells.read().is_none());
    view! {
        <Slider label=editor::SIZE range=(Size::MIN_SIDE as f64, Size::MAX_SIDE as f64) step=1.0 value=sketch.long_side>
            {size}
        </Slider>
        <Slider label=editor::WEIGHT range=(-1.0, 1.0) step=0.1 value=sketch.weight />
        <Button label=editor::TOUCH_UP icon="pencil" disabled on_press=move || sketch.is_touching_up.set(true) />
    }
}
