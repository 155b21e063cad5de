use crate::{Game, Label, Level};

pub trait Content<G: Game>: Sized {
    /// The time in which a good player finishes.
    fn par_ms(&self) -> u64;

    /// All that a log depends on. Results and hint budgets are kept under it, so it is the same in every release.
    fn identity(&self) -> Vec<u8>;

    /// What the finished board shows.
    fn subject(&self) -> Option<&Label>;

    /// What a room's guest may know.
    fn without_answer(&self) -> Self;

    /// What a guest gets once the time is up: the picture, but no name for it.
    fn without_subject(&self) -> Self;

    /// Logs are replayed on it, so it is the same in every release.
    fn at(&self, level: Level) -> Self;

    /// Gives nothing away.
    fn cover(&self) -> G::Still;

    fn answer(&self) -> Option<G::Still>;

    /// Whether every winner ends on [`Self::answer`].
    fn has_one_answer(&self) -> bool;

    /// The first version of the `.jogak` file whose readers know all of its record.
    fn record_version(&self) -> u32 {
        1
    }

    /// The record for a file leaves out what its receiver could not trust.
    fn to_record(&self, is_for_file: bool) -> G::Record;

    /// `aspect` is the width over the height of the photo that came with it in a file.
    fn from_record(record: G::Record, aspect: Option<f64>) -> Result<Self, InvalidContent>;

    /// Works out again what a file's record leaves out. With `may_search`, it may go on until `stop`.
    fn review(&mut self, may_search: bool, stop: &dyn Fn() -> bool) -> Result<G::Review, Unsolvable>;
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidContent(pub String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the puzzle has no solution")]
pub struct Unsolvable;

impl InvalidContent {
    pub fn because(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
