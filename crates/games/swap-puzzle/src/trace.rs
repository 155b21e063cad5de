//! Recorded pointer events on a photo puzzle, for bug reports and tests.

use std::sync::Arc;

use jogak_game::{Controller as _, State as _};
use jogak_input::{Input, Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use serde::{Deserialize, Serialize};

use crate::{Board, BoardError, Cell, Content, Controller, Grid, GridError, Layout, Piece, State};

/// Positions and `slop` are in cells.
#[derive(Debug, Deserialize)]
pub struct Trace {
    cols: usize,
    rows: usize,
    slop: f64,
    board: Vec<usize>,
    events: Vec<TraceEvent>,
}

/// The game after the last event.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TraceEnd {
    pub board: Vec<Piece>,
    pub groups: Vec<Cell>,
    pub moves: u32,
    pub held: Option<Cell>,
    pub selected: Option<Cell>,
}

#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("slop is a distance, and cannot be {0}")]
    Slop(f64),
}

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum TraceEvent {
    Down(Sample),
    Move(Sample),
    Up(Sample),
    Cancel(Sample),
    Reset,
    Lifted,
}

#[derive(Debug, Deserialize)]
struct Sample {
    id: i64,
    #[serde(rename = "type")]
    device: PointerType,
    primary: bool,
    buttons: Option<u16>,
    x: f64,
    y: f64,
    t: f64,
}

impl Trace {
    pub fn replay(&self) -> Result<TraceEnd, TraceError> {
        let start = Board::new(Grid::new(self.cols, self.rows)?, &self.board)?;
        if self.slop < 0.0 {
            return Err(TraceError::Slop(self.slop));
        }
        let mut state = State::new(&Content::new(start, 1.0, Vec::new()));
        let layout = Layout { origin: Point::default(), cell: Size { width: 1.0, height: 1.0 } };
        let mut controller = Controller::with_layout(&state, layout, self.slop);
        for event in &self.events {
            // An illegal move is an ordinary part of a trace.
            if !state.is_solved()
                && let Some(attempt) = controller.input(&event.input(), &state)
                && state.apply(&attempt, &mut Vec::new()).is_ok()
            {
                controller.follow(&state, None);
            }
        }
        let (view, moves) = (Arc::unwrap_or_clone(controller.view(&state).board), state.tally().moves);
        Ok(TraceEnd { board: view.pieces, groups: view.groups, moves, held: view.held, selected: view.selected })
    }
}

impl TraceEvent {
    fn input(&self) -> Input {
        let (kind, &Sample { id, device, primary, buttons, x, y, t }) = match self {
            Self::Down(sample) => (PointerKind::Down, sample),
            Self::Move(sample) => (PointerKind::Move, sample),
            Self::Up(sample) => (PointerKind::Up, sample),
            Self::Cancel(sample) => (PointerKind::Cancel, sample),
            Self::Reset => return Input::Reset,
            Self::Lifted => return Input::Lifted,
        };
        let (pointer, at) = (Pointer { id, device }, Point { x, y });
        Input::Pointer(PointerEvent { kind, pointer, primary, buttons: buttons.unwrap_or(1), at, t })
    }
}
