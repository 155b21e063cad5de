use jogak_question::Opening;
use jogak_session::Input;
use leptos::prelude::*;

use super::{link::GameLink, pause::GiveUp};
use crate::{
    map::{PinMap, whereabouts},
    text::map,
    widgets::Button,
};

/// The pin can be moved until it is confirmed, which the last call does too.
#[component]
pub fn PinQuestion(
    game: GameLink,
    prompt: Signal<String>,
    opening: Opening,
    is_last_call: Signal<bool>,
) -> impl IntoView {
    let pin = RwSignal::new(None);
    let confirm = move || {
        pin.get_untracked()
            .filter(|_| !game.driver().is_busy())
            .into_iter()
            .for_each(|spot| game.send(Input::Pin(spot)))
    };
    Effect::new(move |_| (is_last_call.get() && pin.read().is_some()).then(confirm));
    view! {
        <section class="pin-question patch" aria-label=prompt>
            <div>
                <h2>{prompt}</h2>
                <p class="note" role="status">{move || pin.get().map_or_else(|| map::HOW_TO.get().into(), whereabouts)}</p>
            </div>
            <PinMap opening pin />
            <div class="row">
                <GiveUp game />
                <Button label=map::CONFIRM icon="map-pin" kind="primary" disabled=Signal::derive(move || pin.read().is_none()) on_press=confirm />
            </div>
        </section>
    }
}
