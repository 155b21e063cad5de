//! Turns pointers into strokes, ticks, pans and pinches.

use std::{mem, sync::Arc};

use jogak_game::{Hand, State as _};
use jogak_input::{
    Contact, Gesture, Gestures, Grip, Input, Key, PALM_GUARD_MS, PointerEvent, PointerKind, PointerType, Size,
};
use serde::{Deserialize, Serialize};

use super::{Action, ClueNumber, Ink, Marks, Nonogram, State, Stroke, Tool, View, Viewport};
use crate::{Colour, Hint, Spot};

const RIGHT_BUTTON: u16 = 2;
const MIDDLE_BUTTON: u16 = 4;
const PEN_ERASER: u16 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Tool(Tool),
    /// Also takes up the tool that fills.
    Colour(Colour),
    NextColour,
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
    /// By a factor, about the middle of the board. A cursor that was placed stays in view.
    Zoom(f64),
    Fit,
}

/// What a pointer has taken hold of.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Stroke(Stroke),
    Minimap,
}

/// What last moved the cursor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CursorSource {
    Stroke,
    Keys,
    /// A mouse or a pen that only passed by.
    Hover,
}

pub struct Controller {
    pub(super) viewport: Viewport,
    pub(super) tool: Tool,
    pub(super) colour: Colour,
    pub(super) pencil: bool,
    pub(super) auto_cross: bool,
    /// The cell last pointed at, by any means. A stroke moves it only once it is made, since it may turn out a pinch.
    pub(super) cursor: Option<Spot>,
    pub(super) cursor_source: CursorSource,
    /// A tap beside the grid picks the colour of the number that it is on, or if that is in hand, ticks it.
    pub(super) gestures: Gestures<Drag, ClueNumber>,
    /// The last hint, until the player acts or puts it away.
    hint: Option<Hint>,
    /// Worked out when a view needs them, and kept until the board changes.
    marks: Option<Arc<Marks>>,
    last_pen_t: Option<f64>,
}

impl jogak_game::Controller<Nonogram> for Controller {
    fn new(state: &State) -> Self {
        let mut viewport = Viewport::new(&state.paper.clues);
        if state.is_drawing {
            viewport.drop_clues();
        }
        Self {
            viewport,
            tool: Tool::Fill,
            colour: Colour::A,
            pencil: false,
            auto_cross: !state.is_drawing && state.has_aids(),
            cursor: None,
            cursor_source: CursorSource::Stroke,
            gestures: Gestures::default(),
            hint: None,
            marks: None,
            last_pen_t: None,
        }
    }

    fn input(&mut self, input: &Input, state: &State) -> Option<Action> {
        match *input {
            Input::Pointer(event) => return self.pointer(&event, state),
            Input::Key(Key::Press) => return self.use_at_cursor(self.tool, state),
            Input::Key(Key::Cancel) => (self.hint, self.marks) = (None, None),
            Input::Key(arrow) => drop(self.move_cursor(arrow)),
            Input::Steer(by) => self.free_viewport().steer(by),
            Input::Reset => self.gestures.drop_gesture(),
            Input::Lifted => self.gestures.drop_touches(),
        }
        None
    }

    fn control(&mut self, control: &Control, state: &State) -> Option<Action> {
        match *control {
            Control::Tool(tool) => self.tool = tool,
            Control::Colour(colour) if state.paper.clues.palette().has(colour) => self.take_up(colour),
            Control::Colour(_) => {}
            Control::NextColour => {
                let colours = state.paper.clues.palette().colours();
                self.take_up(colours[(self.colour.index() + 1) % colours.len()]);
            }
            Control::Pencil(on) => self.pencil = on,
            Control::KeepPencil => return self.end_guess(Action::KeepPencil),
            Control::DropPencil => return self.end_guess(Action::DropPencil),
            Control::AutoCross(on) => (self.auto_cross, self.marks) = (on && state.has_aids(), None),
            Control::Use(tool) => return self.use_at_cursor(tool, state),
            Control::Extend(arrow) => return self.extend(arrow, state),
            Control::TickNext { row } => {
                return state.paper.next_tick(self.cursor?.lines()[usize::from(!row)]).map(Action::Tick);
            }
            Control::Zoom(factor) => {
                let cursor = self.cursor.filter(|_| self.cursor_source != CursorSource::Hover);
                self.free_viewport().zoom_by_step(factor, cursor);
            }
            Control::Fit => self.free_viewport().fit(),
        }
        None
    }

    fn resize(&mut self, stage: Size) {
        self.viewport.resize(stage);
        self.bring_hint_into_view();
    }

    fn follow(&mut self, state: &State, hint: Option<&Hint>) {
        (self.hint, self.marks) = (hint.filter(|_| !state.is_solved()).cloned(), None);
        self.gestures.drop_gesture();
        // One cell is easily missed, and the cursor would draw the eye elsewhere.
        if let Some(Hint::Mistake { spot, .. } | Hint::Deeper { spot, .. }) = self.hint {
            self.cursor = Some(spot);
        }
        self.bring_hint_into_view();
        if state.is_solved() {
            // The finished picture gets the whole stage.
            self.cursor = None;
            self.viewport.drop_clues();
        }
    }

    fn keep_up(&mut self, _: &State) {
        self.marks = None;
    }

    fn hand(&self) -> Option<Hand> {
        self.pointed_at().map(|Spot { row, col }| Hand { at: row * self.viewport.x.cells + col, holds: None })
    }

    fn view(&mut self, state: &State) -> View {
        let marks = self.marks.get_or_insert_with(|| Arc::new(Marks::of(state, self.auto_cross, self.hint.clone())));
        View::of(marks.clone(), self)
    }
}

