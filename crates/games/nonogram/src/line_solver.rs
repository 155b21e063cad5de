//! The bit-parallel line solver.
//!
//! Position `p` is the boundary before cell `p`, so a line of `n` cells has positions `0..=n` and a
//! set of them is one word. A pass from the left finds where each block can end given the blocks
//! before it, and a pass from the right keeps the ends that also leave room for the blocks after it.

use crate::{Mark, runs::Runs, word::Word};

/// What each cell of a line may still be. An unknown cell is in both masks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cells<W> {
    pub may_fill: W,
    pub may_cross: W,
}

impl<W: Word> Cells<W> {
    pub fn blank(length: usize) -> Self {
        Self { may_fill: W::below(length), may_cross: W::below(length) }
    }

    pub fn of(marks: &[Mark]) -> Self {
        let all_but = |excluded| {
            let limb =
                |marks: &[Mark]| marks.iter().rev().fold(0, |bits, &mark| bits << 1 | u32::from(mark != excluded));
            marks
                .chunks(32)
                .enumerate()
                .fold(W::ZERO, |mask, (index, marks)| mask | W::from(limb(marks)) << (32 * index))
        };
        Self { may_fill: all_but(Mark::Crossed), may_cross: all_but(Mark::Filled) }
    }

    pub fn unknown(self) -> W {
        self.may_fill & self.may_cross
    }

    pub fn mark(self, index: usize) -> Mark {
        // A table, because a branch on the picture cannot be predicted.
        const MARKS: [[Mark; 2]; 2] = [[Mark::Crossed; 2], [Mark::Filled, Mark::Unknown]];
        MARKS[usize::from(self.may_fill.has(index))][usize::from(self.may_cross.has(index))]
    }

    /// With the cells of `filled` filled and those of `crossed` crossed.
    pub fn with(self, filled: W, crossed: W) -> Self {
        Self { may_fill: self.may_fill & !crossed, may_cross: self.may_cross & !filled }
    }

    /// With the cells of `mask` unknown.
    pub fn cleared(self, mask: W) -> Self {
        Self { may_fill: self.may_fill | mask, may_cross: self.may_cross | mask }
    }

    /// Whether the cells that may be filled are exactly the blocks of `clue`.
    pub fn spells(self, clue: &[u16]) -> bool {
        let edges = self.may_fill ^ self.may_fill << 1;
        let mut edges = edges.ones();
        let next_is =
            |&block| edges.next().zip(edges.next()).is_some_and(|(start, end)| end - start == usize::from(block));
        clue.iter().all(next_is) && edges.next().is_none()
    }

    /// Keeps what each cell is in some placement that fits, or gives `None` if none does.
    ///
    /// `on_block` hears, from the last block to the first, every start that the block has in one.
    pub fn solve(self, clue: &[u16], length: usize, mut on_block: impl FnMut(W)) -> Option<Self> {
        let mut gaps_and_ends = W::per_block();
        let gaps_and_ends = gaps_and_ends.as_mut().get_mut(..clue.len())?;

        let fillable = Runs::within(self.may_fill);
        let mut end = W::ONE;
        let mut gap = sweep(end, self.may_cross);
        for (index, &block) in clue.iter().enumerate() {
            let block = usize::from(block);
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
            let start = end << usize::from(block);
            let gap = sweep(start, may_cross) & gaps;
            on_block(start.reverse_bits());
            filled.add(end, block.into());
            crossed = crossed | gap;
            room = gap << 1;
        }
        let [filled, crossed] = W::reverse_both([filled.covered(), crossed]);
        Some(Self { may_fill: filled >> 1, may_cross: crossed >> 1 })
    }
}

/// The positions reached from `seeds` by stepping up over any number of `open` cells. Adding a seed
/// to its run of open cells carries to the run's end and flips every bit on the way.
fn sweep<W: Word>(seeds: W, open: W) -> W {
    seeds | ((seeds & open).wrapping_add(open) ^ open)
}
