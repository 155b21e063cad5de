//! Tells a game what happens to its stage: pointers, a change of size, and being hidden.

use jogak_input::{Input as BoardInput, PointerEvent, PointerKind};
use jogak_session::Input;
use leptos::{ev, prelude::*};

use super::GameLink;
use crate::{
    games, pointer,
    widgets::{listen, on_resize},
};

pub fn follow_stage(game: GameLink) {
    let is_steering = move || games::is_steering(&game.view.read_untracked().board);
    pointer::forward(game.stage, move |input| match input {
        BoardInput::Pointer(PointerEvent { kind: PointerKind::Move, .. }) if is_steering() => {
            game.send_with_frame(Input::Board(input))
        }
        _ => game.send(Input::Board(input)),
    });
    listen(ev::Custom::<ev::Event>::new("visibilitychange"), move |_| game.report());
    on_resize(game.stage, move || game.measure_stage());
}
