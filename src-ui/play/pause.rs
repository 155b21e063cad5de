use jogak_puzzle::games::Kind;
use jogak_session::Input;
use leptos::prelude::*;

use super::link::GameLink;
use crate::{
    games,
    settings::SettingsForm,
    text::play,
    widgets::{Button, ConfirmButton, Sheet},
};

#[component]
pub fn Pause(game: GameLink, kind: Kind, caption: ViewFn) -> impl IntoView {
    let resume = move || game.paused.set(false);
    let restart = move || {
        game.send(Input::Restart);
        resume();
    };
    let title = if game.driver().is_race() { play::CLOCK_RUNS } else { play::PAUSED };
    let playing = game.is_playing();
    view! {
        <Sheet title on_close=resume>
            {caption.run()}
            <Button label=play::RESUME icon="play" kind="primary" on_press=resume />
            <Show when=move || playing.get() && !game.is_joint>
                <Button label=play::RESTART icon="rotate-ccw" on_press=restart />
            </Show>
            {(!game.is_joint).then(|| view! { <GiveUp game /> })}
            <hr />
            <SettingsForm>{games::settings(kind)}</SettingsForm>
        </Sheet>
    }
}

#[component]
pub fn GiveUp(game: GameLink) -> impl IntoView {
    let label = if game.driver().is_race() { play::GIVE_UP_RACE } else { play::GIVE_UP };
    let give_up = move || {
        game.send(Input::GiveUp);
        game.paused.set(false);
    };
    view! { <ConfirmButton label sure=play::GIVE_UP_SURE icon="flag" on_sure=give_up /> }
}
