//! A round in which everyone plays on one board. The host takes the moves in the order in which they come, and
//! one that no longer fits is dropped without a word.

use std::{cell::OnceCell, collections::BTreeMap};

use jogak_puzzle::games::{self, Hint, State, Still};
use jogak_session::{Action, CellChange, Contributor, Hand, JointBoard, OtherHand, Refused, still_fits};

use crate::{MAX_JOINT_STEPS, Room, RoomChange, RoundStep, Seat, SeatId};

/// A hand that has not moved for this long lets go, so that a lost phone locks no piece.
const HOLD_MS: u64 = 5_000;

pub(crate) struct JointRound {
    pub board: JointBoard,
    /// Tells it from the boards that the room has had before.
    pub epoch: u32,
    /// How much of the log has been handed on to be saved. `None` if what is stored must go.
    saved: Option<usize>,
    pub movers: BTreeMap<SeatId, Mover>,
    /// Each with the room's time at which it last moved.
    hands: BTreeMap<SeatId, (Hand, u64)>,
    /// Changes whenever the hands do.
    pub hands_version: u32,
    frames: OnceCell<Vec<Still>>,
}

#[derive(Default)]
pub(crate) struct Mover {
    /// The number of their latest move that has been taken or dropped.
    pub answered: u32,
    /// What Undo would take back.
    pub last: Vec<CellChange>,
}

impl JointRound {
    pub fn new(board: JointBoard, epoch: u32) -> Self {
        let (saved, (movers, hands, frames)) = (Some(board.log().len()).filter(|&steps| steps > 0), Default::default());
        Self { board, epoch, saved, movers, hands, hands_version: 0, frames }
    }

    pub fn frames(&self) -> &[Still] {
        self.frames.get_or_init(|| self.board.frames())
    }

    /// What that player's own game begins with, once the picture is whole.
    pub fn finish_for(&self, name: &str) -> Action {
        Action::MadeTogether { hints: self.board.hints(), moves: self.board.moves_by(name) }
    }

    pub fn take_change(&mut self, round: usize) -> Option<RoomChange> {
        let (log, percent) = (self.board.log(), || self.board.percent());
        let from = self.saved.replace(log.len()).map_or(Some(0), |saved| (saved < log.len()).then_some(saved))?;
        Some(RoomChange::Joint { round, from, steps: log[from..].to_vec(), percent: percent() })
    }

    /// It takes no more moves or hints.
    pub fn is_worn_out(&self) -> bool {
        self.board.log().len() >= MAX_JOINT_STEPS
    }

    /// Says whether any has.
    pub fn let_hands_lapse(&mut self, now_ms: u64) -> bool {
        let count = self.hands.len();
        self.hands.retain(|_, (_, moved_at)| now_ms < *moved_at + HOLD_MS);
        self.hands_version += u32::from(self.hands.len() < count);
        self.hands.len() < count
    }

    pub fn withdraw_hand(&mut self, seat: SeatId) {
        self.hands_version += u32::from(self.hands.remove(&seat).is_some());
    }

    fn held_by_others(&self, seat: SeatId) -> Vec<usize> {
        let holds = self.hands.iter().filter(|(holder, _)| **holder != seat).filter_map(|(_, (hand, _))| hand.holds);
        holds.flat_map(|cell| self.board.state().group(cell)).collect()
    }

    /// A message may come twice, or after a later one.
    fn is_news(&mut self, seat: SeatId, number: u32) -> bool {
        let answered = &mut self.movers.entry(seat).or_default().answered;
        let is_news = number > *answered;
        *answered = number.max(*answered);
        is_news && !self.is_worn_out()
    }

    fn is_free(&self, seat: SeatId, changes: &[CellChange]) -> bool {
        let held = self.held_by_others(seat);
        changes.iter().all(|(cell, ..)| !held.contains(cell))
    }
}

impl Room {
    /// Where it was put away, unless it was finished. `None` for a race.
    pub(crate) fn open_joint(&mut self, goes_on_if_whole: bool) {
        let (round, content) = (self.round(), &self.round().puzzle.content);
        let log = if goes_on_if_whole || round.joint_percent.is_some() { &round.joint_log[..] } else { &[] };
        let board = self.plan.is_joint.then(|| JointBoard::recovered(content, log));
        self.joint_version += 1;
        self.joint = board.map(|board| JointRound::new(board, self.joint_version));
    }

    /// A later round of the same puzzle goes on from here.
    pub(crate) fn put_joint_away(&mut self) {
        let (Some(joint), table) = (&self.joint, self.round().puzzle.table()) else { return };
        let same = self.plan.rounds.iter_mut().filter(|round| round.puzzle.table() == table);
        same.for_each(|round| round.keep(&joint.board));
    }

