use jogak_puzzle::{Level, PictureId, Puzzle, games::Content};
use jogak_session::{Action, JointBoard, JointStep, Session};

use crate::{Answer, Deal, Shown};

/// A round gives this many times its par, so that most of a family finishes.
const PARS_IN_A_ROUND: u64 = 3;
const SHORTEST_ROUND_MS: u64 = 90_000;
const LIMIT_STEP_MS: u64 = 30_000;

/// A puzzle as the host holds it. All that guests learn of it passes through this file.
#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    pub puzzle: Puzzle,
    /// The unguessable name under which guests fetch its picture.
    pub alias: PictureId,
    pub easy: Puzzle,
    pub hard: Puzzle,
    /// Of its joint board, if one has been begun.
    pub(crate) joint_log: Vec<JointStep>,
    /// How far that board is, unless it is whole.
    pub(crate) joint_percent: Option<u8>,
}

impl Round {
    /// Its levels lack what only the picture or the atlas can tell: look-alike pieces, and choices.
    pub fn new(puzzle: Puzzle, alias: PictureId) -> Self {
        // A room asks for no year.
        let puzzle = Puzzle { years: None, ..puzzle };
        let (easy, hard) = (puzzle.at(Level::Easy), puzzle.at(Level::Hard));
        Self { easy, hard, puzzle, alias, joint_log: Vec::new(), joint_percent: None }
    }

    /// A joint round of it goes on from there.
    pub fn take_up(&mut self, log: &[JointStep]) {
        self.keep(&JointBoard::recovered(&self.puzzle.content, log));
    }

    pub(crate) fn keep(&mut self, board: &JointBoard) {
        self.joint_log = board.log().to_vec();
        self.joint_percent = (!board.log().is_empty() && !board.state().is_solved()).then(|| board.percent());
    }

    pub(crate) fn joint_rules(&self) -> Content {
        self.puzzle.content.without_answer()
    }

    pub fn session(&self, level: Level) -> Session {
        Session::of(self.at(level)).with_par_of(&self.puzzle.content)
    }

    pub(crate) fn limit_ms(&self) -> u64 {
        (PARS_IN_A_ROUND * self.puzzle.content.par_ms()).next_multiple_of(LIMIT_STEP_MS).max(SHORTEST_ROUND_MS)
    }

    /// The picture, if the board is made of it.
    pub(crate) fn board_picture(&self) -> Option<PictureId> {
        self.picture().filter(|_| self.puzzle.content.kind().plays_on_picture())
    }

    /// The picture, if it is a reward for finishing.
    pub(crate) fn reward_picture(&self) -> Option<PictureId> {
        self.picture().filter(|_| !self.puzzle.content.kind().plays_on_picture())
    }

    /// The puzzle's own id, title and credit stay behind, since each may name what it shows.
    pub(crate) fn deal(&self, round: usize, level: Level, log: Vec<Action>, given_by: Option<Action>) -> Deal {
        let content = &self.at(level).content;
        let rules = if given_by.is_some() { content.without_subject() } else { content.without_answer() };
        Deal { round, rules, picture: self.board_picture(), log, given_by }
    }

    pub(crate) fn shown(&self) -> Shown {
        Shown { picture: self.picture(), board: self.puzzle.content.answer().filter(|_| self.picture().is_none()) }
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

    fn at(&self, level: Level) -> &Puzzle {
        [&self.easy, &self.puzzle, &self.hard][level as usize]
    }

    fn picture(&self) -> Option<PictureId> {
        self.puzzle.picture.as_ref().map(|_| self.alias.clone())
    }
}
