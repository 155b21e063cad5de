//! The small buttons around a stage.

use jogak_room::Scoreboard;
use leptos::prelude::*;

use crate::{settings::Preferences, text::theatre, widgets::IconButton};

/// Mute, and full screen where there is a window to leave.
#[component]
pub fn ScreenTools() -> impl IntoView {
    let preferences = Preferences::get();
    let mute = move || {
        let is_on = preferences.read(|settings| settings.sound);
        let (label, icon) = if is_on { (theatre::MUTE, "volume-2") } else { (theatre::UNMUTE, "volume-x") };
        view! { <IconButton label icon on_press=move || preferences.change(|settings| settings.sound = !settings.sound) /> }
    };
    let toggle = || match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => _ = document().document_element().map(|page| page.request_fullscreen()),
    };
    let full_screen = document().fullscreen_enabled().then(|| {
        view! { <span class="full-screen"><IconButton label=theatre::FULL_SCREEN icon="maximize" on_press=toggle /></span> }
    });
    (mute, full_screen)
}

/// Steps through a reveal or the finale. `can_go` is for back, and for forwards.
#[component]
pub fn BeatSteps(
    board: Memo<Scoreboard>,
    #[prop(into)] can_go: Signal<(bool, bool)>,
    /// Forwards, or back.
    #[prop(into)]
    on_step: Callback<bool>,
) -> impl IntoView {
    let dots = Memo::new(move |_| {
        board.with(|board| Vec::from_iter(board.beats.iter().map(|&beat| Some(beat) <= board.beat)))
    });
    view! {
        <div class="beats" hidden=move || dots.read().len().lt(&2)>
            <IconButton label=theatre::STEP_BACK icon="chevron-left" repeats=true disabled=Signal::derive(move || !can_go.get().0) on_press=move || on_step.run(false) />
            {move || dots.get().into_iter().map(|is_told| view! { <span class:told=is_told></span> }).collect_view()}
            <IconButton label=theatre::STEP_ON icon="chevron-right" repeats=true disabled=Signal::derive(move || !can_go.get().1) on_press=move || on_step.run(true) />
        </div>
    }
}