impl Controller {
    /// The cell as this player sees it.
    pub(super) fn shown(&self, spot: Spot, state: &State) -> Ink {
        state.paper.shown(spot, self.auto_cross)
    }

    /// The end of the stroke under way, or else the cursor.
    pub(super) fn pointed_at(&self) -> Option<Spot> {
        if let Some((Drag::Stroke(stroke), _)) = self.gestures.drawing() { Some(stroke.end) } else { self.cursor }
    }

    pub(super) fn begin_stroke(&self, spot: Spot, tool: Tool, state: &State) -> Stroke {
        let first = self.shown(spot, state);
        Stroke::begin(
            spot,
            (!state.is_drawing).then_some(first),
            tool.ink(self.colour, self.pencil).over(first, self.pencil),
        )
    }

    pub(super) fn paint(&self, stroke: &Stroke, state: &State) -> Action {
        Action::Paint { ink: stroke.ink, spots: stroke.spots(|spot| self.shown(spot, state)) }
    }

    fn pointer(&mut self, event: &PointerEvent, state: &State) -> Option<Action> {
        let is_mouse_down = event.kind == PointerKind::Down && event.is(PointerType::Mouse);
        if is_mouse_down && ![1, RIGHT_BUTTON, MIDDLE_BUTTON].contains(&event.buttons) {
            return None;
        }
        self.notice_pen(event);
        let mut gestures = mem::take(&mut self.gestures);
        let mut done = gestures.handle(event, self.viewport.is_on_stage(event.at), |down| self.grab(down, state));
        if let Some(Gesture::Drawn(drag, contact)) = &mut done {
            self.follow_drag(drag, contact, state);
        } else if let Some((drag, contact)) = gestures.drawing_mut()
            && contact.pointer == event.pointer
        {
            self.follow_drag(drag, contact, state);
        } else if !gestures.is_held() && !event.is(PointerType::Touch) && self.viewport.spot_at(event.at).is_some() {
            (self.cursor, self.cursor_source) = (self.viewport.spot_at(event.at), CursorSource::Hover);
        }
        self.gestures = gestures;

        match done? {
            Gesture::Drawn(Drag::Stroke(stroke), _) => {
                (self.cursor, self.cursor_source) = (Some(stroke.end), CursorSource::Stroke);
                Some(self.paint(&stroke, state))
            }
            Gesture::Drawn(Drag::Minimap, _) => None,
            Gesture::Tapped(number) => self.tap(number, state),
            Gesture::Steered(by) => {
                self.viewport.steer(by);
                None
            }
        }
    }

    fn grab(&self, down: &PointerEvent, state: &State) -> Option<Grip<Drag, ClueNumber>> {
        let is_palm =
            down.is(PointerType::Touch) && self.last_pen_t.is_some_and(|t| (down.t - t).abs() < PALM_GUARD_MS);
        let tool = match down.buttons {
            buttons if buttons & PEN_ERASER != 0 => Tool::Clear,
            buttons if buttons & RIGHT_BUTTON != 0 => Tool::Cross,
            _ => self.tool,
        };
        (self.viewport.is_on_stage(down.at) && !is_palm).then(|| match self.viewport.spot_at(down.at) {
            _ if down.buttons == MIDDLE_BUTTON => Grip::Pan(None),
            Some(spot) => Grip::Draw(Drag::Stroke(self.begin_stroke(spot, tool, state))),
            None if self.viewport.minimap().is_some_and(|map| map.contains(down.at)) => Grip::Draw(Drag::Minimap),
            None => Grip::Pan(self.viewport.number_at(down.at, &state.paper.clues)),
        })
    }

    fn follow_drag(&mut self, drag: &mut Drag, contact: &Contact, state: &State) {
        let Drag::Stroke(stroke) = drag else { return self.viewport.follow_minimap(contact.at) };
        // A tap that slips over a cell's edge stays one cell.
        if contact.is_dragging() {
            stroke.reach(self.viewport.nearest_spot(contact.at), |spot| self.shown(spot, state));
        }
    }

    fn tap(&mut self, number: ClueNumber, state: &State) -> Option<Action> {
        let clues = &state.paper.clues;
        let colour = clues.clue(number.line).get(number.index)?.colour;
        if clues.palette().is_plain() || (self.tool, self.colour) == (Tool::Fill, colour) {
            return Some(Action::Tick(number));
        }
        self.take_up(colour);
        None
    }

    fn take_up(&mut self, colour: Colour) {
        (self.tool, self.colour) = (Tool::Fill, colour);
    }

    /// The hand that holds a pen often lands first, so its stroke is taken back.
    fn notice_pen(&mut self, event: &PointerEvent) {
        if event.is(PointerType::Pen) && event.is_real() {
            self.last_pen_t = Some(event.t);
            if self.gestures.drawing().is_some_and(|(_, contact)| contact.is_touch()) {
                self.gestures.drop_gesture();
            }
        }
    }

    fn end_guess(&mut self, action: Action) -> Option<Action> {
        self.pencil = false;
        Some(action)
    }

    /// The viewport, for a change that no gesture should run through.
    fn free_viewport(&mut self) -> &mut Viewport {
        self.gestures.drop_gesture();
        &mut self.viewport
    }

    fn bring_hint_into_view(&mut self) {
        let cells = self.hint.as_ref().map(Hint::cells).unwrap_or_default();
        if let (Some(&(first, _)), Some(&(last, _))) = (cells.first(), cells.last()) {
            self.viewport.bring_into_view(first, last);
        }
    }
}
