use leptos::prelude::*;

use crate::{settings::Preferences, text::nonogram, widgets::Switch};

#[component]
pub fn Switches() -> impl IntoView {
    let preferences = Preferences::get();
    view! {
        <Switch
            label=nonogram::AUTO_CROSS
            on=Signal::derive(move || preferences.read(|settings| settings.auto_cross))
            on_change=move |on| preferences.change(|settings| settings.auto_cross = on)
        />
        <Switch
            label=nonogram::PATTERNS
            on=Signal::derive(move || preferences.read(|settings| settings.patterns))
            on_change=move |on| preferences.change(|settings| settings.patterns = on)
        />
    }
}
