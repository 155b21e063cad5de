//! The theme and the text size, where they do not follow the system.

use std::sync::LazyLock;

use jogak_api::Settings;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CssMediaRule, CssStyleSheet, HtmlElement};

const DARK: &str = "(prefers-color-scheme: dark)";
const LIGHT: &str = "(prefers-color-scheme: light)";

/// Notified when the colours have been chosen anew.
pub static THEME: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// The dark theme's rules are made to hold always or never. So they are written once, and hold before any script runs.
pub fn apply(settings: &Settings) -> Option<()> {
    let (query, scheme) = match settings.is_dark {
        None => (DARK.to_owned(), ""),
        Some(true) => (format!("{DARK}, {LIGHT}"), "dark"),
        Some(false) => (format!("{DARK} and {LIGHT}"), "light"),
    };
    let root: HtmlElement = document().document_element()?.unchecked_into();
    root.set_attribute("data-text", &settings.text_percent.to_string()).ok()?;
    if root.style().get_property_value("color-scheme").ok()? != scheme {
        root.style().set_property("color-scheme", scheme).ok()?;
        let rules = document().style_sheets().item(0)?.unchecked_into::<CssStyleSheet>().css_rules().ok()?;
        let queries =
            (0..rules.length()).filter_map(|index| Some(rules.item(index)?.dyn_into::<CssMediaRule>().ok()?.media()));
        queries.filter(|media| media.media_text().contains(DARK)).for_each(|media| media.set_media_text(&query));
        THEME.notify();
    }
    Some(())
}
