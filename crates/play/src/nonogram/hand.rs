//! Turns pointers and keys into strokes, ticks, pans and pinches.

use std::mem;

use jogak_input::{Contact, Gesture, Gestures, Grip, PALM_GUARD_MS};
use jogak_nonogram::{Puzzle, Spot};

use super::{Block, Ink, Tool, Viewport, sheet::Sheet, stroke::Stroke};
use crate::{Action, Key, Point, PointerEvent, PointerKind, PointerType};

const RIGHT_BUTTON: u16 = 2;
const MIDDLE_BUTTON: u16 = 4;
const PEN_ERASER: u16 = 32;

pub(crate) struct Hand {
    pub viewport: Viewport,
    pub tool: Tool,
    pub pencil: bool,
    /// The cell last pointed at, by any means.
    pub cursor: Option<Spot>,
    pub uses_keys: bool,
    /// A tap beside the grid ticks the number that it is on.
    gestures: Gestures<Stroke, Block>,
    last_pen_t: Option<f64>,
}

impl Hand {
    pub fn new(clues: &Puzzle) -> Self {
        let (viewport, gestures) = (Viewport::new(clues), Gestures::default());
        Self { viewport, tool: Tool::Fill, pencil: false, cursor: None, uses_keys: false, gestures, last_pen_t: None }
    }

    pub fn pointer(&mut self, event: &PointerEvent, sheet: &Sheet) -> Option<Action> {
        let is_mouse_down = event.kind == PointerKind::Down && event.is(PointerType::Mouse);
        if is_mouse_down && ![1, RIGHT_BUTTON, MIDDLE_BUTTON].contains(&event.buttons) {
            return None;
        }
        self.notice_pen(event);
        let mut gestures = mem::take(&mut self.gestures);
        let mut done = gestures.handle(event, self.viewport.is_on_stage(event.at), |down| self.grab(down, sheet));
        if let Some(Gesture::Drawn(stroke, contact)) = &mut done {
            self.follow_stroke(stroke, contact);
        } else if let Some((stroke, contact)) = gestures.drawing_mut()
            && contact.pointer == event.pointer
        {
            self.follow_stroke(stroke, contact);
        } else if !gestures.is_held() && !event.is(PointerType::Touch) && self.viewport.spot_at(event.at).is_some() {
            (self.cursor, self.uses_keys) = (self.viewport.spot_at(event.at), false);
        }
        self.gestures = gestures;

        match done? {
            Gesture::Drawn(stroke, _) => Some(stroke.action(sheet)),
            Gesture::Tapped(block) => Some(Action::Tick(block)),
            Gesture::Steered(by) => {
                self.viewport.steer(by);
                None
            }
        }
    }

    /// The stroke under way, and where its pointer is.
    pub fn stroke(&self) -> Option<(&Stroke, Point)> {
        self.gestures.drawing().map(|(stroke, contact)| (stroke, contact.at))
    }

    pub fn is_steering(&self) -> bool {
        self.gestures.is_steering()
    }

    pub fn drop_gesture(&mut self) {
        self.gestures.drop_gesture();
    }

    pub fn drop_touches(&mut self) {
        self.gestures.drop_touches();
    }

    /// The viewport, for a change that no gesture should run through.
    pub fn free_viewport(&mut self) -> &mut Viewport {
        self.drop_gesture();
        &mut self.viewport
    }

    /// Steps back to show the finished picture.
    pub fn rest(&mut self) {
        self.cursor = None;
        self.free_viewport().drop_clues();
    }

    /// Returns the cell that the cursor came to. The first key only shows the cursor.
    pub fn move_cursor(&mut self, arrow: Key) -> Option<Spot> {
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

    pub fn use_at_cursor(&mut self, tool: Tool, sheet: &Sheet) -> Option<Action> {
        Some(Stroke::begin(self.keyboard_cursor()?, tool, self.pencil, sheet).action(sheet))
    }

    pub fn extend(&mut self, arrow: Key, sheet: &Sheet) -> Option<Action> {
        let ink = self.cursor.map(|from| sheet.shown(from));
        let to = self.move_cursor(arrow).filter(|&to| sheet.shown(to) == Ink::Blank)?;
        Some(Action::Paint { ink: ink?, spots: vec![to] })
    }

    fn keyboard_cursor(&mut self) -> Option<Spot> {
        self.drop_gesture();
        self.uses_keys = true;
        let cursor = self.cursor;
        self.cursor.get_or_insert(self.viewport.nearest_spot(Point::default()));
        cursor
    }

    fn grab(&self, down: &PointerEvent, sheet: &Sheet) -> Option<Grip<Stroke, Block>> {
        let is_palm =
            down.is(PointerType::Touch) && self.last_pen_t.is_some_and(|t| (down.t - t).abs() < PALM_GUARD_MS);
        let tool = match down.buttons {
            buttons if buttons & PEN_ERASER != 0 => Tool::Clear,
            buttons if buttons & RIGHT_BUTTON != 0 => Tool::Cross,
            _ => self.tool,
        };
        (self.viewport.is_on_stage(down.at) && !is_palm).then(|| match self.viewport.spot_at(down.at) {
            _ if down.buttons == MIDDLE_BUTTON => Grip::Pan(None),
            Some(spot) => Grip::Draw(Stroke::begin(spot, tool, self.pencil, sheet)),
            None => Grip::Pan(self.viewport.block_at(down.at, &sheet.clues)),
        })
    }

    fn follow_stroke(&mut self, stroke: &mut Stroke, contact: &Contact) {
        // A tap that slips over a cell's edge stays one cell.
        if contact.is_dragging() {
            stroke.reach(self.viewport.nearest_spot(contact.at));
        }
        (self.cursor, self.uses_keys) = (Some(stroke.end), false);
    }

    /// The hand that holds a pen often lands first, so its stroke is taken back.
    fn notice_pen(&mut self, event: &PointerEvent) {
        if event.is(PointerType::Pen) && event.is_real() {
            self.last_pen_t = Some(event.t);
            if self.gestures.drawing().is_some_and(|(_, contact)| contact.is_touch()) {
                self.drop_gesture();
            }
        }
    }
}
