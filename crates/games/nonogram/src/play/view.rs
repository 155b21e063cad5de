use std::sync::Arc;

use jogak_input::Point;
use serde::{Deserialize, Serialize};

use super::{
    ClueNumber, Controller, Ink, Inks, State, Stroke, Tool, Viewport,
    controller::{CursorSource, Drag},
    patch::Patch,
};
use crate::{Colour, Hint, Line, Spot};

/// As a [`Change`], it holds in place of its marks how they differ, if they do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct View<M = Arc<Marks>> {
    /// Shared between views, so that a pointer's move neither copies nor compares them.
    pub marks: M,
    pub viewport: Viewport,
    /// The stroke under way, and where its pointer is.
    pub stroke: Option<(Stroke, Point)>,
    pub cursor: Option<Spot>,
    /// Whether the keyboard put the cursor there.
    pub uses_keys: bool,
    /// A pointer holds the board to zoom or pan it.
    pub is_steering: bool,
    pub tool: Tool,
    pub colour: Colour,
    pub pencil: bool,
}

pub type Change = View<Option<Box<MarksChange>>>;

/// All that changes only when the board does.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Marks {
    pub inks: Inks,
    /// A character for each number of each clue, rows first: see [`Self::TIED`] and [`Self::TICKED`].
    pub numbers: String,
    /// The lines that can no longer fit their clue.
    pub broken: Vec<Line>,
    pub has_pencil_marks: bool,
    pub hint: Option<Hint>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MarksChange {
    inks: Patch,
    numbers: Patch,
    broken: Vec<Line>,
    has_pencil_marks: bool,
    hint: Option<Hint>,
}

/// The lengths to show near a stroke's pointer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Counter {
    pub at: Point,
    pub length: usize,
    /// The whole block that the stroke ends in, if that is longer.
    pub run: Option<usize>,
}

impl Marks {
    /// The player's marks tie this number to a block for certain.
    pub const TIED: u8 = b't';
    /// The player ticked this number by hand.
    pub const TICKED: u8 = b'h';
    const OPEN: u8 = b'.';

    pub(super) fn of(state: &State, auto_cross: bool, hint: Option<Hint>) -> Self {
        let paper = &state.paper;
        let inks = Vec::from_iter(paper.spots().map(|spot| paper.shown(spot, auto_cross)));
        let lines = || paper.clues.lines().zip(&paper.status);
        let numbers = lines().flat_map(|(line, status)| {
            status.tied.iter().enumerate().map(move |(index, &tied)| {
                match paper.ticked.contains(&ClueNumber { line, index }) {
                    true => Self::TICKED,
                    false if tied && state.has_aids() => Self::TIED,
                    false => Self::OPEN,
                }
            })
        });
        Self {
            has_pencil_marks: inks.iter().any(|ink| ink.is_pencil()),
            inks: Inks(inks),
            numbers: numbers.map(char::from).collect(),
            broken: lines().filter(|(_, status)| status.broken && !state.is_drawing).map(|(line, _)| line).collect(),
            hint,
        }
    }

    /// With a stroke drawn in, on a board `width` cells wide.
    pub fn inks_under(&self, stroke: Option<&Stroke>, width: usize) -> Inks {
        let (mut inks, index) = (self.inks.clone(), |spot: Spot| spot.row * width + spot.col);
        if let Some(stroke) = stroke {
            stroke.spots(|spot| self.inks.0[index(spot)]).into_iter().for_each(|spot| inks.0[index(spot)] = stroke.ink);
        }
        inks
    }
}

impl View {
    /// With the stroke under way drawn in.
    pub fn ink(&self, spot: Spot) -> Ink {
        let under = self.marks.inks.0.get(spot.row * self.viewport.x.cells + spot.col).copied().unwrap_or(Ink::Blank);
        self.stroke.filter(|(stroke, _)| stroke.changes(spot, under)).map_or(under, |(stroke, _)| stroke.ink)
    }

