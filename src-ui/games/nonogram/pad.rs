//! For cells that are smaller than a finger: one thumb moves the cursor, and the other marks the cell under it.

use jogak_input::Key;
use jogak_nonogram::play::{Control, Tool, View};
use leptos::prelude::*;

use super::{control_input, look::Look};
use crate::{
    play::{GameLink, part},
    text::{Text, nonogram},
    widgets::{Icon, IconButton},
};

/// A board with fewer cells a side has room for a finger on any screen.
pub const FROM_SIDE: usize = 16;

#[component]
pub fn CursorPad(game: GameLink, board: ReadSignal<View>, look: Memo<Look>) -> impl IntoView {
    let (colour, has_no_cursor) = (part(board, |board| board.colour), part(board, |board| board.cursor.is_none()));
    let shade = move || look.get().shade(colour.get()).map(|shade| shade.to_string());
    let arrow =
        move |label, icon, key: Key| view! { <IconButton label icon repeats=true on_press=move || game.send(key) /> };
    let mark = move |label: Text, icon: &'static str, tool| {
        view! {
            <button type="button" class=format!("button {icon}") data-repeats disabled=has_no_cursor on:click=move |_| game.send(control_input(Control::Use(tool)))>
                <Icon name=icon />
                {label.live()}
            </button>
        }
    };
    view! {
        <div class="pad" role="group" aria-label=nonogram::PAD.live()>
            <div class="pad-marks" style:fill=shade>{mark(nonogram::FILL_HERE, "square", Tool::Fill)} {mark(nonogram::CROSS_HERE, "x", Tool::Cross)}</div>
            <div class="pad-arrows">
                {arrow(nonogram::LEFT, "chevron-left", Key::Left)}
                {arrow(nonogram::UP, "chevron-up", Key::Up)}
                {arrow(nonogram::DOWN, "chevron-down", Key::Down)}
                {arrow(nonogram::RIGHT, "chevron-right", Key::Right)}
            </div>
        </div>
    }
}
