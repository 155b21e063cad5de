use jogak_input::{Owner, Ownership};
use jogak_tiles::{Cell, Grid, Move, Step};

use super::Layout;
use crate::{Key, Point, PointerEvent, PointerKind, PointerType};

/// Turns drags, taps and keys into attempted moves. Whether a move is legal is the board's business.
#[derive(Debug, Clone)]
pub(crate) struct Hand {
    pub layout: Layout,
    pub selected: Option<Cell>,
    pub cursor: Option<Cell>,
    /// The gesture is the grabbed cell.
    ownership: Ownership<Cell>,
}

impl Hand {
    pub fn new(slop: f64) -> Self {
        Self { layout: Layout::default(), selected: None, cursor: None, ownership: Ownership::new(slop) }
    }

    pub fn pointer(&mut self, event: &PointerEvent, grid: Grid) -> Option<Move> {
        if event.kind == PointerKind::Down && event.is(PointerType::Mouse) && event.buttons != 1 {
            return None;
        }
        let finished = self.ownership.handle(event, |down| self.layout.cell_at(down.at, grid));
        let owner = finished.as_ref().or(self.ownership.owner())?;
        self.cursor = None;
        if owner.contact.is_dragging() {
            self.selected = None;
        }
        match finished? {
            owner if owner.contact.was_palm() => None,
            owner if owner.contact.is_dragging() => self.drag_aim(&owner, grid),
            owner => self.tap(owner.gesture),
        }
    }

    pub fn key(&mut self, key: Key, grid: Grid) -> Option<Move> {
        self.drop_gesture();
        // The first key only shows the cursor, so the player sees where it acts.
        let Some(cursor) = self.cursor else {
            self.cursor = Some(self.selected.unwrap_or(Cell(0)));
            return None;
        };
        match (key, key.direction()) {
            (_, Some((right, down))) => self.cursor = grid.shift(cursor, Step { right, down }).or(self.cursor),
            (Key::Press, _) => return self.tap(cursor),
            (Key::Cancel, _) => self.selected = None,
            _ => {}
        }
        None
    }

    pub fn drop_gesture(&mut self) {
        self.ownership.drop_gesture();
    }

    pub fn drop_touches(&mut self) {
        self.ownership.drop_touch();
    }

    pub fn let_go(&mut self) {
        self.drop_gesture();
        self.selected = None;
    }

    pub fn held(&self) -> Option<Cell> {
        self.ownership.owner().map(|owner| owner.gesture)
    }

    pub fn ghost(&self) -> Option<Point> {
        self.drag().map(|owner| owner.contact.at - owner.contact.down_at)
    }

    /// The move that letting go, or pressing the key, would attempt.
    pub fn aim(&self, grid: Grid) -> Option<Move> {
        match self.drag() {
            Some(owner) => self.drag_aim(owner, grid),
            None => attempt(self.selected?, self.cursor?),
        }
    }

    fn drag(&self) -> Option<&Owner<Cell>> {
        self.ownership.owner().filter(|owner| owner.contact.is_dragging())
    }

    fn drag_aim(&self, owner: &Owner<Cell>, grid: Grid) -> Option<Move> {
        attempt(owner.gesture, self.layout.cell_at(owner.contact.at, grid)?)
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
