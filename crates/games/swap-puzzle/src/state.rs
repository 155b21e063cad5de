use jogak_game::{Cue, HintSearch, History, Patches, Refused, Tally};
use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Content, Move, Still, SwapPuzzle};

/// Level 1 counts the misplaced pieces, level 2 marks them, level 3 shows the picture.
pub const HINT_LEVELS: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Move),
    /// Opens the next hint level.
    Hint,
}

/// This game's hints are levels, which are opened and not worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoHint {}

pub struct State {
    start: Board,
    pub(crate) aspect: f64,
    history: History<Board>,
    moves: u32,
    pub(crate) hint_level: u32,
    hint_levels: u32,
    pub(crate) hints_for_picture: u32,
}

impl State {
    pub fn board(&self) -> &Board {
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
        cues.push(if grew { Cue::Joined(attempt.target.index()) } else { Cue::Moved });
        self.history.push(board);
        self.moves += 1;
        Ok(())
    }
}

impl jogak_game::State<SwapPuzzle> for State {
    fn new(content: &Content) -> Self {
        Self {
            start: content.start.clone(),
            aspect: content.aspect,
            history: History::default(),
            moves: 0,
            hint_level: 0,
            hint_levels: content.hint_levels(),
            hints_for_picture: content.hints_for_picture(),
        }
    }

    fn apply(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused> {
        match *action {
            Action::Move(attempt) => self.play(attempt, cues),
            Action::Hint if self.hint_level == self.hint_levels => Err(Refused),
            Action::Hint => {
                self.hint_level += 1;
                Ok(())
            }
        }
    }

    fn undo(&mut self) -> Result<(), Refused> {
        self.history.undo().map(drop)
    }

    fn redo(&mut self) -> Result<(), Refused> {
        self.history.redo().map(drop)
    }

    fn restart(&mut self) -> Result<(), Refused> {
        if *self.board() == self.start {
            return Err(Refused);
        }
        self.history.push(self.start.clone());
        Ok(())
    }

    fn hint_search(&self, _: bool) -> Option<HintSearch<NoHint>> {
        None
    }

    fn has_use_for(&self, hint: &NoHint) -> bool {
        match *hint {}
    }

    fn take_hint(&mut self, hint: &NoHint) -> Result<(), Refused> {
        match *hint {}
    }

    fn reveal(&mut self) {
        self.history.push(Board::solved(self.start.grid()));
    }

    fn cells(&self) -> Vec<u16> {
        self.board().pieces().iter().map(|piece| piece.0).collect()
    }

    fn set(&mut self, cells: &[u16], hints: u32) -> Result<(), Refused> {
        let board = Board::new(self.start.grid(), &Vec::from_iter(cells.iter().map(|&piece| piece.into())));
        (self.start, self.history, self.hint_level) =
            (board.map_err(|_| Refused)?, History::default(), hints.min(self.hint_levels));
        Ok(())
    }

    fn group(&self, cell: usize) -> Vec<usize> {
        let members = cell.try_into().map(|cell| self.board().groups().members(Cell(cell)));
        members.into_iter().flatten().map(Cell::index).collect()
    }

    /// A piece counts from when it is joined to another, wherever they lie.
    fn placed(&self) -> Vec<bool> {
        let (board, mut placed) = (self.board(), vec![false; self.start.grid().cell_count()]);
        board
            .pieces()
            .iter()
            .zip(board.groups().sizes())
            .for_each(|(piece, size)| placed[piece.home().index()] = size > 1);
        placed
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

    /// A group goes by its first piece, so that it keeps its number as it moves.
    fn patches(&self) -> Patches {
        let (board, groups) = (self.board(), self.board().groups());
        let number = |(leader, size): (&Cell, usize)| {
            if size > 1 { (board.pieces()[leader.index()].0 % 255) as u8 + 1 } else { 0 }
        };
        Patches {
            cols: board.grid().cols().into(),
            cells: groups.leaders().iter().zip(groups.sizes()).map(number).collect(),
        }
    }

    fn still(&self) -> Still {
        Still { board: self.board().clone(), aspect: self.aspect }
    }
}
