//! Browsers make no click of a tap while another touch is down, so a resting palm would disable every button.

use jogak_input::{PointerKind, Touches};
use leptos::{ev, prelude::*};
use web_sys::{MouseEvent, MouseEventInit};

use super::{listen_to_pointers, position_in_window, translate};
use crate::widgets::{closest, intercept};

/// Once for the page.
pub fn make_clicks() {
    let (touches, has_clicked) = (StoredValue::new(Touches::default()), StoredValue::new(false));
    listen_to_pointers(move |kind, event| {
        let touch = translate(kind, event, position_in_window(event));
        let is_tap = kind == PointerKind::Up && touches.read_value().is_tap_beside_palm(&touch);
        touches.write_value().follow(&touch, false);
        has_clicked.set_value(is_tap && click(event).is_some());
    });
    // In case a browser does click.
    intercept(ev::touchend, move |event| {
        if has_clicked.get_value() && event.cancelable() {
            event.prevent_default();
        }
    });
}

fn click(up: &ev::PointerEvent) -> Option<bool> {
    let (control, init) = (closest(up, "button:enabled, summary")?, MouseEventInit::new());
    init.set_bubbles(true);
    init.set_cancelable(true);
    init.set_detail(1);
    init.set_client_x(up.client_x());
    init.set_client_y(up.client_y());
    control.dispatch_event(MouseEvent::new_with_mouse_event_init_dict("click", &init).ok()?.as_ref()).ok()
}
