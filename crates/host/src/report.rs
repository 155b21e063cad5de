//! Saves nonograms in other programs' formats.

use jogak_api::{Card, Delivery, Fault, PuzzleId};
use jogak_formats::{Format, Sheet};
use jogak_nonogram::Puzzle;
use jogak_play::Rules;

use crate::{Host, OutgoingFile, Purpose, game::Position, saving, shelf};

/// The nonogram on screen and the player's position, for the puzzle's author.
pub(crate) fn save(host: &Host) -> Result<Delivery, Fault> {
    let Position { card, clues, marks, .. } = host.table.lock().position()?;
    let text = jogak_formats::report(&sheet(card, clues), &marks);
    saving::save(host, OutgoingFile::of_bytes("jogak-report.non", Purpose::Keep, text.as_bytes()))
}

pub(crate) fn export(host: &Host, id: &PuzzleId, format: Format) -> Result<Delivery, Fault> {
    let puzzle = shelf::unplayed(host, id)?;
    let Rules::Nonogram { clues, solution } = puzzle.setup.rules else { return Err(Fault::Gone) };
    let text = jogak_formats::write(&Sheet { goal: solution, ..sheet(puzzle.card, clues) }, format);
    let name = format!("nonogram.{}", format.extension());
    saving::save(host, OutgoingFile::of_bytes(&name, Purpose::Keep, text.as_bytes()))
}

fn sheet(card: Card, clues: Puzzle) -> Sheet {
    let (author, license) = card.credit.map(|credit| (credit.author, credit.license)).unzip();
    let stated = |text: Option<String>| text.filter(|text| !text.is_empty());
    Sheet { title: Some(card.title.en), author: stated(author), license: stated(license), ..Sheet::new(clues) }
}
