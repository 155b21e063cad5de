//! Saves nonograms in other programs' formats.

use jogak_api::{Delivery, Fault};
use jogak_nonogram::play;
use jogak_nonogram_files::{FilePuzzle, Format};
use jogak_puzzle::{
    Puzzle, PuzzleId,
    games::{Content, Still},
};

use super::saving;
use crate::{App, OutgoingFile, Purpose, library};

/// The nonogram on screen and the player's position, for the puzzle's author.
pub(crate) fn save_report(app: &App) -> Result<Delivery, Fault> {
    let (puzzle, still) = app.screen.lock().game().map(|game| (game.puzzle.clone(), game.session.still()))?;
    let Still::Nonogram(play::Still { cells: Some(marks), .. }) = still else { return Err(Fault::Gone) };
    let text = jogak_nonogram_files::report(&FilePuzzle { goal: None, ..for_file(puzzle)? }, &marks);
    saving::save(app, OutgoingFile::of_bytes("jogak-report.non", Purpose::Keep, text.as_bytes()))
}

pub(crate) fn export(app: &App, id: &PuzzleId, format: Format) -> Result<Delivery, Fault> {
    let text = jogak_nonogram_files::write(&for_file(library::puzzle(app, id)?)?, format);
    let name = format!("nonogram.{}", format.extension());
    saving::save(app, OutgoingFile::of_bytes(&name, Purpose::Keep, text.as_bytes()))
}

fn for_file(Puzzle { title, credit, content, .. }: Puzzle) -> Result<FilePuzzle, Fault> {
    let Content::Nonogram(play::Content { clues, solution, .. }) = content else { return Err(Fault::Gone) };
    let (author, license) = credit.map(|credit| (credit.author, credit.license)).unzip();
    let stated = |text: Option<String>| text.filter(|text| !text.is_empty());
    Ok(FilePuzzle {
        title: Some(title.en),
        author: stated(author),
        license: stated(license),
        goal: solution,
        ..FilePuzzle::new(clues)
    })
}
