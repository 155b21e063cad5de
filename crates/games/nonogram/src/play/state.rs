use jogak_game::{Cue, HintSearch, History, Level, Patches, Refused, Tally};
use serde::{Deserialize, Serialize};

use super::{
    Content, Ink, Nonogram, Still,
    paper::{Edit, Paper},
};
use crate::{Board, Clues, CluesError, Hint, Line, MAX_SIDE, Mark, Spot, Tutor};

const MOST_PATCHES_A_SIDE: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A stroke.
    Paint {
        ink: Ink,
        spots: Vec<Spot>,
    },
    KeepPencil,
    DropPencil,
    Tick(ClueNumber),
    /// Replaces a drawing in one undo step. A puzzle refuses it.
    Redraw(Board),
}

/// One number of a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClueNumber {
    pub line: Line,
    pub index: usize,
}

pub struct State {
    content: Content,
    pub(super) paper: Paper,
    /// The editor's board has the game's strokes and undo, with no clues to meet.
    pub(super) is_drawing: bool,
    history: History<Edit>,
    moves: u32,
    hints: u32,
}

impl State {
    /// Undo goes back to `drawing` and no further.
    pub fn of_drawing(drawing: &Board) -> Result<Self, CluesError> {
        let no_clues =
            Clues::new(vec![Vec::new(); drawing.height()], vec![Vec::new(); drawing.width()], *drawing.palette())?;
        let mut state = Self { is_drawing: true, ..jogak_game::State::new(&Content::new(no_clues, None, None)) };
        if let Ok(first) = state.edit_to_drawing(drawing) {
            state.paper.redo(&first);
        }
        Ok(state)
    }

    /// A hard game has no automatic crosses, and no dimmed clues.
    pub(super) fn has_aids(&self) -> bool {
        self.content.level != Level::Hard
    }

    fn edit_for(&self, action: &Action) -> Result<Edit, Refused> {
        let paper = &self.paper;
        match action {
            // A stroke stays in one line. Longer ones would let a room's guest fill the host's memory.
            Action::Paint { spots, .. } if spots.len() > MAX_SIDE => Err(Refused),
            Action::Paint { ink, spots } => {
                let ink = if self.is_drawing { drawn(ink.mark()) } else { *ink };
                paper.edit_to(spots.iter().map(|&spot| (spot, ink)))
            }
            Action::KeepPencil => paper.edit_all(|ink| ink.mark().into()),
            Action::DropPencil => paper.edit_all(|ink| if ink.is_pencil() { Ink::Blank } else { ink }),
            Action::Tick(block) => paper.edit_tick(*block),
            Action::Redraw(drawing) if self.is_drawing => self.edit_to_drawing(drawing),
            Action::Redraw(_) => Err(Refused),
        }
    }

    fn edit_to_drawing(&self, drawing: &Board) -> Result<Edit, Refused> {
        self.paper.edit_to(drawing.spots().map(|spot| (spot, drawn(drawing[spot]))))
    }

    fn edit_for_hint(&self, hint: &Hint) -> Result<Edit, Refused> {
        self.paper.edit_to(hint.cells().into_iter().map(|(spot, mark)| (spot, mark.into())))
    }

    fn make(&mut self, edit: Edit) {
        self.paper.redo(&edit);
        self.history.push(edit);
        self.keep_winning_pencil();
    }

    /// A guess that wins was right, so the finished picture is all in ink.
    fn keep_winning_pencil(&mut self) {
        if jogak_game::State::is_solved(self)
            && let Ok(edit) = self.edit_for(&Action::KeepPencil)
        {
            self.paper.redo(&edit);
        }
    }
}

impl jogak_game::State<Nonogram> for State {
    fn new(content: &Content) -> Self {
        let (mut paper, history) = (Paper::new(content.clues.clone()), History::default());
        if let Ok(given) = paper.edit_to_start(content.given.as_deref()) {
            paper.redo(&given);
        }
        Self { content: content.clone(), paper, is_drawing: false, history, moves: 0, hints: 0 }
    }

