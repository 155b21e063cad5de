//! What the browser changes by itself.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use crate::{appearance::THEME, lasting::lasting};

/// Calls `measure` once the element is there, and whenever its size changes.
pub fn on_resize(node: NodeRef<Div>, measure: impl Fn() + Copy + 'static) {
    let callback = Closure::<dyn Fn()>::new(measure).into_js_value();
    let Ok(observer) = ResizeObserver::new(callback.unchecked_ref()) else { return };
    let observer = StoredValue::new_local(observer);
    Effect::new(move |_| {
        if let Some(element) = node.get() {
            observer.read_value().observe(&element);
            // The observer speaks only after a frame, which would then be drawn without the board.
            measure();
        }
    });
    on_cleanup(move || observer.read_value().disconnect());
}

/// Gives the value of a CSS property of the body.
type StyleLookup<'a> = &'a dyn Fn(&str) -> String;

/// For a canvas, which knows no CSS. `read` is called at first, and at each change of theme.
pub fn themed<T: Send + Sync + 'static>(read: fn(StyleLookup) -> T) -> RwSignal<T> {
    let read = move || {
        let style = document().body().and_then(|body| window().get_computed_style(&body).ok()?);
        read(&|name| style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default())
    };
    let theme = RwSignal::new(read());
    Effect::watch(|| lasting(&*THEME).track(), move |_, _, _| theme.set(read()), false);
    if let Ok(Some(query)) = window().match_media("(prefers-color-scheme: dark)") {
        let on_change = Closure::<dyn Fn()>::new(move || theme.set(read()));
        query.set_onchange(Some(on_change.as_ref().unchecked_ref()));
        let watch = StoredValue::new_local((query, on_change));
        on_cleanup(move || watch.read_value().0.set_onchange(None));
    }
    theme
}

pub fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .is_ok_and(|query| query.is_some_and(|query| query.matches()))
}
