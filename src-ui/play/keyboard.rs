use jogak_input::Key;
use jogak_session::{Input, Phase};
use leptos::{ev, prelude::*};
use web_sys::Element;

use super::GameLink;
use crate::{games, widgets::listen};

pub fn forward(game: GameLink) {
    listen(ev::keydown, move |event| {
        let focus: Element = event_target(&event);
        let is_within = |selector: &str| focus.closest(selector).is_ok_and(|found| found.is_some());
        if is_within("input, dialog") || game.view.read_untracked().phase != Phase::Playing {
            return;
        }
        let Some(input) = translate(&event, game) else { return };
        if input == Key::Press.into() && is_within("button") {
            return;
        }
        event.prevent_default();
        if let (Input::Board(_) | Input::Control(_), Some(stage)) = (&input, game.stage.get_untracked()) {
            let _ = stage.focus();
        }
        game.send(input);
    });
}

fn translate(event: &ev::KeyboardEvent, game: GameLink) -> Option<Input> {
    if event.ctrl_key() || event.meta_key() {
        return match letter(event)? {
            'z' if event.shift_key() => Some(Input::Redo),
            'z' => Some(Input::Undo),
            'y' => Some(Input::Redo),
            _ => None,
        };
    }
    let control =
        games::key_control(event, &game.view.read_untracked().board, game.is_joint).filter(|_| !event.alt_key());
    control.map(Input::Control).or_else(|| key(event).map(Input::from))
}

pub fn key(event: &ev::KeyboardEvent) -> Option<Key> {
    Some(match event.key().as_str() {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" | " " if !event.repeat() => Key::Press,
        "Escape" => Key::Cancel,
        _ => return None,
    })
}

/// The letter on the key, or in its place when the layout is not Latin: Z types ㅋ in Korean.
pub fn letter(event: &ev::KeyboardEvent) -> Option<char> {
    let typed = event.key().parse::<char>().ok().filter(char::is_ascii_alphabetic);
    typed.or_else(|| event.code().strip_prefix("Key")?.parse().ok()).map(|letter| letter.to_ascii_lowercase())
}
