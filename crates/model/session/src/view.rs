use jogak_puzzle::{
    Backstory, Credit, Label, PictureId, PuzzleId,
    games::{self, Content},
};
use jogak_question::{Opening, Spot, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Contributor, Hand, Outcome};

/// A game handed to a page: enough to build the whole screen from nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OpenGame {
    /// For the page's batches.
    pub number: u32,
    /// `None` for a room's guest, to whom it might name the answer.
    pub puzzle: Option<PuzzleId>,
    /// In a set that is played alone: which round it is, from 0, and of how many.
    pub round: Option<(usize, usize)>,
    pub title: Label,
    pub credit: Option<Credit>,
    pub picture: Option<PictureId>,
    pub content: Content,
    pub is_paused: bool,
    /// Holds the whole view.
    pub update: Update,
}

/// All that the page needs to draw a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct View<Board = games::View> {
    pub board: Board,
    pub phase: Phase,
    pub elapsed_ms: u64,
    pub moves: u32,
    /// The hint level, or the hints spent.
    pub hints: u32,
    pub can_undo: bool,
    pub can_redo: bool,
    /// What the last batch did that deserves a sound or an announcement.
    pub cues: Vec<Cue>,
    /// On a joint board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<OtherHand>,
}

/// Someone else at the same board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherHand {
    #[serde(flatten)]
    pub of: Contributor,
    #[serde(flatten)]
    pub hand: Hand,
}

/// The reply to a batch. Of the board it holds only what has changed.
pub type Update = View<games::Change>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Playing,
    /// The picture is whole and the place is still to be named.
    Asking {
        prompt: Option<String>,
        choices: Vec<Label>,
        /// The English names of the choices that were picked and are wrong.
        struck_out: Vec<String>,
        /// If the answer is a pin.
        map: Option<Opening>,
    },
    /// The place is done with, and the year is still to be picked.
    AskingYear {
        first: u16,
        last: u16,
    },
    /// In a room: the player is done, and the host has yet to hear of it.
    HandedIn,
    /// Only now does a view hold the answers.
    Over {
        outcome: Outcome,
        place: Option<Label>,
        subject: Option<Label>,
        backstory: Backstory,
        /// The player's own.
        pin: Option<Spot>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Board(jogak_game::Cue),
    Solved,
    Judged(Verdict),
}

impl View {
    /// `None` if the update was made for another view than `shown`.
    pub fn updated(shown: Option<&Self>, update: Update) -> Option<Self> {
        let Update { board, phase, elapsed_ms, moves, hints, can_undo, can_redo, cues, hands } = update;
        let board = games::View::changed(shown.map(|shown| &shown.board), board)?;
        Some(Self { board, phase, elapsed_ms, moves, hints, can_undo, can_redo, cues, hands })
    }
}
