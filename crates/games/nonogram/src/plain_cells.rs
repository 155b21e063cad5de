//! The bit-parallel line solver for black and white.
//!
//! Position `p` is the boundary before cell `p`, so a line of `n` cells has positions `0..=n` and a
//! set of them is one word. A pass from the left finds where each block can end given the blocks
//! before it, and a pass from the right keeps the ends that also leave room for the blocks after it.

use crate::{
    Block, Mark, Palette,
    cells::Cells,
    runs::{Runs, sweep},
    word::Word,
};

/// An unknown cell is in both masks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlainCells<W> {
    may_fill: W,
    may_cross: W,
}

impl<W: Word> Cells for PlainCells<W> {
    type Word = W;

    fn blank(length: usize, _: &Palette) -> Self {
        Self { may_fill: W::below(length), may_cross: W::below(length) }
    }

    fn of(marks: &[Mark]) -> Self {
        let all_but = |excluded| {
            let limb =
                |marks: &[Mark]| marks.iter().rev().fold(0, |bits, &mark| bits << 1 | u32::from(mark != excluded));
            marks
                .chunks(32)
                .enumerate()
                .fold(W::ZERO, |mask, (index, marks)| mask | W::from(limb(marks)) << (32 * index))
        };
        Self { may_fill: all_but(Mark::Crossed), may_cross: all_but(Mark::BLACK) }
    }

    fn unknown(&self) -> W {
        self.may_fill & self.may_cross
    }

    fn mark(&self, index: usize) -> Mark {
        // A table, because a branch on the picture cannot be predicted.
        const MARKS: [[Mark; 2]; 2] = [[Mark::Crossed; 2], [Mark::BLACK, Mark::Unknown]];
        MARKS[usize::from(self.may_fill.has(index))][usize::from(self.may_cross.has(index))]
    }

    fn may_be(&self, mark: Mark) -> W {
        if mark == Mark::Crossed { self.may_cross } else { self.may_fill }
    }

    fn assuming(self, index: usize, mark: Mark, holds: bool) -> Self {
        match (mark == Mark::Crossed) == holds {
            true => Self { may_fill: self.may_fill & !W::bit(index), ..self },
            false => Self { may_cross: self.may_cross & !W::bit(index), ..self },
        }
    }

    fn both(self, other: &Self) -> Self {
        Self { may_fill: self.may_fill & other.may_fill, may_cross: self.may_cross & other.may_cross }
    }

    fn either(self, other: &Self) -> Self {
        Self { may_fill: self.may_fill | other.may_fill, may_cross: self.may_cross | other.may_cross }
    }

    fn possible(&self) -> W {
        self.may_fill | self.may_cross
    }

    fn pass_on(&self, other: &Self, index: usize, crossing: &mut [Self]) -> W {
        let (crossed, cell) = (self.may_fill ^ other.may_fill, W::bit(index));
        let changed = crossed | self.may_cross ^ other.may_cross;
        for across in changed.ones() {
            let (line, crossed) = (&mut crossing[across], (crossed >> across & W::ONE) << index);
            *line = Self { may_fill: line.may_fill ^ crossed, may_cross: line.may_cross ^ cell ^ crossed };
        }
        changed
    }

    fn spells(&self, clue: &[Block], _: usize) -> bool {
        let edges = self.may_fill ^ self.may_fill << 1;
        let mut edges = edges.ones();
        let next_is =
            |block: &Block| edges.next().zip(edges.next()).is_some_and(|(start, end)| end - start == block.cells());
        clue.iter().all(next_is) && edges.next().is_none()
    }

    fn solve(&self, clue: &[Block], length: usize, mut on_block: impl FnMut(W)) -> Option<Self> {
        let mut gaps_and_ends = W::per_block();
        let gaps_and_ends = gaps_and_ends.as_mut().get_mut(..clue.len())?;

        let fillable = Runs::within(self.may_fill);
        let mut end = W::ONE;
        let mut gap = sweep(end, self.may_cross);
        for (index, &block) in clue.iter().enumerate() {
            let block = block.cells();
            if block > length {
                return None;
            }
            end = (gap & fillable.starts(block)) << block;
            gaps_and_ends[index] = [gap, end];
            gap = sweep((end & self.may_cross) << 1, self.may_cross);
        }
        if !(end | gap).has(length) {
            return None;
        }

        // A carry only travels upwards, so the way back is in mirror image. There a cell goes by the
        // position after it, which is the one that the pass meets first.
        let [may_cross, last_gap] = W::reverse_both([self.may_cross << 1, gap]);
        let mut room = sweep(W::bit(W::BITS - 1 - length), may_cross);
        let (mut filled, mut crossed) = (Runs::none(), room & last_gap);
        for (index, &block) in clue.iter().enumerate().rev() {
            let [gaps, ends] = W::reverse_both(gaps_and_ends[index]);
            let end = room & ends;
            let start = end << block.cells();
            let gap = sweep(start, may_cross) & gaps;
            on_block(start.reverse_bits());
            filled.add(end, block.cells());
            crossed = crossed | gap;
            room = gap << 1;
        }
        let [filled, crossed] = W::reverse_both([filled.covered(), crossed]);
        Some(Self { may_fill: filled >> 1, may_cross: crossed >> 1 })
    }
}
