//! Puzzles for people who have no app: as one page, or as a link through a relay. Their results come back.

pub mod links;
pub mod page;
pub mod relay;
pub mod results;

use jogak_api::Fault;
use jogak_puzzle::{ItemId, Puzzle};
use jogak_sharing::{MAX_GREETING_CHARS, Share, SharedRound};
use rayon::prelude::*;

use crate::{App, files::sending, library, making::photos, new_id};

/// With the page and the map, one photo then makes a file of under 4 MB.
const MAX_PHOTO_BYTES: usize = 800_000;

/// For a phone that may be on mobile data.
pub(crate) fn lighten(jpeg: &[u8]) -> Result<Vec<u8>, Fault> {
    jogak_photo::lighten(jpeg, MAX_PHOTO_BYTES).map_err(photos::fault)
}

fn share(app: &App, item: &ItemId, greeting: &str) -> Result<Share, Fault> {
    let greeting = greeting.trim().to_owned();
    if greeting.chars().count() > MAX_GREETING_CHARS {
        return Err(Fault::TextTooLong { limit: MAX_GREETING_CHARS });
    }
    let (set, puzzles) = library::rounds(app, item)?;
    let title = set
        .map(|set| set.title)
        .or_else(|| puzzles.first().map(library::collection::title_out_of_pack))
        .ok_or(Fault::Gone)?;
    let round = |puzzle: Puzzle| {
        let jpeg = sending::photo(app, &puzzle)?.map(|photo| lighten(photo.bytes())).transpose()?.unwrap_or_default();
        Ok(SharedRound { table: puzzle.table(), puzzle, jpeg })
    };
    let rounds = puzzles.into_par_iter().map(round).collect::<Result<_, Fault>>()?;
    Ok(Share { id: new_id(), greeting, title, rounds })
}
