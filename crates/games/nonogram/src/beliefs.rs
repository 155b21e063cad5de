//! Belief propagation: rows and columns tell each other how likely each cell is to be filled.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::{
    Board, Clues, Line, Mark, Spot,
    weigh::{Lean, Scales},
};

/// The share of its last vote that a line keeps. With none, votes swing back and forth.
const DAMPING: f64 = 0.3;

/// No vote comes closer to 0 or 1, so that the other lines can still overturn it.
const LEAST_DOUBT: f64 = 1e-5;

/// How far from even a cell's random whim may be.
const WHIM: f64 = 0.05;

/// Chances that a cell is filled.
#[derive(Clone, Copy)]
struct Votes {
    /// Of its row, and of its column.
    lines: [f64; 2],
    /// Breaks ties between solutions, and makes each attempt differ.
    whim: f64,
    /// The whim, pulled towards what the cell has believed so far.
    own: f64,
}

impl Votes {
    fn belief(&self) -> f64 {
        both(both(self.lines[0], self.lines[1]), self.own)
    }
}

/// The chance that two independent chances come to.
fn both(one: f64, other: f64) -> f64 {
    one * other / (one * other + (1.0 - one) * (1.0 - other))
}

pub(crate) struct Beliefs<'a> {
    puzzle: &'a Clues,
    known: Board,
    /// In reading order.
    votes: Vec<Votes>,
    scales: Scales,
}

impl<'a> Beliefs<'a> {
    pub fn new(puzzle: &'a Clues, known: Board, rng: &mut Pcg32) -> Self {
        let whims = known.marks().iter().map(|_| 0.5 + rng.random_range(-WHIM..WHIM));
        let votes = whims.map(|whim| Votes { lines: [0.5; 2], whim, own: whim }).collect();
        Self { puzzle, known, votes, scales: Scales::default() }
    }

    /// Lets `line` vote again, given the votes of the lines that cross it.
    pub fn update(&mut self, line: Line) {
        let (axis, first, stride) = match line {
            Line::Row(row) => (0, row * self.puzzle.width(), 1),
            Line::Column(col) => (1, col, self.puzzle.width()),
        };
        let cells = (0..self.puzzle.length(line)).map(|index| first + index * stride);
        let marks = self.known.marks();
        if cells.clone().all(|cell| marks[cell] != Mark::Unknown) {
            return;
        }
        self.scales.load(cells.clone().map(|cell| {
            let fill = match marks[cell] {
                Mark::Unknown => both(self.votes[cell].lines[1 - axis], self.votes[cell].own),
                Mark::Filled(_) => 1.0,
                Mark::Crossed => 0.0,
            };
            Lean { fill, cross: 1.0 - fill }
        }));
        for (cell, chance) in cells.zip(self.scales.weigh(self.puzzle.clue(line))) {
            if !chance.is_nan() {
                let vote = &mut self.votes[cell].lines[axis];
                *vote = DAMPING * *vote + (1.0 - DAMPING) * chance.clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT);
            }
        }
    }

    /// Feeds each belief back to its cell, which draws an average over many solutions towards one.
    /// `strength` must stay under `1 - 2 * WHIM`.
    pub fn reinforce(&mut self, strength: f64) {
        for votes in &mut self.votes {
            votes.own = votes.whim + strength * (votes.belief() - 0.5);
        }
    }

    /// The likelier mark of each unknown cell, the surest first.
    pub fn guesses(&self) -> Vec<(Spot, Mark)> {
        let unknown = self.known.spots().zip(&self.votes).filter(|&(spot, _)| self.known[spot] == Mark::Unknown);
        let mut leanings: Vec<_> = unknown.map(|(spot, votes)| (spot, votes.belief() - 0.5)).collect();
        leanings.sort_by(|(_, one), (_, other)| other.abs().total_cmp(&one.abs()));
        leanings.into_iter().map(|(spot, lean)| (spot, if lean > 0.0 { Mark::BLACK } else { Mark::Crossed })).collect()
    }
}
