use jogak_play::hint_penalty_ms;
use leptos::prelude::*;

use super::table::Table;
use crate::{text::play, widgets::Icon};

/// Either game's button for a hint, with the price of the next one.
#[component]
pub fn PricedHint(
    table: Table,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_spent: Signal<bool>,
    #[prop(optional, into)] is_busy: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let (playing, seconds) = (table.is_playing(), table.watch(|view| hint_penalty_ms(view.elapsed_ms) / 1_000));
    let is_off = move || !playing.get() || is_spent.get();
    view! {
        <button
            type="button"
            class="button hint-button"
            aria-busy=move || is_busy.get().to_string()
            disabled=is_off
            on:click=move |_| on_press.run(())
        >
            <Icon name="lightbulb" />
            <span class="hint-words">
                {label}
                <small hidden=is_off>{move || play::HINT_PRICE.of(seconds.get())}</small>
            </span>
        </button>
    }
}
