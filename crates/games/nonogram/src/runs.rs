//! Runs of set bits, by a sparse table: any run is two overlapping runs whose length is a power of two.
//! A loop over a block's length would be shorter to write, but its end cannot be predicted.

use crate::{MAX_SIDE, word::Word};

const MOST_LEVELS: usize = MAX_SIDE.ilog2() as usize + 1;

/// Level `k` holds the first bit of runs of `2^k`.
pub(crate) struct Runs<W>([W; MOST_LEVELS]);

impl<W: Word> Runs<W> {
    const LEVELS: usize = (W::BITS - 1).ilog2() as usize + 1;

    pub fn none() -> Self {
        Self([W::ZERO; MOST_LEVELS])
    }

    /// Every run that lies within `mask`.
    pub fn within(mask: W) -> Self {
        let mut levels = [mask; MOST_LEVELS];
        for level in 1..Self::LEVELS {
            levels[level] = levels[level - 1] & levels[level - 1] >> (1 << (level - 1));
        }
        Self(levels)
    }

    /// The bits that begin a run of `length`.
    pub fn starts(&self, length: usize) -> W {
        let (level, rest) = split(length);
        self.0[level] & self.0[level] >> rest
    }

    /// Adds a run of `length` upwards from each bit of `starts`.
    pub fn add(&mut self, starts: W, length: usize) {
        let (level, rest) = split(length);
        self.0[level] = self.0[level] | starts | starts << rest;
    }

    /// As [`Self::starts`], for a mask that is asked once.
    pub fn starts_within(mask: W, length: usize) -> W {
        doubling(mask, length, |runs, by| runs & runs >> by)
    }

    /// The bits of a run of `length` upwards from each bit of `starts`.
    pub fn covered_from(starts: W, length: usize) -> W {
        doubling(starts, length, |runs, by| runs | runs << by)
    }

    /// The positions reached from `seeds` by stepping down over any run.
    pub fn sweep_down(&self, seeds: W) -> W {
        (0..Self::LEVELS).fold(seeds, |reached, level| reached | reached >> (1 << level) & self.0[level])
    }

    /// The bits that lie in any run.
    pub fn covered(&self) -> W {
        (1..Self::LEVELS).rev().fold(W::ZERO, |longer, level| {
            let starts = longer | self.0[level];
            starts | starts << (1 << (level - 1))
        }) | self.0[0]
    }
}

/// Lengthens runs of 1 to runs of `length`. Every level is taken, if only by a step of 0, so that nothing branches.
fn doubling<W: Word>(runs: W, length: usize, lengthen: impl Fn(W, usize) -> W) -> W {
    // A table, because working a step out costs more than taking it.
    static STEPS: [[u8; MOST_LEVELS]; MAX_SIDE + 1] = {
        let mut steps = [[0; MOST_LEVELS]; MAX_SIDE + 1];
        let mut length = 2;
        while length <= MAX_SIDE {
            steps[length] = steps[length - 1];
            steps[length][(length - 1).ilog2() as usize] += 1;
            length += 1;
        }
        steps
    };
    STEPS[length][..Runs::<W>::LEVELS].iter().fold(runs, |runs, &step| lengthen(runs, step.into()))
}

/// The level of the longest run within `length`, and what is left over.
fn split(length: usize) -> (usize, usize) {
    // A table, because a logarithm is a slow instruction on some processors.
    const SPLITS: [[u8; 2]; MAX_SIDE + 1] = {
        let mut splits = [[0; 2]; MAX_SIDE + 1];
        let mut length: usize = 1;
        while length <= MAX_SIDE {
            splits[length] = [length.ilog2() as u8, (length - (1 << length.ilog2())) as u8];
            length += 1;
        }
        splits
    };
    SPLITS[length].map(usize::from).into()
}

/// The positions reached from `seeds` by stepping up over any number of `open` cells. Adding a seed
/// to its run of open cells carries to the run's end and flips every bit on the way.
pub(crate) fn sweep<W: Word>(seeds: W, open: W) -> W {
    seeds | ((seeds & open).wrapping_add(open) ^ open)
}
