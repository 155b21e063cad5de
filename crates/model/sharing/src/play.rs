use std::{collections::BTreeSet, mem};

use jogak_session::{
    Action, Batch, HINT_BUDGET, HintFailure, HintJob, HintReply, Look, OpenGame, Outcome, Session, Update,
};
use serde::{Deserialize, Serialize};

use crate::{Log, ResultGame, Share, ShareResult};

/// A kill loses at most this much of the clock.
const CLOCK_SAVE_MS: u64 = 2_000;

/// Whoever plays a share.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    /// Random, so that a result that comes twice counts once.
    pub key: String,
    pub name: String,
    pub look: Look,
}

/// What must outlast a reload.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    friend: Friend,
    /// Each round's log and clock.
    games: Vec<(Log, u64)>,
    /// The rounds whose result a relay has taken.
    sent: BTreeSet<usize>,
}

/// One friend's games of a share. Each round is played once.
pub struct SharePlay {
    share: Share,
    friend: Friend,
    sessions: Vec<Session>,
    sent: BTreeSet<usize>,
    /// The round that a page was given last.
    open: usize,
    games_opened: u32,
    /// What the open round's log and clock, and the results sent, came to at the last save.
    saved: Option<(usize, u64, usize)>,
}

impl Progress {
    pub fn new(friend: Friend) -> Self {
        Self { friend, games: Vec::new(), sent: BTreeSet::new() }
    }
}

impl SharePlay {
    /// A saved game that cannot be replayed starts afresh.
    pub fn new(share: Share, Progress { friend, games, sent }: Progress) -> Self {
        let session = |(round, shared): (usize, &crate::SharedRound)| {
            let saved = games.get(round).and_then(|(log, elapsed_ms)| log.replay(&shared.puzzle, *elapsed_ms).ok());
            saved.unwrap_or_else(|| Session::of(&shared.puzzle))
        };
        let sessions = share.rounds.iter().enumerate().map(session).collect();
        Self { share, friend, sessions, sent, open: 0, games_opened: 0, saved: None }
    }

    pub fn friend(&self) -> &Friend {
        &self.friend
    }

    pub fn outcomes(&self) -> Vec<Option<Outcome>> {
        self.sessions.iter().map(Session::outcome).collect()
    }

    /// The first that has not ended.
    pub fn due_round(&self) -> Option<usize> {
        self.sessions.iter().position(|session| session.outcome().is_none())
    }

    pub fn open(&mut self, round: usize) -> Option<OpenGame> {
        let (puzzle, count) = (&self.share.rounds.get(round)?.puzzle, self.sessions.len());
        (self.open, self.games_opened, self.saved) = (round, self.games_opened + 1, None);
        self.sessions[round].set_paused(false);
        let game = self.sessions[round].open(puzzle, self.games_opened);
        Some(OpenGame { round: (count > 1).then_some((round, count)), ..game })
    }

    pub fn handle(&mut self, batch: &Batch) -> Option<Update> {
        self.sessions.get_mut(self.open)?.handle(batch)
    }

    pub fn hints_left(&self) -> u32 {
        HINT_BUDGET.saturating_sub(self.sessions.get(self.open).map_or(0, Session::hints))
    }

    pub fn hint(&mut self, deeper: bool, stop: &dyn Fn() -> bool) -> Result<HintReply, HintFailure> {
        let session = self.sessions.get_mut(self.open).ok_or(HintFailure::NoHintFound)?;
        let Some(job) = HintJob::new(session, session.hints(), deeper)? else { return Ok(HintReply::Solved) };
        let Some(hint) = job.run(stop)? else { return Ok(HintReply::Stuck) };
        session.take(Action::Hinted(hint)).map_err(|_| HintFailure::NoHintFound)?;
        Ok(HintReply::Given { left: self.hints_left() })
    }

    /// `None` unless there is news since the last call.
    pub fn take_progress(&mut self) -> Option<Progress> {
        let session = self.sessions.get(self.open)?;
        let now = Some((session.log().len(), session.elapsed_ms() / CLOCK_SAVE_MS, self.sent.len()));
        (mem::replace(&mut self.saved, now) != now).then(|| Progress {
            friend: self.friend.clone(),
            games: self.sessions.iter().map(|session| (Log::of(session.log()), session.elapsed_ms())).collect(),
            sent: self.sent.clone(),
        })
    }

    /// Of every round that has ended.
    pub fn result(&self) -> ShareResult {
        self.result_of(self.ended())
    }

    /// A round that has ended and is not yet with the relay, and its result.
    pub fn unsent(&self) -> Option<(usize, ShareResult)> {
        self.ended().find(|round| !self.sent.contains(round)).map(|round| (round, self.result_of([round].into_iter())))
    }

    pub fn note_sent(&mut self, round: usize) {
        self.sent.insert(round);
    }

    fn ended(&self) -> impl Iterator<Item = usize> {
        (0..self.sessions.len()).filter(|&round| self.sessions[round].outcome().is_some())
    }

    fn result_of(&self, rounds: impl Iterator<Item = usize>) -> ShareResult {
        let game = |round: usize| {
            let shared = &self.share.rounds[round];
            ResultGame {
                puzzle: shared.puzzle.id.clone(),
                table: shared.table.clone(),
                log: Log::of(self.sessions[round].log()),
            }
        };
        ShareResult { friend: self.friend.clone(), games: rounds.map(game).collect() }
    }
}
