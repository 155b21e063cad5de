use std::sync::Arc;

use jogak_game::Hand;
use jogak_input::{Input, Key, Owner, Ownership, Point, PointerEvent, PointerKind, PointerType, SLOP, Size};
use serde::{Deserialize, Serialize};

use crate::{Action, Board, BoardView, Cell, Drag, Layout, Move, NoHint, Offset, State, SwapPuzzle, View, zoom::Zoom};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Hint,
    /// By a factor, about the middle of the stage.
    Zoom(f64),
    Fit,
}

/// Turns drags, taps and keys into attempted moves.
pub struct Controller {
    /// The board that the selection and the gesture refer to.
    board: Board,
    aspect: f64,
    layout: Layout,
    zoom: Zoom,
    /// The cell last pointed at, by any means.
    pointed: Option<Cell>,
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
            Input::Reset => {
                self.ownership.drop_gesture();
                self.zoom.gestures.drop_gesture();
            }
            Input::Lifted => {
                self.ownership.drop_touch();
                self.zoom.gestures.drop_touches();
            }
            Input::Steer(by) if self.board.grid().can_zoom() => self.free_zoom().steer(by),
            Input::Steer(_) => {}
        }
        None
    }

    fn control(&mut self, control: &Control, _: &State) -> Option<Action> {
        match *control {
            Control::Hint => return Some(Action::Hint),
            Control::Zoom(factor) => self.free_zoom().zoom_by(factor),
            Control::Fit => self.free_zoom().fit(),
        }
        None
    }

    fn resize(&mut self, stage: Size) {
        self.layout = Layout::fit(self.board.grid(), self.aspect, stage);
        self.zoom.resize(self.layout, stage);
    }

    fn follow(&mut self, state: &State, _: Option<&NoHint>) {
        if self.board != *state.board() {
            // What was held or selected may lie elsewhere now.
            (self.board, self.selected) = (state.board().clone(), None);
            self.ownership.drop_gesture();
        }
        if self.board.is_solved() {
            self.zoom.fit();
        }
    }

    fn keep_up(&mut self, state: &State) {
        let has_gone = |cell: Cell| self.board.home_of(cell) != state.board().home_of(cell);
        self.selected.take_if(|cell| has_gone(*cell));
        if self.ownership.owner().is_some_and(|owner| has_gone(owner.gesture)) {
            self.ownership.drop_gesture();
        }
        self.board = state.board().clone();
    }

    /// A touch that only lies there may be a palm, and holds nothing.
    fn hand(&self) -> Option<Hand> {
        let holds = self.drag().map(|owner| owner.gesture).or(self.selected);
        Some(Hand { at: self.cursor.or(self.pointed)?.index(), holds: holds.map(Cell::index) })
    }

    fn view(&mut self, state: &State) -> View {
        let board = state.board();
        let hint_level = if board.is_solved() { 0 } else { state.hint_level };
        let drag = Drag {
            camera: self.zoom.camera,
            is_steering: self.zoom.gestures.is_steering(),
            ghost: self.drag().map(|owner| self.zoom.unscaled(owner.contact.at - owner.contact.down_at)),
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
            shows_picture: !board.is_solved() && hint_level >= state.hints_for_picture,
        };
        View { board: Arc::new(board), drag }
    }
}

impl Controller {
    pub(crate) fn with_layout(state: &State, layout: Layout, slop: f64) -> Self {
        let (board, ownership) = (state.board().clone(), Ownership::new(slop));
        let zoom = Zoom::new(board.grid());
        Self { board, aspect: state.aspect, layout, zoom, pointed: None, selected: None, cursor: None, ownership }
    }

    /// For a change that no drag should run through.
    fn free_zoom(&mut self) -> &mut Zoom {
        self.ownership.drop_gesture();
        &mut self.zoom
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        self.layout.cell_at(self.zoom.to_layout(at)?, self.board.grid())
    }

    fn pointer(&mut self, event: &PointerEvent) -> Option<Move> {
        if self.zoom.pointer(event) {
            self.ownership.drop_gesture();
            return None;
        }
        if event.kind == PointerKind::Down && event.is(PointerType::Mouse) && event.buttons != 1 {
            return None;
        }
        let finished =
            self.ownership.handle(event, |down| self.layout.cell_at(self.zoom.to_layout(down.at)?, self.board.grid()));
        let owner = finished.as_ref().or(self.ownership.owner())?;
        (self.pointed, self.cursor) = (self.cell_at(owner.contact.at).or(self.pointed), None);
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
                self.zoom.bring_into_view(self.cursor?);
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
        attempt(owner.gesture, self.cell_at(owner.contact.at)?)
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