    /// The same for every cell.
    pub fn inks(&self) -> Inks {
        self.marks.inks_under(self.stroke.as_ref().map(|(stroke, _)| stroke), self.viewport.x.cells)
    }

    pub fn key_cursor(&self) -> Option<Spot> {
        self.cursor.filter(|_| self.uses_keys)
    }

    pub fn counter(&self) -> Option<Counter> {
        let (stroke, at) = self.stroke?;
        let (line, first, last) = stroke.span();
        let cells = if matches!(line, Line::Row(_)) { self.viewport.x.cells } else { self.viewport.y.cells };
        let end = if stroke.end > stroke.start { last } else { first };
        let colour = |index: usize| self.ink(line.spot(index)).mark().colour();
        let is_filled = |&index: &usize| colour(index).is_some() && colour(index) == colour(end);
        let onwards = (end..cells).take_while(is_filled).count();
        let run = if onwards == 0 { 0 } else { onwards + (0..end).rev().take_while(is_filled).count() };
        let length = last - first + 1;
        (length > 1).then_some(Counter { at, length, run: (run > length).then_some(run) })
    }

    /// The broken line to speak of: one through the cursor, or else one in sight, or else any.
    pub fn nearest_broken(&self) -> Option<Line> {
        let at_cursor = self.cursor.filter(|_| self.stroke.is_none()).map(Spot::lines);
        let distance =
            |&line: &Line| (!self.viewport.shows(line), at_cursor.is_none_or(|lines| !lines.contains(&line)));
        self.marks.broken.iter().copied().min_by_key(distance)
    }

    pub(super) fn of(marks: Arc<Marks>, controller: &Controller) -> Self {
        let &Controller { viewport, cursor_source, tool, colour, pencil, ref gestures, .. } = controller;
        let (stroke, is_steering) = match gestures.drawing() {
            Some((&Drag::Stroke(stroke), contact)) => (Some((stroke, contact.at)), false),
            Some((Drag::Minimap, _)) => (None, true),
            None => (None, gestures.is_steering()),
        };
        let (cursor, uses_keys) = (controller.pointed_at(), cursor_source == CursorSource::Keys && stroke.is_none());
        Self { marks, viewport, stroke, cursor, uses_keys, is_steering, tool, colour, pencil }
    }
}

impl<M> View<M> {
    fn with<Other>(&self, marks: Other) -> View<Other> {
        let Self { viewport, stroke, cursor, uses_keys, is_steering, tool, colour, pencil, .. } = *self;
        View { marks, viewport, stroke, cursor, uses_keys, is_steering, tool, colour, pencil }
    }
}

impl jogak_game::View for View {
    type Change = Change;

    fn changes_since(&self, shown: Option<&Self>) -> Change {
        let (old, new) = (shown.map(|shown| shown.marks.clone()).unwrap_or_default(), &self.marks);
        self.with((old != *new).then(|| {
            Box::new(MarksChange {
                inks: Patch::between(&old.inks.to_text(), &new.inks.to_text()),
                numbers: Patch::between(&old.numbers, &new.numbers),
                broken: new.broken.clone(),
                has_pencil_marks: new.has_pencil_marks,
                hint: new.hint.clone(),
            })
        }))
    }

    fn changed(shown: Option<&Self>, mut change: Change) -> Option<Self> {
        let Some(marks) = change.marks.take() else { return Some(change.with(shown?.marks.clone())) };
        let (old, MarksChange { inks, numbers, broken, has_pencil_marks, hint }) =
            (shown.map(|shown| shown.marks.clone()).unwrap_or_default(), *marks);
        let (inks, numbers) = (inks.applied_to(old.inks.to_text())?, numbers.applied_to(old.numbers.clone())?);
        Some(change.with(Arc::new(Marks { inks: Inks::from_text(&inks), numbers, broken, has_pencil_marks, hint })))
    }
}
