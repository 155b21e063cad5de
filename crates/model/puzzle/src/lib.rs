//! A [`Puzzle`] is declared here once. A card, a guest's deal, a file's entry and a stored row are each made from it.

pub mod builtin;
mod day;
pub mod games;
mod id;
mod puzzle;
mod revision;
mod set;

pub use day::Day;
pub use id::{ItemId, PictureId, PuzzleId, SetId, TableId, digest};
pub use jogak_game::{Label, Level, Patches};
pub use puzzle::{Backstory, Credit, MAX_TEXT_CHARS, Puzzle, PuzzleError};
pub use revision::{Ancestry, Arrival, Revision};
pub use set::Set;
