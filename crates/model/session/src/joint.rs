//! One board that several people solve together, as its host holds it.

use std::collections::BTreeMap;

use jogak_puzzle::games::{Content, State, Still};
use serde::{Deserialize, Serialize};

use crate::{HintFailure, HintJob, Look, Refused, frames::MAX_FRAMES};

/// A cell in reading order, what it held, and what it holds.
pub type CellChange = (usize, u16, u16);

/// One change to a joint board. Stores hold these as JSON, so their serde names never change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct JointStep {
    pub by: Contributor,
    /// Over all the days on which the board was played.
    pub at_ms: u64,
    /// Each with what it then holds.
    pub cells: Vec<(usize, u16)>,
    /// The hint level, or the hints spent, after it.
    pub hints: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_undo: bool,
}

/// People come and go over the days, so they are known by name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contributor {
    pub name: String,
    pub look: Look,
}

pub struct JointBoard {
    content: Content,
    state: State,
    cells: Vec<u16>,
    log: Vec<JointStep>,
    /// In the order of their first steps.
    contributors: Vec<Contributor>,
    /// By name, without hints and undos.
    moves: BTreeMap<String, u32>,
    /// For each cell of the finished picture: whether it is placed, and by which contributor, unless it began so.
    placed: Vec<(bool, Option<usize>)>,
    /// The latest step that took a hint.
    hinted: Option<usize>,
}

impl JointBoard {
    pub fn new(content: &Content) -> Self {
        let state = State::new(content);
        let (cells, placed) = (state.cells(), state.placed().into_iter().map(|is_placed| (is_placed, None)).collect());
        let (log, contributors, moves, hinted) = Default::default();
        Self { content: content.clone(), state, cells, log, contributors, moves, placed, hinted }
    }

