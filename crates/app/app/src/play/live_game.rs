use jogak_api::Fault;
use jogak_puzzle::{Level, Puzzle};
use jogak_session::{Attempt, AttemptId, Batch, Entry, LogTail, OpenGame, PlayerId, Session, Update};
use jogak_store::{GameSave, Save, Who};

use super::bad_log;
use crate::{new_id, writer::Writer};

/// A crash loses at most this much of the clock.
const CLOCK_SAVE_MS: u64 = 1_000;
/// A game that is left sooner than this, before any action, was only a glance.
const SHORTEST_KEPT_MS: u64 = 10_000;

/// A session that hands each of its changes to the writer.
pub(crate) struct LiveGame {
    pub id: AttemptId,
    pub player: PlayerId,
    pub puzzle: Puzzle,
    pub session: Session,
    /// Under which a page last got it.
    pub number: u32,
    /// The length of the log, the clock and the pause, as the writer last had them.
    saved: (usize, u64, bool),
    has_told_of_end: bool,
}

impl LiveGame {
    pub fn new(puzzle: Puzzle, player: PlayerId) -> Self {
        let session = Session::of(&puzzle);
        Self {
            id: AttemptId(new_id()),
            player,
            puzzle,
            session,
            number: 0,
            saved: (0, 0, false),
            has_told_of_end: false,
        }
    }

    pub fn resume(puzzle: Puzzle, attempt: Attempt, log: &[Entry]) -> Result<Self, Fault> {
        let Attempt { id, player, elapsed_ms, is_paused, .. } = attempt;
        let mut session = Session::of(&puzzle).replayed(log, elapsed_ms).map_err(bad_log)?;
        session.set_paused(is_paused);
        Ok(Self {
            id,
            player,
            puzzle,
            session,
            number: 0,
            saved: (log.len(), elapsed_ms, is_paused),
            has_told_of_end: false,
        })
    }

    pub fn is_worth_keeping(&self) -> bool {
        !self.session.log().is_empty()
            || self.session.outcome().is_some()
            || self.session.elapsed_ms() >= SHORTEST_KEPT_MS
    }

    pub fn open(&mut self, number: u32) -> OpenGame {
        self.number = number;
        self.session.open(&self.puzzle, number)
    }

    pub fn handle(&mut self, batch: &Batch, writer: &Writer) -> Option<Update> {
        let update = self.session.handle(batch)?;
        let ((logged, elapsed_ms, is_paused), saved) = (self.state(), self.saved);
        let clock_is_due = elapsed_ms.saturating_sub(saved.1) >= CLOCK_SAVE_MS;
        if clock_is_due || batch.is_hidden || (logged, is_paused) != (saved.0, saved.2) {
            self.save_if_changed(writer);
        }
        Some(update)
    }

    /// True the first time that it is asked after the game's end.
    pub fn has_just_ended(&mut self) -> bool {
        self.session.outcome().is_some() && !std::mem::replace(&mut self.has_told_of_end, true)
    }

    pub fn save_if_changed(&mut self, writer: &Writer) {
        if self.state() != self.saved {
            self.save(writer);
        }
    }

    pub fn save(&mut self, writer: &Writer) {
        writer.save(Save::Game(GameSave {
            id: self.id.clone(),
            player: Who::Player(self.player.clone()),
            puzzle: self.puzzle.id.clone(),
            table: self.puzzle.table(),
            level: Level::Normal,
            evening: None,
            tail: LogTail::of(&self.session, self.saved.0),
        }));
        self.saved = self.state();
    }

    fn state(&self) -> (usize, u64, bool) {
        (self.session.log().len(), self.session.elapsed_ms(), self.session.is_paused())
    }
}
