//! Tells a game what happens to its stage: pointers, a change of size, and being hidden.

use jogak_input::{Input as BoardInput, PointerEvent, PointerKind};
use jogak_session::Input;
use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::GameLink;
use crate::{games, pointer, widgets::listen};

pub fn follow_stage(game: GameLink) {
    let is_steering = move || games::is_steering(&game.view.read_untracked().board);
    pointer::forward(game.stage, move |input| match input {
        BoardInput::Pointer(PointerEvent { kind: PointerKind::Move, .. }) if is_steering() => {
            game.send_with_frame(Input::Board(input))
        }
        _ => game.send(Input::Board(input)),
    });
    listen(ev::Custom::<ev::Event>::new("visibilitychange"), move |_| game.report());
    report_resizes(game);
}

fn report_resizes(game: GameLink) {
    let callback = Closure::<dyn Fn()>::new(move || game.measure_stage()).into_js_value();
    let Ok(observer) = ResizeObserver::new(callback.unchecked_ref()) else { return };
    let observer = StoredValue::new_local(observer);
    Effect::new(move |_| {
        if let Some(stage) = game.stage.get() {
            observer.read_value().observe(&stage);
            // The observer speaks only after a frame, which would then be drawn without the board.
            game.measure_stage();
        }
    });
    on_cleanup(move || observer.read_value().disconnect());
}
