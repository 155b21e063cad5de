use jogak_nonogram::Puzzle;
use jogak_tiles::Board;
use serde::{Deserialize, Serialize};

use crate::{
    Action, BoardView, CameraMove, Cue, Input, Key, PointerEvent, Refused, Size,
    nonogram::{Control, NonogramGame},
    photo::PhotoGame,
};

/// Which game is played, and on what.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    Photo {
        start: Board,
        /// The picture's width over its height.
        aspect: f64,
    },
    Nonogram {
        clues: Puzzle,
        /// Only for showing to a player who gives up. Any solution wins.
        solution: Option<jogak_nonogram::Board>,
    },
}

/// What a [`Session`](crate::Session) needs of a game. Input only proposes an action; `apply` alone
/// changes the board.
pub(crate) trait Game: Send {
    fn pointer(&mut self, event: &PointerEvent) -> Option<Action>;
    fn key(&mut self, key: Key) -> Option<Action>;
    fn control(&mut self, _: Control) -> Option<Action> {
        None
    }
    fn steer(&mut self, _: CameraMove) {}
    fn drop_gesture(&mut self);
    fn drop_touches(&mut self);
    fn resize(&mut self, stage: Size);

    /// What an input asks for, as far as the board is concerned.
    fn interpret(&mut self, input: &Input) -> Option<Action> {
        match input {
            Input::Pointer(event) => self.pointer(event),
            Input::Key(key) => self.key(*key),
            Input::Nonogram(control) => self.control(*control),
            Input::Steer(by) => {
                self.steer(*by);
                None
            }
            Input::Reset => {
                self.drop_gesture();
                None
            }
            Input::Lifted => {
                self.drop_touches();
                None
            }
            Input::Undo => Some(Action::Undo),
            Input::Redo => Some(Action::Redo),
            Input::Restart => Some(Action::Restart),
            Input::Hint => Some(Action::Hint),
            Input::Guess(_) | Input::GiveUp => None,
        }
    }

    /// Fits the board to a stage that is no longer the `known` one. A gesture's positions mean nothing then.
    fn follow_stage(&mut self, known: &mut Size, stage: Size) {
        if stage != *known && stage.is_real() {
            *known = stage;
            self.resize(stage);
            self.drop_gesture();
        }
    }

    /// A refused action leaves the board as it was.
    fn apply(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused>;
    /// Shows the answer to a player who gave up.
    fn reveal(&mut self);

    fn is_solved(&self) -> bool;
    fn marks(&self) -> Option<jogak_nonogram::Board> {
        None
    }
    fn tally(&self) -> Tally;
    /// How many of the joins or lines are made, and out of how many.
    fn progress(&self) -> (usize, usize);
    fn view(&self) -> BoardView;
}

/// The counts that both games show in their toolbar.
pub(crate) struct Tally {
    pub moves: u32,
    pub hints: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Rules {
    pub(crate) fn new_game(&self) -> Box<dyn Game> {
        match self {
            Self::Photo { start, aspect } => Box::new(PhotoGame::new(start.clone(), *aspect)),
            Self::Nonogram { clues, solution } => Box::new(NonogramGame::new(clues.clone(), solution.clone())),
        }
    }
}
