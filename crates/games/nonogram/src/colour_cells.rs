//! The line solver for colours. It makes the two passes of the one for black and white, with a mask for each colour,
//! and asks for a gap only between blocks of the same colour.

use std::array;

use crate::{
    Block, Colour, MAX_COLOURS, Mark, Palette,
    cells::Cells,
    runs::{Runs, sweep},
    word::Word,
};

const CROSS: usize = MAX_COLOURS;

/// The cells that may have each colour, and then those that may be crossed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ColourCells<W>([W; MAX_COLOURS + 1]);

fn slot(mark: Mark) -> usize {
    mark.colour().map_or(CROSS, Colour::index)
}

impl<W: Word> ColourCells<W> {
    pub fn allowing(mut self, index: usize, mark: Mark) -> Self {
        self.0[slot(mark)] = self.0[slot(mark)] | W::bit(index);
        self
    }

    /// Without all that was lost between `before` and `after`.
    pub fn losing(self, before: &Self, after: &Self) -> Self {
        Self(array::from_fn(|slot| self.0[slot] & (after.0[slot] | !before.0[slot])))
    }
}

impl<W: Word> Cells for ColourCells<W> {
    type Word = W;

    fn blank(length: usize, palette: &Palette) -> Self {
        let is_open = |slot| slot == CROSS || slot < palette.colours().len();
        Self(array::from_fn(|slot| if is_open(slot) { W::below(length) } else { W::ZERO }))
    }

    fn of(marks: &[Mark]) -> Self {
        let (mut masks, mut unknown) = ([W::ZERO; MAX_COLOURS + 1], W::ZERO);
        for (index, &mark) in marks.iter().enumerate() {
            let mask = if mark == Mark::Unknown { &mut unknown } else { &mut masks[slot(mark)] };
            *mask = *mask | W::bit(index);
        }
        Self(masks.map(|mask| mask | unknown))
    }

    fn unknown(&self) -> W {
        self.0.iter().fold((W::ZERO, W::ZERO), |(once, twice), &mask| (once | mask, twice | once & mask)).1
    }

    fn mark(&self, index: usize) -> Mark {
        let slots = self.0.iter().rev().fold(0_u32, |slots, mask| slots << 1 | u32::from(mask.has(index)));
        let settled = Colour::ALL.get(slots.trailing_zeros() as usize).copied().map_or(Mark::Crossed, Mark::Filled);
        if slots.is_power_of_two() { settled } else { Mark::Unknown }
    }

    fn may_be(&self, mark: Mark) -> W {
        self.0[slot(mark)]
    }

    fn assuming(self, index: usize, mark: Mark, holds: bool) -> Self {
        let lost = |other| if (other == slot(mark)) == holds { W::ZERO } else { W::bit(index) };
        Self(array::from_fn(|slot| self.0[slot] & !lost(slot)))
    }

    fn both(self, other: &Self) -> Self {
        Self(array::from_fn(|slot| self.0[slot] & other.0[slot]))
    }

    fn either(self, other: &Self) -> Self {
        Self(array::from_fn(|slot| self.0[slot] | other.0[slot]))
    }

    fn possible(&self) -> W {
        self.0.iter().fold(W::ZERO, |any, &mask| any | mask)
    }

    fn pass_on(&self, other: &Self, index: usize, crossing: &mut [Self]) -> W {
        let (mut changed, cell) = (W::ZERO, W::bit(index));
        for slot in 0..=CROSS {
            let differing = self.0[slot] ^ other.0[slot];
            differing.ones().for_each(|across| crossing[across].0[slot] = crossing[across].0[slot] ^ cell);
            changed = changed | differing;
        }
        changed
    }

    fn solve(&self, clue: &[Block], length: usize, mut on_block: impl FnMut(W)) -> Option<Self> {
        let mut passed = W::per_cell();
        let passed = passed.as_mut().get_mut(..clue.len())?;
        let (may_cross, gap_before) =
            (self.0[CROSS], |index: usize| index > 0 && clue[index - 1].needs_gap_before(clue[index]));

        // `reached` is where the blocks so far can end, followed by any number of crosses.
        let mut reached = sweep(W::ONE, may_cross);
        for (index, block) in clue.iter().enumerate() {
            if block.cells() > length {
                return None;
            }
            let free = if gap_before(index) { (reached & may_cross) << 1 } else { reached };
            let starts = free & Runs::starts_within(self.0[block.colour.index()], block.cells());
            passed[index] = [reached, starts];
            reached = sweep(starts << block.cells(), may_cross);
        }
        if !reached.has(length) {
            return None;
        }

        // `onward` is where the rest of the line fits from. `ends` is the same past any gap that it needs.
        let (crossable, mut solved) = (Runs::within(may_cross), [W::ZERO; MAX_COLOURS + 1]);
        let mut onward = crossable.sweep_down(W::bit(length));
        let (mut ends, mut crossed) = (onward, reached & onward >> 1);
        for (index, block) in clue.iter().enumerate().rev() {
            let [reached, starts] = passed[index];
            let starts = starts & ends >> block.cells();
            on_block(starts);
            let filled = &mut solved[block.colour.index()];
            *filled = *filled | Runs::covered_from(starts, block.cells());
            onward = crossable.sweep_down(starts);
            crossed = crossed | reached & onward >> 1;
            ends = if gap_before(index) { onward >> 1 & may_cross } else { onward };
        }
        solved[CROSS] = crossed & may_cross;
        Some(Self(solved))
    }
}
