use serde::{Deserialize, Serialize};

use super::Ink;
use crate::{Line, Spot};

/// A straight run of cells from where a pointer landed. The board does not change until it ends, so
/// dropping it takes it back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub ink: Ink,
    pub start: Spot,
    pub end: Spot,
    /// Only cells that show this are changed. In a drawing, all are.
    like: Option<Ink>,
}

impl Stroke {
    pub(super) fn begin(start: Spot, like: Option<Ink>, ink: Ink) -> Self {
        Self { ink, start, end: start, like }
    }

    /// Keeps to the row or column that it first took, unless it is drawn back to its start.
    ///
    /// One that sets out from an automatic cross is meant for the blank cells on its way, if it meets any.
    pub(super) fn reach(&mut self, to: Spot, shown: impl Fn(Spot) -> Ink) {
        let Spot { row, col } = self.start;
        let along_row =
            if self.end == self.start { to.col.abs_diff(col) >= to.row.abs_diff(row) } else { self.end.row == row };
        self.end = if along_row { Spot { row, col: to.col } } else { Spot { row: to.row, col } };
        if shown(self.start) == Ink::AutoCrossed {
            let (line, first, last) = self.span();
            let meets_blank = (first..=last).any(|index| shown(line.spot(index)) == Ink::Blank);
            self.like = Some(if meets_blank { Ink::Blank } else { Ink::AutoCrossed });
        }
    }

    /// The line that it lies on, and its first and last index there.
    pub(super) fn span(&self) -> (Line, usize, usize) {
        let (first, last) = (self.start.min(self.end), self.start.max(self.end));
        if first.row == last.row {
            (Line::Row(first.row), first.col, last.col)
        } else {
            (Line::Column(first.col), first.row, last.row)
        }
    }

    /// Whether it changes a cell that shows `under`.
    pub(super) fn changes(&self, spot: Spot, under: Ink) -> bool {
        let (first, last) = (self.start.min(self.end), self.start.max(self.end));
        self.like.is_none_or(|like| like == under)
            && (first.row..=last.row).contains(&spot.row)
            && (first.col..=last.col).contains(&spot.col)
    }

    /// The cells that it changes.
    pub(super) fn spots(&self, shown: impl Fn(Spot) -> Ink) -> Vec<Spot> {
        let (line, first, last) = self.span();
        (first..=last).map(|index| line.spot(index)).filter(|&spot| self.changes(spot, shown(spot))).collect()
    }
}
