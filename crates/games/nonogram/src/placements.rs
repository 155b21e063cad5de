use std::ops::Range;

use crate::{
    Block, Mark,
    cells::{Cells, with_cells},
    line::is_plain,
    word::Word,
};

/// Where each block starts.
pub(crate) type Placement = Vec<u16>;

/// All the ways in which a clue fits a line, without listing them. There is at least one.
pub(crate) struct Placements<'a> {
    clue: &'a [Block],
    marks: &'a [Mark],
    /// For each block, ascending, the starts that it has in some placement.
    starts: Vec<Vec<u16>>,
}

/// A block's start when all are pushed to the near end, and when pushed to the far end.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub first: usize,
    pub last: usize,
    pub length: usize,
}

impl Span {
    pub fn overlap(self) -> Range<usize> {
        self.last..self.first + self.length
    }

    pub fn reach(self) -> Range<usize> {
        self.first..self.last + self.length
    }
}

impl<'a> Placements<'a> {
    pub fn new(clue: &'a [Block], marks: &'a [Mark]) -> Option<Self> {
        let mut starts = Vec::with_capacity(clue.len());
        with_cells!(marks.len(), is_plain(clue, marks), C => {
            let keep = |block: <C as Cells>::Word| starts.push(block.ones().map(|start| start as u16).collect());
            C::of(marks).solve(clue, marks.len(), keep)?;
        });
        starts.reverse();
        Some(Self { clue, marks, starts })
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.starts.iter().zip(self.clue).map(|(starts, block)| Span {
            first: starts[0].into(),
            last: starts[starts.len() - 1].into(),
            length: block.cells(),
        })
    }

    /// The placement with each block nearest to `step / steps` of the way from its first start to its last.
    pub fn part_way(&self, step: usize, steps: usize) -> Placement {
        let mut placed = Vec::new();
        for span in self.spans() {
            let target = span.first * (steps - step) + span.last * step;
            let nearest = self.next_starts(&placed).min_by_key(|&start| target.abs_diff(usize::from(start) * steps));
            placed.extend(nearest);
        }
        placed
    }

    /// The first `limit` placements, in order.
    pub fn list(&self, limit: usize) -> Vec<Placement> {
        // Every beginning can be completed, so the first `limit` of them lead to the first `limit` placements.
        self.clue.iter().fold(vec![Vec::new()], |begun, _| {
            let longer =
                begun.iter().flat_map(|placed| self.next_starts(placed).map(|start| [&placed[..], &[start]].concat()));
            longer.take(limit).collect()
        })
    }

    /// Where the next block may start after those `placed`: past any gap, and skipping no filled cell.
    fn next_starts(&self, placed: &[u16]) -> impl Iterator<Item = u16> {
        let earliest = placed.last().map_or(0, |start| {
            let (last, next) = (self.clue[placed.len() - 1], self.clue[placed.len()]);
            start + last.length + u16::from(last.needs_gap_before(next))
        });
        let free = self.marks[earliest.into()..].iter().take_while(|mark| !mark.is_filled()).count();
        let allowed = earliest..=earliest + free as u16;
        self.starts[placed.len()].iter().copied().filter(move |start| allowed.contains(start))
    }
}
