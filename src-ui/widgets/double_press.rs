//! Two quick presses count as one, on every control but those marked `data-repeats`.
//!
//! The second may land on the same control, or on whatever the first has put under the finger.

use std::cell::RefCell;

use jogak_input::Point;
use leptos::ev;
use web_sys::{Element, Event};

use super::listen::{closest, intercept};

/// Longer than a system's double click, for slower hands.
const DOUBLE_MS: f64 = 600.0;
const SAME_SPOT_PIXELS: f64 = 24.0;
const CONTROLS: &str = "button, summary, .sheet-outside";

struct Press {
    control: Element,
    /// `None` for a key.
    at: Option<Point>,
    t: f64,
}

thread_local! {
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
}

/// Once for the page.
pub fn guard() {
    intercept(ev::click, |event| {
        let at = (event.detail() > 0).then(|| position(&event));
        if closest(&event, CONTROLS).is_some_and(|control| !admit(control, at, &event)) {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    // A held Enter clicks over and over.
    intercept(ev::keydown, |event| {
        if event.repeat() && event.key() == "Enter" && closest(&event, "[data-repeats]").is_none() {
            event.prevent_default();
        }
    });
    intercept(ev::input, |_| LAST.set(None));
}

/// Whether an Enter in a field counts.
pub(super) fn admit_enter(event: &ev::KeyboardEvent) -> bool {
    !event.repeat() && closest(event, "input").is_some_and(|field| admit(field, None, event))
}

/// Whether a pointer that lands is the second half of a double press, which a board must not take either.
pub fn is_second_press(down: &ev::MouseEvent) -> bool {
    follows_last(None, Some(position(down)), down)
}

fn admit(control: Element, at: Option<Point>, event: &Event) -> bool {
    let counts = !follows_last(Some(&control), at, event);
    if counts {
        LAST.set((!control.has_attribute("data-repeats")).then(|| Press { control, at, t: event.time_stamp() }));
    }
    counts
}

fn follows_last(control: Option<&Element>, at: Option<Point>, event: &Event) -> bool {
    LAST.with_borrow(|last| {
        last.as_ref().filter(|last| event.time_stamp() - last.t < DOUBLE_MS).is_some_and(|last| {
            let is_near = at.zip(last.at).is_some_and(|(at, last)| (at - last).length() < SAME_SPOT_PIXELS);
            is_near || control == Some(&last.control)
        })
    })
}

fn position(event: &ev::MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}