    fn apply(&mut self, action: &Action, cues: &mut Vec<Cue>) -> Result<(), Refused> {
        let finished_before = self.paper.finished_lines();
        self.make(self.edit_for(action)?);
        if matches!(action, Action::Paint { .. }) {
            self.moves += 1;
            cues.push(if self.paper.finished_lines() > finished_before { Cue::LineFinished } else { Cue::Moved });
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refused> {
        self.paper.undo(self.history.undo()?);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refused> {
        self.paper.redo(self.history.redo()?);
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Refused> {
        self.make(self.paper.edit_to_start(self.content.given.as_deref())?);
        Ok(())
    }

    fn hint_search(&self, deeper: bool) -> Option<HintSearch<Hint>> {
        let (mut tutor, marks) =
            (Tutor::new(self.content.clues.clone(), self.content.solution.clone()), self.paper.marks());
        Some(Box::new(move |stop| tutor.advise(&marks, deeper, stop)))
    }

    fn has_use_for(&self, hint: &Hint) -> bool {
        self.edit_for_hint(hint).is_ok()
    }

    fn take_hint(&mut self, hint: &Hint) -> Result<(), Refused> {
        self.make(self.edit_for_hint(hint)?);
        self.hints += 1;
        Ok(())
    }

    fn reveal(&mut self) {
        let solution = self.content.solution.iter();
        let cells = solution.flat_map(|solution| solution.spots().map(|spot| (spot, solution[spot].into())));
        if let Ok(edit) = self.paper.edit_to(cells) {
            self.paper.redo(&edit);
        }
    }

    fn cells(&self) -> Vec<u16> {
        self.paper.spots().map(|spot| self.paper.shown(spot, false).byte().into()).collect()
    }

    fn set(&mut self, cells: &[u16], hints: u32) -> Result<(), Refused> {
        let inks = cells.iter().map(|&cell| Ink::of_byte(cell.try_into().ok()?)).collect::<Option<Vec<_>>>();
        let inks = inks.filter(|inks| inks.len() == self.paper.spots().count()).ok_or(Refused)?;
        self.paper.redraw(inks)?;
        (self.history, self.hints) = (History::default(), hints);
        Ok(())
    }

    /// A stroke holds nothing.
    fn group(&self, _: usize) -> Vec<usize> {
        Vec::new()
    }

    fn placed(&self) -> Vec<bool> {
        self.paper.spots().map(|spot| self.paper.shown(spot, false).mark().is_filled()).collect()
    }

    fn is_solved(&self) -> bool {
        !self.is_drawing && self.paper.is_won()
    }

    fn tally(&self) -> Tally {
        let (can_undo, can_redo) = (self.history.can_undo(), self.history.can_redo());
        Tally { moves: self.moves, hints: self.hints, can_undo, can_redo }
    }

    fn progress(&self) -> (usize, usize) {
        (self.paper.finished_lines(), self.paper.status.len())
    }

    /// A finished row or column is a strip of cloth. A large board is shown by a few of its lines.
    fn patches(&self) -> Patches {
        let (rows, cols) = self.paper.status.split_at(self.content.clues.height());
        let [rows, cols] = [rows, cols].map(|lines| {
            let shown = lines.len().min(MOST_PATCHES_A_SIDE);
            Vec::from_iter((0..shown).map(|index| u8::from(lines[index * lines.len() / shown].finished)))
        });
        Patches {
            cols: cols.len(),
            cells: rows.iter().flat_map(|row| cols.iter().map(move |col| row + 2 * col)).collect(),
        }
    }

    fn still(&self) -> Still {
        self.content.still_of(Some(self.paper.marks()))
    }
}

/// A drawing has no crosses and no guesses, so whatever does not fill erases.
fn drawn(mark: Mark) -> Ink {
    mark.colour().map_or(Ink::Blank, Ink::Filled)
}
