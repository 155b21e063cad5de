//! The colours to draw with.

use jogak_nonogram::{
    Colour,
    play::{Control, Tool, View},
};
use leptos::prelude::*;

use super::{
    control_input,
    look::{Look, Pattern},
};
use crate::{
    play::{GameLink, part},
    settings::Preferences,
    text::nonogram,
    widgets::Icon,
};

/// Nothing in black and white.
#[component]
pub fn Swatches(game: GameLink, board: ReadSignal<View>, look: Memo<Look>) -> impl IntoView {
    let (palette, preferences) = (Some(look.get_untracked().palette).filter(|it| !it.is_plain())?, Preferences::get());
    let in_hand = part(board, |board| (board.tool == Tool::Fill).then_some(board.colour));
    let swatch = move |&colour: &Colour| {
        let name = move || nonogram::colour(colour, &palette);
        view! {
            <button
                type="button"
                class="swatch"
                data-repeats
                aria-label=name
                title=name
                aria-pressed=move || (in_hand.get() == Some(colour)).to_string()
                on:click=move |_| game.send(control_input(Control::Colour(colour)))
            >
                <svg viewBox="0 0 1 1" aria-hidden="true">
                    <path d="M0 0h1v1H0z" fill=palette.rgb(colour).to_string() />
                    {move || view! { <Pattern look=look.get() colour /> }}
                </svg>
            </button>
        }
    };
    Some(view! {
        <div class="swatches" role="group" aria-label=nonogram::PALETTE.live()>
            {palette.colours().iter().map(swatch).collect_view()}
            <button
                type="button"
                class="patterns"
                title=nonogram::PATTERNS.live()
                aria-pressed=move || look.get().has_patterns.to_string()
                on:click=move |_| preferences.change(|settings| settings.patterns = !settings.patterns)
            >
                <Icon name="shapes" />
                {nonogram::PATTERNS_SHORT.live()}
            </button>
        </div>
    })
}
