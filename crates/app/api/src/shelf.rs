use jogak_puzzle::{ItemId, Label, PictureId, PuzzleId, games::Still};
use jogak_session::{EveningId, Player, PlayerId};
use serde::{Deserialize, Serialize};

use crate::Fault;

/// What Home shows at first. It is no larger for a large collection.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    /// What is begun and cleared below is theirs.
    pub player: Player,
    /// The unfinished game that they played last.
    pub resume: Option<Card>,
    /// The joint boards that wait for another day, each with its percent done. None while a room has rounds to play.
    pub put_away: Vec<(Card, u8)>,
    /// The pictures that they have made whole last.
    pub pictures: Vec<PictureId>,
    /// The first nonogram lesson that they have not taken.
    pub lesson: Option<Card>,
    pub own: Items,
    pub evenings: EveningCards,
    pub photos: Vec<Item>,
    pub packs: Vec<PackCover>,
    pub room_is_open: bool,
    /// Why nothing is being saved, if so.
    pub trouble: Option<Fault>,
    /// The titles of the puzzles whose picture is damaged.
    pub damaged: Vec<Label>,
}

/// Some of the user's own, newest first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Items {
    pub items: Vec<Item>,
    /// How many to skip for the next ones, if there are more.
    pub next: Option<usize>,
}

/// Some of the evenings that were played here, newest first.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EveningCards {
    pub cards: Vec<EveningCard>,
    /// How many to skip for the next ones, if there are more.
    pub next: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EveningCard {
    pub id: EveningId,
    /// In Unix milliseconds.
    pub began_at: u64,
    /// Of its first round.
    pub cover: Card,
    pub rounds: usize,
    pub players: usize,
    /// `None` if nobody raced.
    pub winner: Option<Player>,
    /// Those of its puzzles that can be played again.
    pub items: Vec<ItemId>,
}

/// A set, or a puzzle that is in none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub title: Label,
    /// The round that this player has come to.
    pub due: Card,
    /// From 0.
    pub round: usize,
    pub rounds: usize,
    /// How many rounds of a set this player has cleared, once they have played all to the end.
    pub cleared_rounds: Option<usize>,
    /// A round asks for a pin, so a file of it tells where that photo was taken.
    pub holds_spots: bool,
}

/// What may be shown of a puzzle to one player. It never holds the place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: PuzzleId,
    pub title: Label,
    /// If the board is made of it.
    pub picture: Option<PictureId>,
    /// The finished board once they have cleared it, and until then one that gives nothing away.
    pub still: Still,
    pub begun: bool,
    pub cleared: bool,
}

/// Built-in nonograms on one theme.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PackCover {
    pub title: Label,
    pub is_coloured: bool,
    pub solved: usize,
    pub count: usize,
    /// A few of the solved ones.
    pub stills: Vec<Still>,
}

/// For the built-in puzzles: each author with their licence, once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Credits {
    pub photos: Vec<String>,
    pub nonograms: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Players {
    /// Most recently chosen first.
    pub all: Vec<Player>,
    pub owner: PlayerId,
    pub playing: Player,
}
