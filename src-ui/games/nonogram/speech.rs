//! What a screen reader says of the keyboard's cell: its mark and both of its clues.

use jogak_nonogram::play::{Ink, View};
use jogak_nonogram::{Clues, Line};
use leptos::prelude::*;

use crate::text::nonogram;

pub fn follow(board: ReadSignal<View>, clues: Option<StoredValue<Clues>>) -> Memo<Option<String>> {
    Memo::new(move |_| {
        let board = board.read();
        let spot = board.key_cursor()?;
        let ink = match board.ink(spot) {
            Ink::Blank => nonogram::BLANK,
            Ink::Filled => nonogram::FILLED,
            Ink::Crossed | Ink::AutoCrossed => nonogram::CROSSED,
            Ink::PencilFilled => nonogram::PENCIL_FILLED,
            Ink::PencilCrossed => nonogram::PENCIL_CROSSED,
        };
        let [row, column] = spot.lines().map(|line: Line| {
            let Some(clues) = clues else { return nonogram::line(line) };
            let clue = nonogram::clue(clues.read_value().clue(line));
            let text = if board.marks.broken.contains(&line) { nonogram::BROKEN_CLUE } else { nonogram::CLUE };
            text.with(&[("line", &nonogram::line(line)), ("clue", &clue)])
        });
        Some(format!("{}. {row}. {column}.", ink.get()))
    })
}
