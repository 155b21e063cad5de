use serde::{Deserialize, Serialize};

use crate::{Line, Mark, Spot};

/// A hint that changes the board, with all that it takes to teach why. Saved games hold these.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    /// The first wrong cell, with its right value.
    Mistake { spot: Spot, mark: Mark },
    Line {
        line: Line,
        /// The line as the solver saw it, automatic crosses included.
        before: Vec<Mark>,
        /// The new cells, by their index along the line.
        settled: Vec<(usize, Mark)>,
        reason: Reason,
        /// The placements that show the reason: for each, where every block starts.
        placements: Vec<Vec<u16>>,
    },
    /// In colour: the line settles these cells once it knows what the lines that cross it rule out.
    Crossing {
        line: Line,
        before: Vec<Mark>,
        settled: Vec<(usize, Mark)>,
        /// What the cell at an index cannot be, by the line that crosses there. The proof needs every one.
        ruled_out: Vec<(usize, Mark)>,
    },
    /// Assuming anything but `mark` at `spot` leaves the line `fails` no way to fit its clue.
    Deeper { spot: Spot, mark: Mark, fails: Line },
}

/// Why a line's new cells are certain. Each accounts for all of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The filled cells already make the clue, so the rest are empty. One placement.
    Finished,
    /// The blocks fit in one way only. One placement.
    OneWay,
    /// Pushed to either end, a block covers these cells both times. All new cells are filled.
    /// Two placements: the first and the last.
    Overlap,
    /// Pushed to either end, no block gets as far as these cells. All new cells are crossed.
    /// Two placements.
    OutOfReach,
    /// Some cells by `Overlap` and the rest by `OutOfReach`. Two placements.
    OverlapAndOutOfReach,
    /// These cells lie in gaps too small for any block that could get there, and all new cells are
    /// crossed. Two placements.
    TooSmall,
    /// Every placement that fits agrees on these cells, though the two ends do not show it. All of
    /// the placements if there are at most four, and otherwise four that differ widely.
    EveryWay { shows_all: bool },
}

impl Hint {
    /// The line that its reason is about.
    pub fn line(&self) -> Option<Line> {
        match *self {
            Self::Mistake { .. } => None,
            Self::Line { line, .. } | Self::Crossing { line, .. } | Self::Deeper { fails: line, .. } => Some(line),
        }
    }

    /// The cells that the hint sets.
    pub fn cells(&self) -> Vec<(Spot, Mark)> {
        match *self {
            Self::Mistake { spot, mark } | Self::Deeper { spot, mark, .. } => vec![(spot, mark)],
            Self::Line { line, ref settled, .. } | Self::Crossing { line, ref settled, .. } => {
                settled.iter().map(|&(index, mark)| (line.spot(index), mark)).collect()
            }
        }
    }
}
