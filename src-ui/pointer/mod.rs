//! Forwards every pointer's events to a board. Which of them matter is for the board to say.

pub mod beside_palm;

use jogak_input::{CameraMove, Input, Palms, Point, Pointer, PointerEvent, PointerKind, PointerType};
use leptos::{ev, html::Div, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::widgets::{closest, double_press, intercept, listen};

/// Pixels of wheel travel that double the zoom. A trackpad's pinch reports far smaller steps.
const WHEEL_DOUBLING: f64 = 400.0;
const PINCH_DOUBLING: f64 = 70.0;
const PIXELS_A_WHEEL_LINE: f64 = 33.0;

#[wasm_bindgen]
extern "C" {
    /// web-sys rounds an event's position to whole pixels.
    type ExactPosition;

    #[wasm_bindgen(method, getter = clientX)]
    fn x(event: &ExactPosition) -> f64;

    #[wasm_bindgen(method, getter = clientY)]
    fn y(event: &ExactPosition) -> f64;
}

/// Listens on the window, because a pointer's capture is lost too easily to rely on. Positions are from the
/// top left of `stage`.
pub fn forward(stage: NodeRef<Div>, send: impl Fn(Input) + Copy + 'static) {
    let (palms, covered_touches) = (StoredValue::new(Palms::default()), StoredValue::new(Vec::<i32>::new()));
    listen_to_pointers(move |kind, event| {
        let id = event.pointer_id();
        if kind != PointerKind::Move {
            covered_touches.try_update_value(|touches| touches.retain(|&touch| touch != id));
        } else if covered_touches.try_with_value(|touches| touches.contains(&id)) == Some(true) {
            return;
        }
        // A press on a sheet, a toast or the like must not reach the board under it.
        let is_over_stage =
            |cover: Element| !stage.try_get_untracked().flatten().is_some_and(|stage| cover.contains(Some(&stage)));
        let is_covered = || {
            closest(event, "dialog, .toast, [data-covers]").is_some_and(is_over_stage)
                || double_press::is_second_press(event)
        };
        if kind == PointerKind::Down && is_covered() {
            covered_touches.try_update_value(|touches| touches.extend((event.pointer_type() == "touch").then_some(id)));
            send(Input::Reset);
        } else if let Some(at) = position(stage, event) {
            let heard = palms.try_update_value(|palms| palms.sift(translate(kind, event, at), event.width().into()));
            heard.into_iter().flatten().map(Input::Pointer).for_each(send);
        }
    });
    let report_if_last = move |event: ev::TouchEvent| {
        if event.touches().length() == 0 {
            send(Input::Lifted);
        }
    };
    listen(ev::touchend, report_if_last);
    listen(ev::touchcancel, report_if_last);
    listen(ev::blur, move |_| send(Input::Reset));
    keep_touches_from_browser(stage);
}

/// A sideways turn, or one with Shift, pans. Any other zooms.
pub fn turn_wheel(stage: NodeRef<Div>, event: &ev::WheelEvent) -> Option<Input> {
    event.prevent_default();
    let unit = if event.delta_mode() == ev::WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_A_WHEEL_LINE };
    let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
    Some(Input::Steer(if event.shift_key() || across.abs() > down.abs() {
        CameraMove::pan(Point { x: -across, y: -down })
    } else {
        let doubling = if event.ctrl_key() { PINCH_DOUBLING } else { WHEEL_DOUBLING };
        CameraMove::zoom((-down / doubling).clamp(-0.5, 0.5).exp2(), position(stage, event)?)
    }))
}

/// `touch-action` is not enough. Chromium still starts a fling, which swallows the next tap, and iOS gives quick
/// Pencil strokes to Scribble. And once a palm beside the stage starts a scroll, even of nothing, no touch has
/// pointer events until all have lifted.
fn keep_touches_from_browser(stage: NodeRef<Div>) {
    let is_on_stage = move |event: &ev::Event| {
        let stage = stage.try_get_untracked().flatten();
        stage.is_some_and(|stage| stage.contains(closest(event, "*").as_deref()))
    };
    let prevent_if = |holds: bool, event: &ev::Event| {
        if holds && event.cancelable() {
            event.prevent_default();
        }
    };
    intercept(ev::touchstart, move |event| prevent_if(is_on_stage(&event), &event));
    intercept(ev::touchmove, move |event| prevent_if(is_on_stage(&event) || !has_use_for_slide(&event), &event));
    // A context menu would swallow the pointer's `up`.
    intercept(ev::contextmenu, move |event| prevent_if(is_on_stage(&event), &event));
}

/// Whether the touch is on a slider, a field or something that can scroll.
fn has_use_for_slide(event: &ev::Event) -> bool {
    let scrolls = |element: Element| {
        let overflow = || window().get_computed_style(&element).ok()??.get_property_value("overflow").ok();
        (element.scroll_height() > element.client_height() || element.scroll_width() > element.client_width())
            && (element.parent_element().is_none() || overflow().is_some_and(|overflow| overflow.contains("auto")))
    };
    // Measuring forces a layout, and another stage has no use for the browser's slide either.
    closest(event, "[role=application]").is_none()
        && (closest(event, "input").is_some()
            || std::iter::successors(closest(event, "*"), |at| at.parent_element()).any(scrolls))
}

fn listen_to_pointers(handle: impl Fn(PointerKind, &ev::PointerEvent) + Copy + 'static) {
    listen(ev::pointerdown, move |event| handle(PointerKind::Down, &event));
    listen(ev::pointermove, move |event| handle(PointerKind::Move, &event));
    listen(ev::pointerup, move |event| handle(PointerKind::Up, &event));
    listen(ev::pointercancel, move |event| handle(PointerKind::Cancel, &event));
}

fn position(stage: NodeRef<Div>, event: &ev::MouseEvent) -> Option<Point> {
    let stage = stage.try_get_untracked()??.get_bounding_client_rect();
    Some(position_in_window(event) - Point { x: stage.left(), y: stage.top() })
}

fn position_in_window(event: &ev::MouseEvent) -> Point {
    let event: &ExactPosition = event.unchecked_ref();
    Point { x: event.x(), y: event.y() }
}

fn translate(kind: PointerKind, event: &ev::PointerEvent, at: Point) -> PointerEvent {
    let device = match event.pointer_type().as_str() {
        "touch" => PointerType::Touch,
        "pen" => PointerType::Pen,
        _ => PointerType::Mouse,
    };
    let pointer = Pointer { id: event.pointer_id().into(), device };
    PointerEvent { kind, pointer, primary: event.is_primary(), buttons: event.buttons(), at, t: event.time_stamp() }
}