    pub(crate) fn start_afresh(&mut self) {
        let round = self.plan.round;
        self.plan.rounds[round].take_up(&[]);
        self.unsaved.changes.push(RoomChange::Joint { round, from: 0, steps: Vec::new(), percent: 0 });
        self.plan.clock_ms = 0;
        self.open_joint(false);
    }

    /// `None` unless that round's joint board is being played.
    pub(crate) fn joint_in_play(&mut self, round: usize) -> Option<&mut JointRound> {
        self.joint.as_mut().filter(|_| self.plan.step == RoundStep::Playing && self.plan.round == round)
    }

    /// The rules must make of `action` just what its player saw it do.
    pub(crate) fn take_move(
        &mut self,
        seat: SeatId,
        round: usize,
        number: u32,
        action: &games::Action,
        changes: &[CellChange],
        hints: u32,
    ) {
        let (by, at_ms) = (self.contributor(seat), self.plan.clock_ms);
        let Some(joint) = self.joint_in_play(round) else { return };
        if !joint.is_news(seat, number) || !still_fits(changes, joint.board.cells()) || !joint.is_free(seat, changes) {
            return;
        }
        let due =
            Vec::from_iter(changes.iter().copied().filter(|&(cell, _, after)| joint.board.cells()[cell] != after));
        // Two people who ask for a hint level at once open one.
        let is_as_seen = |made: &[CellChange], state: &State| match made {
            [] => state.tally().hints == hints,
            made => made == due || state.is_solved(),
        };
        let Ok(made) = joint.board.attempt(by, at_ms, |state| state.apply(action, &mut Vec::new()), is_as_seen) else {
            return;
        };
        if !made.is_empty() {
            joint.movers.entry(seat).or_default().last = made;
            joint.hands.entry(seat).and_modify(|(hand, _)| hand.holds = None);
            joint.hands_version += 1;
        }
        self.joint_version += 1;
    }

    pub(crate) fn take_back(&mut self, seat: SeatId, round: usize, number: u32) {
        let (by, at_ms) = (self.contributor(seat), self.plan.clock_ms);
        let Some(joint) = self.joint_in_play(round) else { return };
        if joint.is_news(seat, number) {
            let last = std::mem::take(&mut joint.movers.entry(seat).or_default().last);
            if joint.is_free(seat, &last) && joint.board.take_back(by, at_ms, &last).is_ok() {
                self.joint_version += 1;
            }
        }
    }

    /// Gives the hints that have then been spent.
    pub(crate) fn take_joint_hint(&mut self, seat: SeatId, round: usize, hint: &Hint) -> Result<u32, Refused> {
        let (by, at_ms) = (self.contributor(seat), self.plan.clock_ms);
        let board = &mut self.joint_in_play(round).filter(|joint| !joint.is_worn_out()).ok_or(Refused)?.board;
        let is_within_budget = |_: &[CellChange], state: &State| state.tally().hints <= jogak_session::HINT_BUDGET;
        let spent = board.attempt(by, at_ms, |state| state.take_hint(hint), is_within_budget).map(|_| board.hints())?;
        self.joint_version += 1;
        Ok(spent)
    }

    /// Of two hands on one group, the first has it.
    pub(crate) fn move_hand(&mut self, seat: SeatId, round: usize, Hand { at, holds }: Hand) {
        let now_ms = self.now_ms;
        let Some(joint) = self.joint_in_play(round).filter(|joint| at < joint.board.cells().len()) else { return };
        let holds =
            holds.filter(|cell| *cell < joint.board.cells().len() && !joint.held_by_others(seat).contains(cell));
        joint.hands.insert(seat, (Hand { at, holds }, now_ms));
        joint.hands_version += 1;
    }

    /// All but that of `viewer`.
    pub(crate) fn hands(&self, viewer: Option<SeatId>) -> Vec<OtherHand> {
        let hands = self.joint.iter().flat_map(|joint| &joint.hands).filter(|(seat, _)| Some(**seat) != viewer);
        hands.map(|(&seat, &(hand, _))| OtherHand { of: self.contributor(seat), hand }).collect()
    }

    /// Everyone who is here answers the place for themselves. Nobody waits for someone who is not.
    pub(crate) fn finish_joint(&mut self) {
        let (round, is_asked) = (self.plan.round, self.round().puzzle.question.is_some());
        self.ask_place();
        let has_moved = |seat: &Seat| self.joint.as_ref().is_some_and(|joint| joint.board.moves_by(&seat.name) > 0);
        let players = self.seats().filter(|&(_, seat)| seat.is_online() || !is_asked && has_moved(seat));
        Vec::from_iter(players.map(|(id, _)| id)).into_iter().for_each(|id| _ = self.game(id, round));
        if !is_asked {
            self.end_race();
        }
    }

    fn contributor(&self, seat: SeatId) -> Contributor {
        Contributor { name: self.seat(seat).name.clone(), look: self.seat(seat).look }
    }
}
