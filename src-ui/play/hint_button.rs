use jogak_session::HINT_POINTS;
use leptos::prelude::*;

use super::link::GameLink;
use crate::{text::play, widgets::Icon};

/// Every game's button for a hint, with the price of the next one. On a joint board nobody falls behind by it.
#[component]
pub fn PricedHint(
    game: GameLink,
    #[prop(into)] label: Signal<String>,
    #[prop(into)] is_spent: Signal<bool>,
    #[prop(optional, into)] is_busy: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let playing = game.is_playing();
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
                <small hidden=move || game.is_joint || is_off()>{move || play::HINT_PRICE.of(HINT_POINTS)}</small>
            </span>
        </button>
    }
}
