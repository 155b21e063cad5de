//! The photo under its frame: drag to move it, pinch or scroll to zoom.

use jogak_api::Draft;
use jogak_input::{Crop, CropController, Input, Size};
use jogak_puzzle::PictureId;
use leptos::{ev, html::Div, prelude::*};

use crate::{
    backend::Backend,
    pointer,
    text::create,
    widgets::{Icon, IconButton},
};

/// Width over height. `None` is the photo's own.
const SHAPES: [Option<f64>; 4] = [None, Some(1.0), Some(4.0 / 3.0), Some(3.0 / 4.0)];

/// `children` are laid over the cropped photo. A tap is given across and down it, from 0 to 1.
#[component]
pub fn Cropper(
    draft: Draft,
    crop: RwSignal<Crop>,
    /// A CSS length.
    max_height: &'static str,
    #[prop(optional, into)] on_tap: Option<Callback<[f32; 2]>>,
    children: Children,
) -> impl IntoView {
    let (frame, aspect) = (NodeRef::<Div>::new(), draft.aspect);
    let change = move |change: &dyn Fn(Crop) -> Crop| crop.set(change(crop.get_untracked()));
    let controller = StoredValue::new(CropController::default());
    let send = move |input: Input| {
        let (area, mut moved) = (frame.try_get_untracked()??.get_bounding_client_rect(), crop.get_untracked());
        let size = Size { width: area.width(), height: area.height() };
        let tap = controller.write_value().handle(&input, size, &mut moved);
        crop.maybe_update(|crop| std::mem::replace(crop, moved) != moved);
        on_tap?.try_run(tap?)
    };
    pointer::forward(frame, move |input| _ = send(input));
    let key = move |event: ev::KeyboardEvent| {
        if let Some(arrow) = crate::play::key(&event).filter(|key| key.direction().is_some()) {
            event.prevent_default();
            send(Input::Key(arrow));
        }
    };
    let shape = StoredValue::new(0);
    let next_shape = move || {
        shape.update_value(|index| *index = (*index + 1) % SHAPES.len());
        change(&|crop| crop.shaped(SHAPES[shape.get_value()].unwrap_or(crop.turned_aspect(aspect)), aspect));
    };
    view! {
        <div
            node_ref=frame
            class="preview"
            role="application"
            tabindex="0"
            aria-label=create::CROP.live()
            style:width=move || format!("min(100%, {max_height} * {})", crop.get().aspect(aspect))
            style:aspect-ratio=move || crop.get().aspect(aspect).to_string()
            on:wheel=move |event| _ = pointer::turn_wheel(frame, &event).and_then(send)
            on:keydown=key
        >
            <CroppedPhoto picture=draft.picture crop />
            {children()}
        </div>
        <div class="crop-tools">
            <Icon name="zoom-in" />
            <input
                type="range"
                min="1"
                max=Crop::MAX_ZOOM.to_string()
                step="0.05"
                aria-label=create::ZOOM.live()
                prop:value=move || crop.get().zoom()
                on:input:target=move |event| change(&|crop| crop.zoomed_to(event.target().value_as_number()))
            />
            <IconButton label=create::SHAPE icon="crop" repeats=true on_press=next_shape />
            <IconButton label=create::ROTATE icon="rotate-cw" repeats=true on_press=move || change(&Crop::turned) />
        </div>
    }
}

/// It fills whatever box it is given.
#[component]
pub fn CroppedPhoto(picture: PictureId, #[prop(into)] crop: Signal<Crop>) -> impl IntoView {
    // The photo is drawn as a square and stretched back, so a turn needs no other change.
    let view_box = move || {
        crop.with(|crop| [crop.x, crop.y, crop.width, crop.height].map(|part| (part * 1e3).to_string()).join(" "))
    };
    view! {
        <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">
            <image
                href=Backend.url(&picture)
                width="1000"
                height="1000"
                preserveAspectRatio="none"
                transform=move || format!("rotate({} 500 500)", u32::from(crop.get().turns) * 90)
            />
        </svg>
    }
}
