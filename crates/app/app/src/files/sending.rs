//! Puts a puzzle or a set in a `.jogak` file.

use jogak_api::{Delivery, Fault};
use jogak_file::{Jpeg, Listed, PuzzleFile};
use jogak_puzzle::{ItemId, Puzzle, builtin};

use super::{fault, saving};
use crate::{App, OutgoingFile, Purpose, library};

pub(crate) fn export(app: &App, item: &ItemId) -> Result<Delivery, Fault> {
    let (set, rounds) = library::rounds(app, item)?;
    // Every Jogak knows a built-in puzzle by its content, and must not take a file's word for it.
    let list = |puzzle: Puzzle| {
        Ok(Listed { photo: photo(app, &puzzle)?, has_id: builtin::find(&puzzle.id).is_none(), puzzle })
    };
    let puzzles = rounds.into_iter().map(list).collect::<Result<_, Fault>>()?;
    let bytes = jogak_file::write(&PuzzleFile { puzzles, set }).map_err(fault)?;
    saving::save(app, OutgoingFile::of_bytes(&file_name("jogak"), Purpose::Share, &bytes))
}

/// Not the title, which may well name the place.
pub(crate) fn file_name(extension: &str) -> String {
    format!("jogak-{:04}.{extension}", rand::random_range(0..10_000))
}

/// `None` if the puzzle has none.
pub(crate) fn photo(app: &App, puzzle: &Puzzle) -> Result<Option<Jpeg>, Fault> {
    let read = |picture| Jpeg::new(&library::kept_picture(&app.storage, picture)?).ok();
    puzzle
        .picture
        .as_ref()
        .map(|picture| read(picture).ok_or_else(|| Fault::PictureDamaged { title: puzzle.title.clone() }))
        .transpose()
}
