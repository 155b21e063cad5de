//! The photo under its frame: drag to move it, pinch or scroll to zoom.

use jogak_api::Draft;
use jogak_play::Point;
use jogak_tiles::Crop;
use leptos::{ev, html::Div, prelude::*};

use crate::{
    backend::Backend,
    text::create,
    widgets::{Icon, IconButton},
};

/// Width over height. `None` is the photo's own.
const SHAPES: [Option<f64>; 4] = [None, Some(1.0), Some(4.0 / 3.0), Some(3.0 / 4.0)];
const TAP_SLOP: f64 = 8.0;
const KEY_STEP: f64 = 0.05;
const WHEEL_DOUBLING: f64 = 500.0;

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
    let fingers = StoredValue::new(Vec::<(i32, Point)>::new());
    // `None` once a second finger has landed, so the end of a pinch is no tap.
    let landed_at = StoredValue::new(None::<Point>);
    let at = |event: &ev::PointerEvent| Point { x: event.client_x().into(), y: event.client_y().into() };
    let land = move |event: ev::PointerEvent| {
        frame.get_untracked().map(|frame| frame.set_pointer_capture(event.pointer_id()));
        landed_at.set_value(event.is_primary().then_some(at(&event)));
        // A new primary finger means that any other is gone, whether or not it was seen to lift.
        fingers.write_value().retain(|_| !event.is_primary());
        fingers.write_value().push((event.pointer_id(), at(&event)));
    };
    let lift = move |event: ev::PointerEvent| fingers.write_value().retain(|&(id, _)| id != event.pointer_id());
    let end = move |event: ev::PointerEvent| {
        let landed = landed_at.get_value().filter(|_| fingers.read_value().len() == 1);
        let is_tap = landed.is_some_and(|landed| (at(&event) - landed).length() < TAP_SLOP);
        if let (true, Some(on_tap), Some(frame)) = (is_tap, on_tap, frame.get_untracked()) {
            let (Point { x, y }, frame) = (at(&event), frame.get_bounding_client_rect());
            on_tap.run(
                [(x - frame.left()) / frame.width(), (y - frame.top()) / frame.height()].map(|share| share as f32),
            );
        }
        lift(event);
    };
    let slide = move |event: ev::PointerEvent| {
        let (mut fingers, size) = (fingers.write_value(), frame.get_untracked()?.get_bounding_client_rect());
        let index = fingers.iter().position(|&(id, _)| id == event.pointer_id()).filter(|_| event.buttons() != 0)?;
        let (from, to) = (std::mem::replace(&mut fingers[index].1, at(&event)), at(&event));
        let other = fingers.get(usize::from(index == 0)).map(|&(_, other)| other);
        let spread = other.map_or(1.0, |other| (to - other).length().max(1.0) / (from - other).length().max(1.0));
        let (by, count) = (from - to, fingers.len() as f64);
        change(&|crop| {
            crop.zoomed_to(crop.zoom() * spread).moved(by.x / size.width() / count, by.y / size.height() / count)
        });
        Some(())
    };
    let wheel = move |event: ev::WheelEvent| {
        event.prevent_default();
        change(&|crop| crop.zoomed_to(crop.zoom() * (-event.delta_y() / WHEEL_DOUBLING).exp2()));
    };
    let key = move |event: ev::KeyboardEvent| {
        if let Some((right, down)) = crate::play::key(&event).and_then(|key| key.direction()) {
            event.prevent_default();
            change(&|crop| crop.moved(f64::from(right) * KEY_STEP, f64::from(down) * KEY_STEP));
        }
    };
    let shape = StoredValue::new(0);
    let next_shape = move || {
        shape.update_value(|index| *index = (*index + 1) % SHAPES.len());
        change(&|crop| crop.shaped(SHAPES[shape.get_value()].unwrap_or(crop.turned_aspect(aspect)), aspect));
    };
    // The photo is drawn as a square and stretched back, so a turn needs no other change.
    let view_box = move || {
        crop.with(|crop| [crop.x, crop.y, crop.width, crop.height].map(|part| (part * 1e3).to_string()).join(" "))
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
            on:pointerdown=land
            on:pointermove=move |event| _ = slide(event)
            on:pointerup=end
            on:pointercancel=lift
            on:wheel=wheel
            on:keydown=key
        >
            <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">
                <image
                    href=Backend.url(&draft.picture)
                    width="1000"
                    height="1000"
                    preserveAspectRatio="none"
                    transform=move || format!("rotate({} 500 500)", u32::from(crop.get().turns) * 90)
                />
            </svg>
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
            <IconButton label=create::SHAPE icon="crop" on_press=next_shape />
            <IconButton label=create::ROTATE icon="rotate-cw" on_press=move || change(&Crop::turned) />
        </div>
    }
}
