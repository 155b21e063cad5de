//! The puzzles that come with Jogak. Their ids, shuffles, clues and places are in players' results, so a
//! released one never changes.

mod daily;
mod nonograms;
pub mod pack_file;
mod photos;

pub use daily::daily;
pub use nonograms::{Pack, cleared_title, colour_lesson, lesson, packs};
pub use photos::{photos, picture};

use crate::{Puzzle, PuzzleId};

pub fn all() -> impl Iterator<Item = &'static Puzzle> {
    // Each list is read only when it is reached, so a search that ends in the packs leaves the dailies unread.
    let dailies = [daily::new_weeks, daily::ten_weeks].into_iter().flat_map(|list| list());
    photos().iter().chain(packs().iter().flat_map(|pack| &pack.puzzles)).chain(dailies)
}

/// Also for the id of a day.
pub fn find(id: &PuzzleId) -> Option<Puzzle> {
    let of_day = id.ten_week_day().map(daily::ten_week_daily).or_else(|| id.day().map(daily));
    // The id of a user's own puzzle must not have every nonogram read.
    let reach = if id.0.starts_with(nonograms::ID_PREFIX) { usize::MAX } else { photos().len() };
    let puzzle = of_day.or_else(|| all().take(reach).find(|puzzle| puzzle.id == *id))?;
    Some(Puzzle { id: id.clone(), ..puzzle.clone() })
}

/// The next in the same pack, or among the photos.
pub fn after(id: &PuzzleId) -> Option<&'static Puzzle> {
    let lists = packs().iter().map(|pack| &pack.puzzles[..]).chain([photos()]);
    lists.flat_map(|list| list.windows(2)).find(|pair| pair[0].id == *id).map(|pair| &pair[1])
}
