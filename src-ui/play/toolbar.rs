use jogak_session::{Input, Phase};
use leptos::prelude::*;

use super::link::GameLink;
use crate::{
    settings::Preferences,
    text::{self, Text, general, play},
    widgets::{Icon, IconButton},
};

/// `children` is the game's hint button.
#[component]
pub fn Toolbar(
    game: GameLink,
    count: Text,
    caption: ViewFn,
    deadline_ms: Signal<Option<u64>>,
    on_leave: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let seconds = game.watch(|view| view.elapsed_ms / 1_000);
    let moves = game.watch(|view| view.moves);
    let is_over = game.watch(|view| matches!(view.phase, Phase::Over { .. }));
    let shown = move || match deadline_ms.get().filter(|_| !is_over.get()) {
        Some(at_ms) => at_ms.div_ceil(1_000).saturating_sub(seconds.get()),
        None => seconds.get(),
    };
    let counts_down = move || deadline_ms.read().is_some() && !is_over.get();
    let (preferences, is_race) = (Preferences::get(), game.driver().is_race());
    let is_hidden = move || !is_race && preferences.read(|settings| settings.hides_clock);
    let (leave, menu, icon) = match is_race {
        true => (general::BACK, play::MENU, "settings"),
        false => (general::HOME, play::PAUSE, "pause"),
    };
    view! {
        <header class="toolbar" aria-label=play::TOOLBAR.live()>
            {on_leave.map(|on_press| view! { <IconButton label=leave icon="arrow-left" on_press /> })}
            <button
                type="button"
                class="button quiet clock"
                title=menu.live()
                disabled=is_over
                on:click=move |_| game.paused.set(true)
            >
                <Icon name=icon />
                <span class="spoken">{menu.live()}</span>
                <span class="clock-figures">
                    <strong hidden=is_hidden>{move || text::duration(shown() * 1_000)}</strong>
                    {move || counts_down().then(|| view! { <small>{play::LEFT.get()}</small> })}
                    <span class="move-count">{move || count.of(moves.get())}</span>
                </span>
            </button>
            {caption.run()}
            <UndoRedo game />
            {children()}
        </header>
    }
}

#[component]
pub fn UndoRedo(game: GameLink) -> impl IntoView {
    let (cannot_undo, cannot_redo) = (game.watch(|view| !view.can_undo), game.watch(|view| !view.can_redo));
    view! {
        <IconButton label=play::UNDO icon="undo-2" repeats=true disabled=cannot_undo on_press=move || game.send(Input::Undo) />
        {(!game.is_joint).then(|| view! { <IconButton label=play::REDO icon="redo-2" repeats=true disabled=cannot_redo on_press=move || game.send(Input::Redo) /> })}
    }
}
