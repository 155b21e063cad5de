use std::collections::BTreeSet;

use jogak_game::Refused;

use super::{ClueNumber, Ink};
use crate::{Board, Clues, Line, LineStatus, Mark, Spot, line_status};

/// The clues, what the player has drawn on them, and how each line stands.
pub(super) struct Paper {
    pub clues: Clues,
    pub ticked: BTreeSet<ClueNumber>,
    /// In the order of the puzzle's lines. Pencil marks count, so a bad guess shows itself.
    pub status: Vec<LineStatus>,
    inks: Vec<Ink>,
}

/// One undo step. Never empty.
pub(super) struct Edit {
    cells: Vec<CellEdit>,
    toggled: Vec<ClueNumber>,
}

struct CellEdit {
    spot: Spot,
    before: Ink,
    after: Ink,
}

impl Paper {
    pub fn new(clues: Clues) -> Self {
        let inks = vec![Ink::Blank; clues.width() * clues.height()];
        let mut paper = Self { clues, ticked: BTreeSet::new(), status: Vec::new(), inks };
        paper.status = paper.clues.lines().map(|line| paper.judge(line)).collect();
        paper
    }

    fn index(&self, spot: Spot) -> usize {
        spot.row * self.clues.width() + spot.col
    }

    /// The cell as the player sees it.
    pub fn shown(&self, spot: Spot, auto_cross: bool) -> Ink {
        let is_finished = || self.status[spot.row].finished || self.status[self.clues.height() + spot.col].finished;
        match self.inks[self.index(spot)] {
            Ink::Blank if auto_cross && is_finished() => Ink::AutoCrossed,
            ink => ink,
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.clues.width();
        (0..self.clues.height()).flat_map(move |row| (0..width).map(move |col| Spot { row, col }))
    }

    /// The position without its pencil marks: a guess is no mistake, and no ground for a hint.
    pub fn marks(&self) -> Board {
        Board::from_fn(self.clues.width(), self.clues.height(), |spot| match self.inks[self.index(spot)] {
            ink if ink.is_pencil() => Mark::Unknown,
            ink => ink.mark(),
        })
        .in_palette(*self.clues.palette())
    }

    pub fn finished_lines(&self) -> usize {
        self.status.iter().filter(|status| status.finished).count()
    }

    pub fn is_won(&self) -> bool {
        self.status.iter().all(|status| status.finished)
    }

    pub fn next_tick(&self, line: Line) -> Option<ClueNumber> {
        let tied = &self.status[self.clues.line_index(line)?].tied;
        let mut untied = (0..tied.len()).filter(|&index| !tied[index]).map(|index| ClueNumber { line, index });
        untied.clone().find(|block| !self.ticked.contains(block)).or_else(|| untied.next_back())
    }

    pub fn edit_to(&self, cells: impl Iterator<Item = (Spot, Ink)>) -> Result<Edit, Refused> {
        Edit::new(self.changes(cells)?, Vec::new())
    }

    pub fn edit_all(&self, change: impl Fn(Ink) -> Ink) -> Result<Edit, Refused> {
        self.edit_to(self.spots().zip(self.inks.iter().copied().map(change)))
    }

    pub fn edit_to_start(&self, given: Option<&Board>) -> Result<Edit, Refused> {
        let ink = |spot| given.filter(|given| given.contains(spot)).map_or(Ink::Blank, |given| given[spot].into());
        Edit::new(self.changes(self.spots().map(|spot| (spot, ink(spot))))?, self.ticked.iter().copied().collect())
    }

    pub fn edit_tick(&self, block: ClueNumber) -> Result<Edit, Refused> {
        let exists = self.clues.line_index(block.line).is_some() && block.index < self.clues.clue(block.line).len();
        Edit::new(Vec::new(), exists.then_some(block).into_iter().collect())
    }

    /// With an ink for each cell.
    pub fn redraw(&mut self, inks: Vec<Ink>) -> Result<(), Refused> {
        let cells = self.changes(self.spots().zip(inks))?;
        self.redo(&Edit { cells, toggled: Vec::new() });
        Ok(())
    }

    pub fn redo(&mut self, edit: &Edit) {
        self.draw(edit, |change| change.after);
    }

    pub fn undo(&mut self, edit: &Edit) {
        self.draw(edit, |change| change.before);
    }

    fn changes(&self, cells: impl Iterator<Item = (Spot, Ink)>) -> Result<Vec<CellEdit>, Refused> {
        let mut changes = Vec::new();
        for (spot, after) in cells {
            let is_ink =
                after != Ink::AutoCrossed && after.mark().colour().is_none_or(|it| self.clues.palette().has(it));
            if spot.row >= self.clues.height() || spot.col >= self.clues.width() || !is_ink {
                return Err(Refused);
            }
            let before = self.inks[self.index(spot)];
            changes.extend((before != after).then_some(CellEdit { spot, before, after }));
        }
        Ok(changes)
    }

    fn draw(&mut self, edit: &Edit, ink: impl Fn(&CellEdit) -> Ink) {
        let mut touched = BTreeSet::new();
        for change in &edit.cells {
            let index = self.index(change.spot);
            self.inks[index] = ink(change);
            touched.extend(change.spot.lines());
        }
        for (index, line) in self.clues.lines().enumerate().filter(|(_, line)| touched.contains(line)) {
            self.status[index] = self.judge(line);
        }
        for &block in &edit.toggled {
            if !self.ticked.remove(&block) {
                self.ticked.insert(block);
            }
        }
    }

    fn judge(&self, line: Line) -> LineStatus {
        let mark = |index| self.inks[self.index(line.spot(index))].mark();
        line_status(self.clues.clue(line), &(0..self.clues.length(line)).map(mark).collect::<Vec<_>>())
    }
}

impl Edit {
    fn new(cells: Vec<CellEdit>, toggled: Vec<ClueNumber>) -> Result<Self, Refused> {
        if cells.is_empty() && toggled.is_empty() { Err(Refused) } else { Ok(Self { cells, toggled }) }
    }
}
