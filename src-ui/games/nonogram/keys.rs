use jogak_input::Key;
use jogak_nonogram::{
    Colour,
    play::{Control, Tool, View},
};
use leptos::ev::KeyboardEvent;

use super::tools::{ZOOM_IN, ZOOM_OUT};
use crate::play::{key, letter};

/// The keys that only a nonogram takes.
pub fn translate(event: &KeyboardEvent, board: &View, is_joint: bool) -> Option<Control> {
    if let Some(arrow @ (Key::Left | Key::Right | Key::Up | Key::Down)) = key(event) {
        return event.shift_key().then_some(Control::Extend(arrow));
    }
    Some(match (letter(event), event.key().as_str()) {
        (_, "+" | "=") => ZOOM_IN,
        (_, "-") => ZOOM_OUT,
        _ if event.repeat() => return None,
        (_, "0") => Control::Fit,
        (_, digit @ ("1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9")) => {
            Control::Colour(Colour::ALL[digit.parse::<usize>().ok()? - 1])
        }
        (Some('c'), _) => Control::NextColour,
        (_, "Delete" | "Backspace") => Control::Use(Tool::Clear),
        (Some('f'), _) => Control::Use(Tool::Fill),
        (Some('x'), _) => Control::Use(Tool::Cross),
        (Some('p'), _) if !is_joint => Control::Pencil(!board.pencil),
        (Some('t'), _) => Control::TickNext { row: !event.shift_key() },
        _ => return None,
    })
}
