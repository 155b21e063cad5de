//! The nonogram as it is played: strokes, pencil marks, undo and the viewport around its clues.

mod easel;
mod hand;
mod ink;
mod sheet;
mod stroke;
mod view;
mod viewport;

use jogak_input::CameraMove;
use jogak_nonogram::{Board, Hint, Line, MAX_SIDE, Puzzle, Spot};
use serde::{Deserialize, Serialize};

pub use self::{
    easel::Easel,
    ink::{Ink, Inks, Tool},
    view::{Counter, NonogramView},
    viewport::{Axis, Viewport},
};
use self::{
    hand::Hand,
    sheet::{Sheet, Step},
};
use crate::{
    Action, BoardView, Cue, Key, PointerEvent, Refused, Size,
    game::{Game, Tally},
    history::History,
};

/// Input that only a nonogram takes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Tool(Tool),
    /// Whether new marks are a guess.
    Pencil(bool),
    KeepPencil,
    DropPencil,
    AutoCross(bool),
    /// Uses a tool on the cursor's cell.
    Use(Tool),
    /// Moves the cursor as an arrow would, and carries the mark that it stood on along.
    Extend(Key),
    /// Ticks the next open number of the cursor's row or column, or else clears the last tick.
    TickNext {
        row: bool,
    },
    /// By a factor, about the middle of the board.
    Zoom(f64),
    Fit,
    DismissHint,
}

/// One number of a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Block {
    pub line: Line,
    pub index: usize,
}

pub(crate) struct NonogramGame {
    sheet: Sheet,
    solution: Option<Board>,
    history: History<Step>,
    hand: Hand,
    /// The last hint, until the player acts or puts it away.
    hint: Option<Hint>,
    moves: u32,
    hints: u32,
}

impl NonogramGame {
    pub fn new(clues: Puzzle, solution: Option<Board>) -> Self {
        let (hand, sheet) = (Hand::new(&clues), Sheet::new(clues));
        Self { sheet, solution, history: History::new(), hand, hint: None, moves: 0, hints: 0 }
    }

    fn step_for(&self, action: &Action) -> Result<Step, Refused> {
        let sheet = &self.sheet;
        match action {
            // A stroke stays in one line. Longer ones would let a room's guest fill the host's memory.
            Action::Paint { spots, .. } if spots.len() > MAX_SIDE => Err(Refused),
            Action::Paint { ink, spots } => sheet.step_to(spots.iter().map(|&spot| (spot, *ink))),
            Action::Hinted(hint) => sheet.step_to(hint.cells().into_iter().map(|(spot, mark)| (spot, mark.into()))),
            Action::KeepPencil => sheet.step_all(|ink| ink.mark().into()),
            Action::DropPencil => sheet.step_all(|ink| if ink.is_pencil() { Ink::Blank } else { ink }),
            Action::Tick(block) => sheet.step_tick(*block),
            Action::Restart => sheet.step_to_empty(),
            _ => Err(Refused),
        }
    }

    fn take_step(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused> {
        let step = self.step_for(action)?;
        let finished_before = self.sheet.finished_lines();
        self.sheet.redo(&step);
        self.history.push(step);
        match action {
            Action::Paint { .. } => {
                self.moves += 1;
                cues.push(if self.sheet.finished_lines() > finished_before { Cue::LineFinished } else { Cue::Moved });
            }
            Action::KeepPencil | Action::DropPencil => self.hand.pencil = false,
            _ => {}
        }
        Ok(())
    }

    fn show(&mut self, hint: &Hint) {
        let spots: Vec<Spot> = hint.cells().into_iter().map(|(spot, _)| spot).collect();
        if let (Some(&first), Some(&last)) = (spots.first(), spots.last()) {
            self.hand.viewport.bring_into_view(first, last);
        }
        self.hint = Some(hint.clone());
    }
}

impl Game for NonogramGame {
    fn pointer(&mut self, event: &PointerEvent) -> Option<Action> {
        self.hand.pointer(event, &self.sheet)
    }

    fn key(&mut self, key: Key) -> Option<Action> {
        match key {
            Key::Press => return self.hand.use_at_cursor(self.hand.tool, &self.sheet),
            Key::Cancel => self.hint = None,
            arrow => drop(self.hand.move_cursor(arrow)),
        }
        None
    }

    fn control(&mut self, control: Control) -> Option<Action> {
        let hand = &mut self.hand;
        match control {
            Control::Tool(tool) => hand.tool = tool,
            Control::Pencil(on) => hand.pencil = on,
            Control::KeepPencil => return Some(Action::KeepPencil),
            Control::DropPencil => return Some(Action::DropPencil),
            Control::AutoCross(on) => self.sheet.auto_cross = on,
            Control::Use(tool) => return hand.use_at_cursor(tool, &self.sheet),
            Control::Extend(arrow) => return hand.extend(arrow, &self.sheet),
            Control::TickNext { row } => {
                let line = hand.cursor?.lines()[usize::from(!row)];
                return self.sheet.next_tick(line).map(Action::Tick);
            }
            Control::Zoom(factor) => hand.free_viewport().zoom(factor),
            Control::Fit => hand.free_viewport().fit(),
            Control::DismissHint => self.hint = None,
        }
        None
    }

    fn steer(&mut self, by: CameraMove) {
        self.hand.free_viewport().steer(by);
    }

    fn drop_gesture(&mut self) {
        self.hand.drop_gesture();
    }

    fn drop_touches(&mut self) {
        self.hand.drop_touches();
    }

    fn resize(&mut self, stage: Size) {
        self.hand.viewport.resize(stage);
        if let Some(hint) = self.hint.take() {
            self.show(&hint);
        }
    }

    fn apply(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused> {
        match action {
            Action::Undo => self.sheet.undo(self.history.undo()?),
            Action::Redo => self.sheet.redo(self.history.redo()?),
            _ => self.take_step(action, cues)?,
        }
        self.hand.drop_gesture();
        self.hint = None;
        if let Action::Hinted(hint) = action {
            self.hints += 1;
            self.show(hint);
        }
        if self.is_solved() {
            self.hint = None;
            self.hand.rest();
        }
        Ok(())
    }

    fn reveal(&mut self) {
        let cells =
            self.solution.iter().flat_map(|solution| solution.spots().map(|spot| (spot, solution[spot].into())));
        if let Ok(step) = self.sheet.step_to(cells) {
            self.sheet.redo(&step);
        }
        self.hint = None;
        self.hand.rest();
    }

    fn is_solved(&self) -> bool {
        self.sheet.is_won()
    }

    fn marks(&self) -> Option<Board> {
        Some(self.sheet.marks())
    }

    fn tally(&self) -> Tally {
        let (can_undo, can_redo) = (self.history.can_undo(), self.history.can_redo());
        Tally { moves: self.moves, hints: self.hints, can_undo, can_redo }
    }

    fn progress(&self) -> (usize, usize) {
        (self.sheet.finished_lines(), self.sheet.status.len())
    }

    fn view(&self) -> BoardView {
        BoardView::Nonogram(Box::new(NonogramView::of(&self.sheet, &self.hand, self.hint.clone())))
    }
}
