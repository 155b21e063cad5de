//! Recorded pointer events on a photo puzzle, for bug reports and tests.

use jogak_tiles::{Board, BoardError, Cell, Grid, GridError, Piece};
use serde::{Deserialize, Serialize};

use crate::{
    Input, Point, Pointer, PointerEvent, PointerKind, PointerType, Size,
    game::Game,
    photo::{Hand, Layout, PhotoGame},
};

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
        let mut hand = Hand::new(self.slop);
        hand.layout = Layout { origin: Point::default(), cell: Size { width: 1.0, height: 1.0 } };
        let mut game = PhotoGame::with_hand(start, 1.0, hand);
        for event in &self.events {
            if !game.is_solved()
                && let Some(attempt) = game.interpret(&event.input())
            {
                // An illegal move is an ordinary part of a trace.
                let _ = game.apply(&attempt, &mut Vec::new());
            }
        }
        let (view, moves) = (game.photo_view(), game.tally().moves);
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
