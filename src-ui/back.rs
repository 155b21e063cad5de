//! Android's back button: it closes the sheet on top, or else leaves the screen.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::{app::Nav, widgets::listen};

/// The shell raises this on the window, and leaves the app unless it is cancelled.
const BACK: &str = "jogak-back";

pub fn follow(nav: Nav) {
    listen(ev::Custom::<ev::Event>::new(BACK), move |event| {
        if top_sheet().inspect(HtmlDialogElement::close).is_some() || press_back_button().is_some() || nav.back() {
            event.prevent_default();
        }
    });
}

/// A screen that may hold unsaved work has one, which asks first.
fn press_back_button() -> Option<()> {
    document().query_selector("[data-back]").ok()??.dyn_ref().map(HtmlElement::click)
}

/// A sheet that another one opens comes later in the document.
fn top_sheet() -> Option<HtmlDialogElement> {
    let sheets = document().query_selector_all("dialog[open]").ok()?;
    sheets.item(sheets.length().checked_sub(1)?)?.dyn_into().ok()
}
