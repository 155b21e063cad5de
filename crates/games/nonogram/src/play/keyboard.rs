//! Drawing with the cursor.

use jogak_input::{Key, Point};

use super::{Action, Controller, Ink, State, Tool, controller::CursorSource};
use crate::Spot;

impl Controller {
    /// Returns the cell that the cursor came to. The first key only shows the cursor.
    pub(super) fn move_cursor(&mut self, arrow: Key) -> Option<Spot> {
        let (from, (right, down)) = (self.keyboard_cursor()?, arrow.direction()?);
        let step = |index: usize, by: i16, cells: usize| index.saturating_add_signed(by.into()).min(cells - 1);
        let to = Spot {
            row: step(from.row, down, self.viewport.y.cells),
            col: step(from.col, right, self.viewport.x.cells),
        };
        self.cursor = Some(to);
        self.viewport.bring_into_view(to, to);
        Some(to)
    }

    pub(super) fn use_at_cursor(&mut self, tool: Tool, state: &State) -> Option<Action> {
        let spot = self.keyboard_cursor()?;
        Some(self.paint(&self.begin_stroke(spot, tool, state), state))
    }

    pub(super) fn extend(&mut self, arrow: Key, state: &State) -> Option<Action> {
        let ink = self.cursor.map(|from| self.shown(from, state));
        let to = self.move_cursor(arrow).filter(|&to| self.shown(to, state) == Ink::Blank)?;
        Some(Action::Paint { ink: ink?, spots: vec![to] })
    }

    /// `None` if the cursor was not in sight, and has only now been shown.
    fn keyboard_cursor(&mut self) -> Option<Spot> {
        self.gestures.drop_gesture();
        self.cursor_source = CursorSource::Keys;
        let shown =
            self.cursor.map_or(self.viewport.nearest_spot(Point::default()), |spot| self.viewport.kept_in_sight(spot));
        let before = self.cursor.replace(shown).filter(|&before| before == shown);
        if before.is_none() {
            self.viewport.bring_into_view(shown, shown);
        }
        before
    }
}
