//! What guests and the stage are told of a joint board.

use std::collections::BTreeMap;

use jogak_puzzle::{
    PictureId,
    games::{Content, Still},
};
use jogak_session::{Contributor, Look, OtherHand};
use serde::{Deserialize, Serialize};

use crate::{Beat, Room, RoundStep, SeatId, connection::NEWS_INTERVAL_MS};

/// Hands move far more often than pieces do.
const HANDS_INTERVAL_MS: u64 = 90;
/// The time-lapse then rests on its last frame.
const FILM_MS: u64 = 6_000;

/// To a guest: how the board has changed since their last news.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BoardNews {
    pub round: usize,
    /// Counts up on each connection.
    pub serial: u32,
    /// On a new connection, and when the guest asks.
    pub whole: Option<WholeBoard>,
    /// Each cell with what it now holds.
    pub cells: Vec<(usize, u16)>,
    /// Of all the cells after that. A guest whose own differs asks for the whole board.
    pub checksum: u32,
    pub hints: u32,
    /// The number of the guest's latest move that has been taken or dropped.
    pub answered: u32,
    pub moves: u32,
    pub can_undo: bool,
    pub hands: Vec<OtherHand>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WholeBoard {
    pub rules: Content,
    pub picture: Option<PictureId>,
    pub cells: Vec<u16>,
}

/// A joint round on the scoreboard.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct JointView {
    pub percent: u8,
    /// It takes no more moves, until the host starts it afresh.
    pub is_worn_out: bool,
    /// For the stage, the board as it stands. At the reveal, for everyone, a frame of the time-lapse.
    pub board: Option<Still>,
    /// What that board is made of.
    pub picture: Option<PictureId>,
    /// For the stage, the puzzle without its answer.
    pub rules: Option<Content>,
    pub hands: Vec<OtherHand>,
    /// The hints so far, and who asked for the last.
    pub last_hint: Option<(u32, Contributor)>,
    /// At the reveal, in the order in which they began.
    pub contributors: Vec<Contributor>,
    /// For each cell of the finished picture, which of them joined or filled it.
    pub placers: Vec<Option<usize>>,
}

/// How far a connection has been told.
#[derive(Debug, Default)]
pub(crate) struct JointTold {
    serial: u32,
    last: Option<Told>,
}

#[derive(Debug, Clone, Copy)]
struct Told {
    epoch: u32,
    steps: usize,
    answered: u32,
    hands_version: u32,
    at_ms: u64,
}

impl JointTold {
    pub fn forget(&mut self) {
        self.last = None;
    }
}

/// People of different days may have had the same colour. The later one then gets a free one, if there is one.
fn told_apart(contributors: &[Contributor]) -> Vec<Contributor> {
    let mut free =
        (0..Look::COLOURS).filter(|&colour| contributors.iter().all(|contributor| contributor.look.colour != colour));
    let recolour = |(index, Contributor { name, look }): (usize, Contributor)| {
        let is_taken = contributors[..index].iter().any(|earlier| earlier.look.colour == look.colour);
        Contributor {
            name,
            look: Look { colour: is_taken.then(|| free.next()).flatten().unwrap_or(look.colour), ..look },
        }
    };
    contributors.iter().cloned().enumerate().map(recolour).collect()
}

/// FNV-1a.
pub(crate) fn checksum(cells: &[u16]) -> u32 {
    cells.iter().fold(0x811c_9dc5, |sum: u32, &cell| (sum ^ u32::from(cell)).wrapping_mul(0x0100_0193))
}

impl Room {
    /// `None` if nothing is due.
    pub(crate) fn board_news(&self, told: &mut JointTold, seat: SeatId) -> Option<BoardNews> {
        let joint = self.joint.as_ref().filter(|_| self.plan.step == RoundStep::Playing)?;
        let (board, mover) = (&joint.board, joint.movers.get(&seat));
        let (answered, hands_version) = (mover.map_or(0, |mover| mover.answered), joint.hands_version);
        let now = Told { epoch: joint.epoch, steps: board.log().len(), answered, hands_version, at_ms: self.now_ms };
        let last = told.last.filter(|last| last.epoch == now.epoch);
        let is_due = |last: Told| {
            let interval_ms = if last.hands_version == hands_version { NEWS_INTERVAL_MS } else { HANDS_INTERVAL_MS };
            (last.steps, last.answered) != (now.steps, answered) || now.at_ms >= last.at_ms + interval_ms
        };
        last.is_none_or(is_due).then_some(())?;
        *told = JointTold { serial: told.serial + 1, last: Some(now) };
        let steps = &board.log()[last.map_or(now.steps, |last| last.steps)..];
        Some(BoardNews {
            round: self.plan.round,
            serial: told.serial,
            whole: last.is_none().then(|| WholeBoard {
                rules: self.round().joint_rules(),
                picture: self.round().board_picture(),
                cells: board.cells().into(),
            }),
            cells: BTreeMap::from_iter(steps.iter().flat_map(|step| step.cells.iter().copied())).into_iter().collect(),
            checksum: checksum(board.cells()),
            hints: board.hints(),
            answered,
            moves: board.moves_by(&self.seat(seat).name),
            can_undo: mover.is_some_and(|mover| board.can_take_back(&self.seat(seat).name, &mover.last)),
            hands: self.hands(Some(seat)),
        })
    }

    /// In the lobby and the finale it tells how far a board that was put away had got.
    pub(crate) fn joint_view(&self, is_for_stage: bool) -> Option<JointView> {
        let Some(joint) = self.joint.as_ref().filter(|_| self.plan.step != RoundStep::Finale) else {
            let is_offered = match self.plan.step {
                RoundStep::Lobby => is_for_stage && self.plan.is_together,
                RoundStep::Finale => self.plan.is_joint,
                _ => false,
            };
            return Some(JointView {
                percent: self.round().joint_percent.filter(|_| is_offered)?,
                ..JointView::default()
            });
        };
        let (board, mut view) = (&joint.board, JointView { percent: joint.board.percent(), ..JointView::default() });
        view.is_worn_out = joint.is_worn_out();
        view.last_hint = board.last_to_ask_a_hint().map(|contributor| (board.hints(), contributor.clone()));
        match self.plan.step {
            RoundStep::Playing if is_for_stage => {
                (view.board, view.hands) = (Some(board.state().still()), self.hands(None));
                view.rules = Some(self.round().joint_rules());
            }
            RoundStep::Reveal => {
                view.board = joint.frames().get(self.film_frame().unwrap_or(joint.frames().len() - 1)).cloned()
            }
            _ => {}
        }
        if self.beat() == Some(Beat::Parts) {
            (view.contributors, view.placers) = (told_apart(board.contributors()), board.placers().collect());
        }
        Some(JointView { picture: self.round().board_picture().filter(|_| view.board.is_some()), ..view })
    }

    /// While the time-lapse runs.
    pub(crate) fn film_frame(&self) -> Option<usize> {
        let last = self.joint.as_ref().filter(|_| self.beat() == Some(Beat::Film))?.frames().len() - 1;
        Some(last.min((self.telling.shown_ms * last as u64 / FILM_MS) as usize))
    }
}
