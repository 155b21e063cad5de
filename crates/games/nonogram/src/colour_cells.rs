//! The line solver for colours. It makes the two passes of the one for black and white, with a mask for each colour,
//! and asks for a gap only between blocks of the same colour.

use std::{array, hint::select_unpredictable};

use crate::{
    Block, Colour, MAX_COLOURS, Mark, Palette,
    cells::Cells,
    runs::{Runs, sweep},
    word::Word,
};

const CROSS: usize = 0;

/// The cells that may be crossed, and then those that may have each colour. There must be more `SLOTS` than colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ColourCells<W, const SLOTS: usize = { MAX_COLOURS + 1 }>([W; SLOTS]);

fn slot(mark: Mark) -> usize {
    mark.colour().map_or(CROSS, |colour| colour.index() + 1)
}

fn mark_of(slot: usize) -> Mark {
    if slot == CROSS { Mark::Crossed } else { Mark::Filled(Colour::ALL[slot - 1]) }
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

impl<W: Word, const SLOTS: usize> Cells for ColourCells<W, SLOTS> {
    type Word = W;

    fn blank(length: usize, palette: &Palette) -> Self {
        Self(array::from_fn(|slot| if slot <= palette.colours().len() { W::below(length) } else { W::ZERO }))
    }

    fn of(marks: &[Mark]) -> Self {
        let (mut masks, mut unknown) = ([W::ZERO; SLOTS], W::ZERO);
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
        if slots.is_power_of_two() { mark_of(slots.trailing_zeros() as usize) } else { Mark::Unknown }
    }

    fn settle(&self, marks: &mut [Mark]) {
        let settled = !self.unknown();
        for (slot, &mask) in self.0.iter().enumerate() {
            (mask & settled).ones().for_each(|index| marks[index] = mark_of(slot));
        }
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
        let differing = Self(array::from_fn(|slot| self.0[slot] ^ other.0[slot]));
        let changed = differing.possible();
        // All of a cell's slots at once: a loop for each slot would end unpredictably that many times.
        for across in changed.ones() {
            let line = &mut crossing[across];
            *line = Self(array::from_fn(|slot| line.0[slot] ^ (differing.0[slot] >> across & W::ONE) << index));
        }
        changed
    }

    fn spells(&self, clue: &[Block], length: usize) -> bool {
        let past = |filled: W, block: &Block| {
            let start = filled.lowest()?;
            let run = (!(self.may_be(Mark::Filled(block.colour)) >> start)).lowest()?;
            (run == block.cells()).then(|| filled & !W::below(start + run))
        };
        clue.iter().try_fold(W::below(length) & !self.0[CROSS], past) == Some(W::ZERO)
    }

    fn solve(&self, clue: &[Block], length: usize, mut on_block: impl FnMut(W)) -> Option<Self> {
        let mut passed = W::per_cell();
        let passed = passed.as_mut().get_mut(..clue.len())?;
        let may_cross = self.0[CROSS];

        // `reached` is where the blocks so far can end, followed by any number of crosses.
        let (mut reached, mut before) = (sweep(W::ONE, may_cross), None::<Block>);
        for (&block, passed) in clue.iter().zip(&mut *passed) {
            if block.cells() > length {
                return None;
            }
            let needs_gap = before.is_some_and(|before| before.needs_gap_before(block));
            let free = select_unpredictable(needs_gap, (reached & may_cross) << 1, reached);
            let starts = free & Runs::starts_within(self.may_be(Mark::Filled(block.colour)), block.cells());
            *passed = [reached, starts];
            (reached, before) = (sweep(starts << block.cells(), may_cross), Some(block));
        }
        if !reached.has(length) {
            return None;
        }

        // `onward` is where the rest of the line fits from, and `ends` is the same before any gap that it needs.
        let (crossable, mut masks) = (Runs::within(may_cross), [W::ZERO; SLOTS]);
        let (mut onward, mut after) = (crossable.sweep_down(W::bit(length)), None);
        let mut crossed = reached & onward >> 1;
        for (&block, &[reached, starts]) in clue.iter().zip(&*passed).rev() {
            let needs_gap = after.is_some_and(|after| block.needs_gap_before(after));
            let ends = select_unpredictable(needs_gap, onward >> 1 & may_cross, onward);
            let starts = starts & ends >> block.cells();
            on_block(starts);
            let filled = &mut masks[slot(Mark::Filled(block.colour))];
            *filled = *filled | Runs::covered_from(starts, block.cells());
            (onward, after) = (crossable.sweep_down(starts), Some(block));
            crossed = crossed | reached & onward >> 1;
        }
        masks[CROSS] = crossed & may_cross;
        Some(Self(masks))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brute_force::{all_lines, clue_of};

    #[test]
    fn a_settled_line_spells_its_own_clue_and_no_other() {
        const LENGTH: usize = 5;
        let lines = all_lines(LENGTH, &[Mark::Crossed, Mark::Filled(Colour::A), Mark::Filled(Colour::B)]);
        let clues = Vec::from_iter(lines.iter().map(|marks| clue_of(marks)));
        for (marks, own) in lines.iter().zip(&clues) {
            for clue in &clues {
                assert_eq!(ColourCells::<u32>::of(marks).spells(clue, LENGTH), clue == own, "{marks:?} {clue:?}");
            }
        }
    }
}
