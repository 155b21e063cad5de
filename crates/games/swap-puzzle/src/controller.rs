use std::sync::Arc;

use jogak_input::{Input, Key, Owner, Ownership, PointerEvent, PointerKind, PointerType, SLOP, Size};
use serde::{Deserialize, Serialize};

use crate::{Action, Board, BoardView, Cell, Drag, HINT_LEVELS, Layout, Move, NoHint, Offset, State, SwapPuzzle, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Hint,
}

/// Turns drags, taps and keys into attempted moves.
pub struct Controller {
    /// The board that the selection and the gesture refer to.
    board: Board,
    aspect: f64,
    layout: Layout,
    selected: Option<Cell>,
    cursor: Option<Cell>,
    /// The gesture is the grabbed cell.
    ownership: Ownership<Cell>,
}

impl jogak_game::Controller<SwapPuzzle> for Controller {
    fn new(state: &State) -> Self {
        Self::with_layout(state, Layout::default(), SLOP)
    }

    fn input(&mut self, input: &Input, _: &State) -> Option<Action> {
        match *input {
            Input::Pointer(event) => return self.pointer(&event).map(Action::Move),
            Input::Key(key) => return self.key(key).map(Action::Move),
            Input::Reset => self.ownership.drop_gesture(),
            Input::Lifted => self.ownership.drop_touch(),
            Input::Steer(_) => {}
        }
        None
    }

    fn control(&mut self, Control::Hint: &Control, _: &State) -> Option<Action> {
        Some(Action::Hint)
    }

    fn resize(&mut self, stage: Size) {
        self.layout = Layout::fit(self.board.grid(), self.aspect, stage);
    }

    fn follow(&mut self, state: &State, _: Option<&NoHint>) {
        if self.board != *state.board() {
            // What was held or selected may lie elsewhere now.
            (self.board, self.selected) = (state.board().clone(), None);
            self.ownership.drop_gesture();
        }
    }

    fn view(&mut self, state: &State) -> View {
        let board = state.board();
        let hint_level = if board.is_solved() { 0 } else { state.hint_level };
        let drag = Drag {
            ghost: self.drag().map(|owner| owner.contact.at - owner.contact.down_at),
            landing: self.aim().and_then(|aim| board.landing(aim).ok()).unwrap_or_default(),
        };
        let board = BoardView {
            grid: board.grid(),
            layout: self.layout,
            pieces: board.pieces().to_vec(),
            groups: board.groups().leaders().to_vec(),
            held: self.ownership.owner().map(|owner| owner.gesture),
            selected: self.selected,
            cursor: self.cursor.filter(|_| !board.is_solved()),
            misplaced: (hint_level >= 1).then(|| board.misplaced().count()),
            marked: board.misplaced().filter(|_| hint_level >= 2).collect(),
            shows_picture: !board.is_solved() && (hint_level == HINT_LEVELS || state.hint_levels < HINT_LEVELS),
        };
        View { board: Arc::new(board), drag }
    }
}

impl Controller {
    pub(crate) fn with_layout(state: &State, layout: Layout, slop: f64) -> Self {
        let (board, ownership) = (state.board().clone(), Ownership::new(slop));
        Self { board, aspect: state.aspect, layout, selected: None, cursor: None, ownership }
    }

    fn pointer(&mut self, event: &PointerEvent) -> Option<Move> {
        if event.kind == PointerKind::Down && event.is(PointerType::Mouse) && event.buttons != 1 {
            return None;
        }
        let finished = self.ownership.handle(event, |down| self.layout.cell_at(down.at, self.board.grid()));
        let owner = finished.as_ref().or(self.ownership.owner())?;
        self.cursor = None;
        if owner.contact.is_dragging() {
            self.selected = None;
        }
        match finished? {
            owner if owner.contact.was_palm() => None,
            owner if owner.contact.is_dragging() => self.drag_aim(&owner),
            owner => self.tap(owner.gesture),
        }
    }

    fn key(&mut self, key: Key) -> Option<Move> {
        self.ownership.drop_gesture();
        // The first key only shows the cursor, so the player sees where it acts.
        let Some(cursor) = self.cursor else {
            self.cursor = Some(self.selected.unwrap_or(Cell(0)));
            return None;
        };
        match (key, key.direction()) {
            (_, Some((right, down))) => {
                self.cursor = self.board.grid().shift(cursor, Offset { right, down }).or(self.cursor);
            }
            (Key::Press, _) => return self.tap(cursor),
            (Key::Cancel, _) => self.selected = None,
            _ => {}
        }
        None
    }

    /// The move that letting go, or pressing the key, would attempt.
    fn aim(&self) -> Option<Move> {
        match self.drag() {
            Some(owner) => self.drag_aim(owner),
            None => attempt(self.selected?, self.cursor?),
        }
    }

    fn drag(&self) -> Option<&Owner<Cell>> {
        self.ownership.owner().filter(|owner| owner.contact.is_dragging())
    }

    fn drag_aim(&self, owner: &Owner<Cell>) -> Option<Move> {
        attempt(owner.gesture, self.layout.cell_at(owner.contact.at, self.board.grid())?)
    }

    fn tap(&mut self, cell: Cell) -> Option<Move> {
        let Some(selected) = self.selected.take() else {
            self.selected = Some(cell);
            return None;
        };
        attempt(selected, cell)
    }
}

/// Putting a group back where it was is a change of mind, not a failed move.
fn attempt(grabbed: Cell, target: Cell) -> Option<Move> {
    (grabbed != target).then_some(Move { grabbed, target })
}
