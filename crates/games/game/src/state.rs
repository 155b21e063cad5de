use serde::{Deserialize, Serialize};

use crate::Game;

/// Whatever is refused leaves the board as it was.
pub trait State<G: Game> {
    fn new(content: &G::Content) -> Self;

    fn apply(&mut self, action: &G::Action, cues: &mut Vec<Cue>) -> Result<(), Refused>;
    fn undo(&mut self) -> Result<(), Refused>;
    fn redo(&mut self) -> Result<(), Refused>;
    fn restart(&mut self) -> Result<(), Refused>;

    /// `None` for a game whose hints need no working out. `deeper` is for a player who is stuck.
    fn hint_search(&self, deeper: bool) -> Option<HintSearch<G::Hint>>;
    /// Whether the hint would change the board as it is now.
    fn has_use_for(&self, hint: &G::Hint) -> bool;
    fn take_hint(&mut self, hint: &G::Hint) -> Result<(), Refused>;

    /// Shows the answer to a player who gave up.
    fn reveal(&mut self);

    /// What each cell holds, in reading order. Joint boards are stored as these, so no number changes its meaning.
    fn cells(&self) -> Vec<u16>;
    /// Makes it the board that several people have come to, with no undo history.
    fn set(&mut self, cells: &[u16], hints: u32) -> Result<(), Refused>;
    /// The cells that a hand on this one holds.
    fn group(&self, cell: usize) -> Vec<usize>;
    /// For each cell of the finished picture, whether someone has put its part of it together.
    fn placed(&self) -> Vec<bool>;

    fn is_solved(&self) -> bool;
    fn tally(&self) -> Tally;
    /// How many of the joins or lines are made, and out of how many.
    fn progress(&self) -> (usize, usize);
    fn patches(&self) -> Patches;
    fn still(&self) -> G::Still;
}

/// Slow work on a copy of the board, so that play can go on meanwhile. It gives up when told to stop.
pub type HintSearch<Hint> = Box<dyn FnOnce(&dyn Fn() -> bool) -> Result<Advice<Hint>, HintError> + Send>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice<Hint> {
    Hint(Hint),
    Stuck,
    Solved,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum HintError {
    #[error("the clues contradict each other")]
    NoSolution,
    #[error("the board could not be judged in time")]
    OutOfTime,
    #[error("the board is not the size of the puzzle")]
    WrongSize,
}

/// How far a board is, in a way that shows an onlooker nothing of its picture.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patches {
    pub cols: usize,
    /// In reading order. 0 is loose, and neighbours with any other number are one patch.
    pub cells: Vec<u8>,
}

/// The counts that every game shows in its toolbar.
#[derive(Debug, Clone, Copy)]
pub struct Tally {
    pub moves: u32,
    pub hints: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// What an action did that deserves a sound or an announcement.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Moved,
    /// The group that now covers this cell has grown.
    Joined(usize),
    /// The player tried a move that would leave the board.
    Blocked,
    LineFinished,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the game does not allow that action now")]
pub struct Refused;
