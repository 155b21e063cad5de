use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::AddEventListenerOptions;

/// Listens on the window for as long as the calling component lives.
pub fn listen<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handle);
    on_cleanup(move || listener.remove());
}

/// As [`listen`], but before any element hears of the event, and with the right to prevent even a touch's default.
pub fn intercept<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let (name, options) = (event.name(), AddEventListenerOptions::new());
    options.set_capture(true);
    options.set_passive(false);
    let callback = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handle(event.unchecked_into()));
    let _ = window().add_event_listener_with_callback_and_add_event_listener_options(
        &name,
        callback.as_ref().unchecked_ref(),
        &options,
    );
    let callback = StoredValue::new_local(callback);
    on_cleanup(move || {
        let callback = callback.read_value();
        let _ = window().remove_event_listener_with_callback_and_bool(&name, callback.as_ref().unchecked_ref(), true);
    });
}

/// The event's target, or its nearest ancestor, that matches.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<web_sys::Element> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?
}
