use jogak_puzzle::{PictureId, Puzzle};
use jogak_session::Action;

use crate::{Answer, Deal};

/// A puzzle as the host holds it. All that guests learn of it passes through this file.
#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    pub puzzle: Puzzle,
    /// The unguessable name under which guests fetch its picture.
    pub alias: PictureId,
}

impl Round {
    /// The picture, if the board is made of it.
    pub(crate) fn board_picture(&self) -> Option<PictureId> {
        self.picture().filter(|_| self.puzzle.content.kind().plays_on_picture())
    }

    /// The picture, if it is a reward for finishing.
    pub(crate) fn reward_picture(&self) -> Option<PictureId> {
        self.picture().filter(|_| !self.puzzle.content.kind().plays_on_picture())
    }

    /// The puzzle's own id, title and credit stay behind, since each may name what it shows.
    pub(crate) fn deal(&self, round: usize, log: Vec<Action>) -> Deal {
        Deal { round, rules: self.puzzle.content.without_answer(), picture: self.board_picture(), log }
    }

    pub(crate) fn answer(&self) -> Answer {
        let Puzzle { content, question, credit, .. } = &self.puzzle;
        Answer {
            picture: self.picture(),
            board: content.answer(),
            subject: content.subject().cloned(),
            place: question.as_ref().map(|question| question.place.clone()),
            backstory: self.puzzle.backstory(),
            credit: credit.clone(),
        }
    }

    fn picture(&self) -> Option<PictureId> {
        self.puzzle.picture.as_ref().map(|_| self.alias.clone())
    }
}
