//! Turning a photo into a nonogram: the renderings, live, and what steers them.

use jogak_api::{Client, Draft, Fault};
use jogak_nonogram_maker::{Rendering, Size};
use leptos::prelude::*;

use super::{Sketch, editor::Editor, sketch::COLOURS};
use crate::{
    backend::Backend,
    create::{CroppedPhoto, Cropper, Form},
    text::{editor, general, nonogram},
    widgets::{Button, ConfirmButton, Pixels, Problem, Segments, Slider, latest},
};

#[component]
pub fn CellsPreview(draft: Draft, form: Form) -> impl IntoView {
    let sketch = form.sketch;
    move || {
        match sketch.is_handmade.get() {
        false => view! { <Renderings draft=draft.clone() form /> }.into_any(),
        true => view! {
            <div class="sketch"><Paper sketch /></div>
            <p class="note">{editor::HANDMADE.live()}</p>
            <ConfirmButton label=editor::RENDER_AGAIN sure=general::SURE icon="rotate-ccw" on_sure=move || sketch.start_over() />
        }
        .into_any(),
    }
    }
}

#[component]
fn Paper(sketch: Sketch) -> impl IntoView {
    view! {
        <div class="sketch-paper" role="img" aria-label=editor::PREVIEW.live()>
            {move || sketch.cells.get().map(|board| view! { <Pixels board /> })}
        </div>
    }
}

#[component]
fn Renderings(draft: Draft, form: Form) -> impl IntoView {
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
    Effect::new(move |_| sketch.renderings.set(renderings.get()));
    Effect::new(move |_| {
        rendered.get().flatten().map(|(request, _)| sketch.adopt(request, &renderings.read_untracked()))
    });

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
            <Paper sketch />
        </div>
        <Problem fault />
        <Styles sketch />
        <p class="note">{editor::TAP_SUBJECT.live()}</p>
    }
}

#[component]
fn Styles(sketch: Sketch) -> impl IntoView {
    let style = move |(index, rendering): (usize, Rendering)| {
        let (board, rendering) = (rendering.board.clone(), StoredValue::new(rendering));
        let choose = move |_| {
            sketch.style.set(index);
            sketch.choose(Some(&rendering.read_value()));
        };
        view! {
            <button
                type="button"
                aria-label=move || editor::RENDERING.of(index + 1)
                aria-pressed=move || (sketch.cells.read().as_ref() == Some(&rendering.read_value().board)).to_string()
                on:click=choose
            >
                <Pixels board />
            </button>
        }
    };
    view! { <div class="styles">{move || sketch.renderings.get().into_iter().enumerate().map(style).collect_view()}</div> }
}

#[component]
pub fn CellChoice(sketch: Sketch) -> impl IntoView {
    let size = move || sketch.cells.read().as_ref().map(|cells| format!("{}×{}", cells.width(), cells.height()));
    let colours = move || sketch.cells.read().as_ref().map(|cells| cells.palette().colours().len());
    let disabled = Signal::derive(move || sketch.cells.read().is_none());
    view! {
        <Show when=move || !sketch.is_handmade.get()>
            <Segments
                label=editor::LOOK
                options=vec![(true, nonogram::COLOUR.into()), (false, nonogram::BLACK_AND_WHITE.into())]
                value=sketch.is_coloured
                on_change=move |is_coloured| sketch.is_coloured.set(is_coloured)
            />
            <div class="sketch-beside-sliders"><Paper sketch /> <Styles sketch /></div>
            <Slider label=editor::SIZE range=(Size::MIN_SIDE as f64, Size::MAX_SIDE as f64) step=1.0 value=sketch.long_side>
                {size}
            </Slider>
            <Show when=move || sketch.is_coloured.get()>
                <Slider label=editor::COLOURS range=COLOURS step=1.0 value=sketch.colours>{colours}</Slider>
            </Show>
            <Slider label=editor::WEIGHT range=(-1.0, 1.0) step=0.1 value=sketch.weight />
        </Show>
        <Button label=editor::TOUCH_UP icon="pencil" disabled on_press=move || sketch.is_touching_up.set(true) />
    }
}

/// Takes the whole screen.
#[component]
pub fn TouchUp(form: Form) -> impl IntoView {
    let Form { sketch, draft, crop, .. } = form;
    let photo = move || view! { <CroppedPhoto picture=draft.read_untracked().picture.clone() crop=untrack(|| sketch.framed(crop.get())) /> };
    let (cells, back) = (RwSignal::new(sketch.cells.get_untracked()?), move || sketch.is_touching_up.set(false));
    let has_work = Signal::derive(move || sketch.cells.get() != Some(cells.get().without_spare_colours()));
    let done = move || {
        if has_work.get_untracked() {
            sketch.is_handmade.set(true);
            sketch.cells.set(Some(cells.get_untracked().without_spare_colours()));
        }
        back();
    };
    Some(view! { <Editor cells has_work photo on_back=back on_done=done /> })
}
