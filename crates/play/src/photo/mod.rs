//! The photo puzzle as it is played: gestures, undo and hints around a [`Board`].

mod hand;
mod layout;

use jogak_input::SLOP;
use jogak_tiles::{Board, Cell, Grid, Move, Piece};
use serde::{Deserialize, Serialize};

pub(crate) use self::hand::Hand;
pub use self::layout::Layout;
use crate::{
    Action, BoardView, Cue, Key, Point, PointerEvent, Refused, Size,
    game::{Game, Tally},
    history::History,
};

/// Level 1 counts the misplaced pieces, level 2 marks them, level 3 shows the picture.
pub const HINT_LEVELS: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PhotoView {
    pub grid: Grid,
    pub layout: Layout,
    /// The piece in each cell.
    pub pieces: Vec<Piece>,
    /// For each cell, the lowest cell of its group.
    pub groups: Vec<Cell>,
    /// The cell that the owner grabbed.
    pub held: Option<Cell>,
    pub selected: Option<Cell>,
    /// The keyboard's cell, once the keyboard is in use.
    pub cursor: Option<Cell>,
    /// During a drag, how far the held group is from its cells.
    pub ghost: Option<Point>,
    /// Where the group would land. Empty unless the move is legal.
    pub landing: Vec<Cell>,
    /// From hint level 1.
    pub misplaced: Option<usize>,
    /// From hint level 2.
    pub marked: Vec<Cell>,
    /// From hint level 3.
    pub shows_picture: bool,
}

impl PhotoView {
    /// The cells of the group that covers `cell`.
    pub fn group(&self, cell: Cell) -> Vec<Cell> {
        let leader = self.groups.get(cell.index());
        self.grid.cells().filter(|other| self.groups.get(other.index()) == leader).collect()
    }

    pub fn cell_of(&self, piece: Piece) -> Cell {
        self.grid.cells().find(|cell| self.pieces.get(cell.index()) == Some(&piece)).unwrap_or(piece.home())
    }
}

pub(crate) struct PhotoGame {
    start: Board,
    aspect: f64,
    history: History<Board>,
    hand: Hand,
    moves: u32,
    hint_level: u32,
}

impl PhotoGame {
    pub fn new(start: Board, aspect: f64) -> Self {
        Self::with_hand(start, aspect, Hand::new(SLOP))
    }

    pub fn with_hand(start: Board, aspect: f64, hand: Hand) -> Self {
        Self { start, aspect, history: History::new(), hand, moves: 0, hint_level: 0 }
    }

    pub fn photo_view(&self) -> PhotoView {
        let (board, hand) = (self.board(), &self.hand);
        let hint_level = if board.is_solved() { 0 } else { self.hint_level };
        PhotoView {
            grid: board.grid(),
            layout: hand.layout,
            pieces: board.pieces().to_vec(),
            groups: board.groups().leaders().to_vec(),
            held: hand.held(),
            selected: hand.selected,
            cursor: hand.cursor.filter(|_| !board.is_solved()),
            ghost: hand.ghost(),
            landing: hand.aim(board.grid()).and_then(|aim| board.landing(aim).ok()).unwrap_or_default(),
            misplaced: (hint_level >= 1).then(|| board.misplaced().count()),
            marked: board.misplaced().filter(|_| hint_level >= 2).collect(),
            shows_picture: hint_level >= 3,
        }
    }

    fn board(&self) -> &Board {
        self.history.last().unwrap_or(&self.start)
    }

    fn play(&mut self, attempt: Move, cues: &mut Vec<Cue>) -> Result<(), Refused> {
        let mut board = self.board().clone();
        let size_before = board.groups().members(attempt.grabbed).len();
        if board.play(attempt).is_err() {
            cues.push(Cue::Blocked);
            return Err(Refused);
        }
        let grew = board.groups().members(attempt.target).len() > size_before;
        cues.push(if grew { Cue::Joined(attempt.target) } else { Cue::Moved });
        self.history.push(board);
        self.moves += 1;
        Ok(())
    }
}

impl Game for PhotoGame {
    fn pointer(&mut self, event: &PointerEvent) -> Option<Action> {
        self.hand.pointer(event, self.start.grid()).map(Action::Move)
    }

    fn key(&mut self, key: Key) -> Option<Action> {
        self.hand.key(key, self.start.grid()).map(Action::Move)
    }

    fn drop_gesture(&mut self) {
        self.hand.drop_gesture();
    }

    fn drop_touches(&mut self) {
        self.hand.drop_touches();
    }

    fn resize(&mut self, stage: Size) {
        self.hand.layout = Layout::fit(self.start.grid(), self.aspect, stage);
    }

    fn apply(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused> {
        match *action {
            Action::Move(attempt) => self.play(attempt, cues)?,
            Action::Undo => drop(self.history.undo()?),
            Action::Redo => drop(self.history.redo()?),
            Action::Restart if *self.board() != self.start => self.history.push(self.start.clone()),
            Action::Hint if self.hint_level < HINT_LEVELS => {
                self.hint_level += 1;
                return Ok(());
            }
            _ => return Err(Refused),
        }
        // What was held or selected may lie elsewhere now.
        self.hand.let_go();
        Ok(())
    }

    fn reveal(&mut self) {
        self.hand.let_go();
        self.history.push(Board::solved(self.start.grid()));
    }

    fn is_solved(&self) -> bool {
        self.board().is_solved()
    }

    fn tally(&self) -> Tally {
        let (can_undo, can_redo) = (self.history.can_undo(), self.history.can_redo());
        Tally { moves: self.moves, hints: self.hint_level, can_undo, can_redo }
    }

    fn progress(&self) -> (usize, usize) {
        let pieces = self.start.grid().cell_count();
        (pieces - self.board().groups().count(), pieces - 1)
    }

    fn view(&self) -> BoardView {
        BoardView::Photo(self.photo_view())
    }
}
