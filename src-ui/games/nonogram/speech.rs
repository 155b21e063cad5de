//! What a screen reader says of the keyboard's cell: its mark and both of its clues.

use jogak_nonogram::play::{Ink, View};
use jogak_nonogram::{Clues, Line, Palette};
use leptos::prelude::*;

use crate::text::nonogram;

pub fn follow(board: ReadSignal<View>, palette: Palette, clues: Option<StoredValue<Clues>>) -> Memo<Option<String>> {
    Memo::new(move |_| {
        let board = board.read();
        let spot = board.key_cursor()?;
        let ink = match board.ink(spot) {
            Ink::Filled(colour) if !palette.is_plain() => nonogram::colour(colour, &palette),
            Ink::PencilFilled(colour) if !palette.is_plain() => {
                nonogram::IN_PENCIL.of(nonogram::colour(colour, &palette))
            }
            Ink::Blank => nonogram::BLANK.get().into(),
            Ink::Filled(_) => nonogram::FILLED.get().into(),
            Ink::Crossed | Ink::AutoCrossed => nonogram::CROSSED.get().into(),
            Ink::PencilFilled(_) => nonogram::PENCIL_FILLED.get().into(),
            Ink::PencilCrossed => nonogram::PENCIL_CROSSED.get().into(),
        };
        let [row, column] = spot.lines().map(|line: Line| {
            let Some(clues) = clues else { return nonogram::line(line) };
            let clue = nonogram::clue(clues.read_value().clue(line), &palette);
            let text = if board.marks.broken.contains(&line) { nonogram::BROKEN_CLUE } else { nonogram::CLUE };
            text.with(&[("line", &nonogram::line(line)), ("clue", &clue)])
        });
        Some(format!("{ink}. {row}. {column}."))
    })
}
