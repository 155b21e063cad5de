//! The photo box, and how one player has been doing.

use jogak_puzzle::{
    Day, Label, PictureId, PuzzleId,
    games::{Kind, Still},
};
use jogak_question::Spot;
use jogak_session::{Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::Fault;

/// How many photos one pick may bring.
pub const MAX_PICKED: usize = 500;
pub const MAX_IN_BOX: usize = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PhotoBox {
    pub photos: usize,
    pub bytes: u64,
    pub can_pick_folder: bool,
    pub filling: Filling,
}

/// The filling that is under way, or else the last since the app was started.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Filling {
    pub waiting: usize,
    pub added: usize,
    /// Each reason with its count.
    pub passed_over: Vec<(PassedOver, usize)>,
    /// How many were still waiting when it stopped early.
    pub left: usize,
    /// Why it stopped, unless it was told to.
    pub trouble: Option<Fault>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PassedOver {
    Screenshot,
    Duplicate,
    Blurred,
    Blank,
    TooSmall,
    Unreadable,
    /// It was past the limit of one pick, or of the box.
    TooMany,
}

/// The days, from 1970-01-01, whose puzzles a player has solved.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Days {
    pub nonograms: Vec<i64>,
    pub photos: Vec<i64>,
    /// Up to today, or up to yesterday while today's are still to do.
    pub streak: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayerPage {
    pub player: Player,
    pub games: usize,
    pub pictures: usize,
    pub places: usize,
    pub stars: u32,
    pub points: u64,
    pub best_points: u32,
    /// Of the pins that cleared.
    pub spots: Vec<Spot>,
}

/// A puzzle that a player has made whole, with their latest such game of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct AlbumEntry {
    pub puzzle: PuzzleId,
    pub kind: Kind,
    pub title: Label,
    pub picture: Option<PictureId>,
    pub board: Option<Still>,
    pub date: Option<Day>,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Album {
    /// The latest first.
    pub entries: Vec<AlbumEntry>,
    /// How many to skip for the next ones, if there are more.
    pub next: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PersonalBest {
    /// More points than in any game before.
    Ever,
    /// More than in their earlier games of this puzzle.
    AtThisPuzzle,
}

impl Filling {
    pub fn done(&self) -> usize {
        self.added + self.passed_over.iter().map(|(_, count)| count).sum::<usize>()
    }
}