    /// With as much of a stored log as can be replayed, so that a damaged step costs none before it.
    pub fn recovered(content: &Content, log: &[JointStep]) -> Self {
        let mut board = Self::new(content);
        match log.iter().position(|step| board.replay(step).is_err()) {
            Some(damaged) => Self::recovered(content, &log[..damaged]),
            None => board,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn cells(&self) -> &[u16] {
        &self.cells
    }

    pub fn log(&self) -> &[JointStep] {
        &self.log
    }

    pub fn hints(&self) -> u32 {
        self.log.last().map_or(0, |step| step.hints)
    }

    pub fn last_to_ask_a_hint(&self) -> Option<&Contributor> {
        Some(&self.log[self.hinted?].by)
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.log.last().map_or(0, |step| step.at_ms)
    }

    pub fn percent(&self) -> u8 {
        let (done, all) = self.state.progress();
        (done * 100 / all) as u8
    }

    pub fn contributors(&self) -> &[Contributor] {
        &self.contributors
    }

    /// Over all the days on which the board was played.
    pub fn moves_by(&self, name: &str) -> u32 {
        self.moves.get(name).copied().unwrap_or(0)
    }

    /// For each cell of the finished picture, the contributor who joined or filled it.
    pub fn placers(&self) -> impl Iterator<Item = Option<usize>> {
        self.placed.iter().map(|&(_, contributor)| contributor)
    }

    pub fn hint_job(&self, deeper: bool) -> Result<Option<HintJob>, HintFailure> {
        HintJob::on(&self.state, self.hints(), deeper)
    }

    /// Logs what `change` does, if `allows` agrees to it. Otherwise the board stays as it was.
    pub fn attempt(
        &mut self,
        by: Contributor,
        at_ms: u64,
        change: impl FnOnce(&mut State) -> Result<(), Refused>,
        allows: impl FnOnce(&[CellChange], &State) -> bool,
    ) -> Result<Vec<CellChange>, Refused> {
        change(&mut self.state)?;
        let (changes, hints) = (changes_between(&self.cells, &self.state.cells()), self.state.tally().hints);
        if (changes.is_empty() && hints == self.hints()) || !allows(&changes, &self.state) {
            self.state.set(&self.cells, self.hints())?;
            return Err(Refused);
        }
        let cells = changes.iter().map(|&(cell, _, after)| (cell, after)).collect();
        self.replay(&JointStep { by, at_ms, cells, hints, is_undo: false }).map(|()| changes)
    }

    pub fn take_back(&mut self, by: Contributor, at_ms: u64, changes: &[CellChange]) -> Result<(), Refused> {
        if !self.can_take_back(&by.name, changes) {
            return Err(Refused);
        }
        self.replay(&JointStep { by, at_ms, cells: undone(changes).collect(), hints: self.hints(), is_undo: true })
    }

    /// Not once someone else has changed those cells, or has built on them.
    pub fn can_take_back(&self, name: &str, changes: &[CellChange]) -> bool {
        if changes.is_empty() || changes.iter().any(|&(cell, _, after)| self.cells.get(cell) != Some(&after)) {
            return false;
        }
        if changes.iter().all(|&(cell, ..)| self.state.group(cell).len() < 2) {
            return true;
        }
        let (mut before, is_own) =
            (State::new(&self.content), |contributor: usize| self.contributors[contributor].name == name);
        before.set(&self.cells_without(changes), 0).is_ok()
            && before.placed().into_iter().zip(self.placers()).all(|(stays, placer)| stays || placer.is_none_or(is_own))
    }

    fn cells_without(&self, changes: &[CellChange]) -> Vec<u16> {
        let mut cells = self.cells.clone();
        undone(changes).for_each(|(cell, before)| cells[cell] = before);
        cells
    }

    /// From the starting board to the last, and few enough for a time-lapse.
    pub fn frames(&self) -> Vec<Still> {
        let (mut state, gaps) = (State::new(&self.content), self.log.len().min(MAX_FRAMES / 2));
        let (mut cells, mut frames) = (state.cells(), vec![state.still()]);
        for (taken, step) in self.log.iter().enumerate() {
            step.cells.iter().for_each(|&(cell, value)| cells[cell] = value);
            if (taken + 1) * gaps / self.log.len() == frames.len() && state.set(&cells, 0).is_ok() {
                frames.push(state.still());
            }
        }
        frames
    }

    fn replay(&mut self, step: &JointStep) -> Result<(), Refused> {
        for &(cell, value) in &step.cells {
            *self.cells.get_mut(cell).ok_or(Refused)? = value;
        }
        self.state.set(&self.cells, step.hints)?;
        let known = self.contributors.iter().position(|contributor| contributor.name == step.by.name);
        let contributor = known.unwrap_or_else(|| {
            self.contributors.push(step.by.clone());
            self.contributors.len() - 1
        });
        for (was, is_placed) in self.placed.iter_mut().zip(self.state.placed()).filter(|(was, is)| was.0 != *is) {
            *was = (is_placed, is_placed.then_some(contributor));
        }
        if step.hints > self.hints() {
            self.hinted = Some(self.log.len());
        } else if !step.is_undo {
            *self.moves.entry(step.by.name.clone()).or_default() += 1;
        }
        self.log.push(step.clone());
        Ok(())
    }
}

fn undone(changes: &[CellChange]) -> impl Iterator<Item = (usize, u16)> {
    changes.iter().map(|&(cell, before, _)| (cell, before))
}

pub fn changes_between(before: &[u16], after: &[u16]) -> Vec<CellChange> {
    let pairs = before.iter().zip(after).enumerate();
    pairs
        .filter(|(_, (before, after))| before != after)
        .map(|(cell, (&before, &after))| (cell, before, after))
        .collect()
}

/// Whether a move that was made on an earlier board can be made on this one. Two strokes may cross where they agree.
pub fn still_fits(changes: &[CellChange], cells: &[u16]) -> bool {
    changes.iter().all(|&(cell, before, after)| cells.get(cell).is_some_and(|now| [before, after].contains(now)))
}
