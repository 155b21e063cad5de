//! The line solver's counterpart for odds: how the placements of a clue vote on each cell.
//!
//! A cross is imagined before and after the line, so that every block is followed by one. Gap `j` is
//! the crosses after `j` blocks. Its `shift`th possible cell lies that far past its earliest, and a
//! placement is a path whose shift never falls. One pass sums the paths up to each such cell, and one
//! the paths on from it.

use crate::Block;

/// How much a cell favours being filled and being crossed. Only the ratio counts.
#[derive(Clone, Copy)]
pub(crate) struct Lean {
    pub fill: f64,
    pub cross: f64,
}

/// Holds the tables, to spare an allocation for each line.
#[derive(Default)]
pub(crate) struct Scales {
    fill: Vec<f64>,
    cross: Vec<f64>,
    /// By gap and shift: the weight of the block before that cell, and of the paths up to the cell.
    blocks: Vec<f64>,
    up_to: Vec<f64>,
    /// By shift: the weight of the paths that leave the current gap there.
    onward: Vec<f64>,
    /// By cell: the weight of the placements that cross it.
    crossing: Vec<f64>,
}

impl Scales {
    /// Takes the next line's cells.
    pub fn load(&mut self, leans: impl Iterator<Item = Lean>) {
        let edge = [Lean { fill: 0.0, cross: 1.0 }];
        self.fill.clear();
        self.cross.clear();
        edge.into_iter().chain(leans).chain(edge).for_each(|lean| {
            self.fill.push(lean.fill);
            self.cross.push(lean.cross);
        });
    }

    /// For each cell, its chance of being filled if it had no lean itself, where a placement weighs the
    /// product of its cells' leans. That means nothing for a cell that leans wholly one way, and is NaN if
    /// all placements are too unlikely for an `f64`. The clue must fit the line.
    pub fn weigh(&mut self, clue: &[Block]) -> impl Iterator<Item = f64> {
        let last_gap = clue.iter().map(|block| block.cells() + 1).sum::<usize>();
        let shifts = self.fill.len() - last_gap;
        let total = self.forward(clue, shifts);
        self.backward(clue, shifts, last_gap);

        let cells = self.fill.iter().zip(&self.cross).zip(&self.crossing).take(self.fill.len() - 1).skip(1);
        cells.map(move |((fill, cross), crossing)| {
            let filled = (total - crossing).max(0.0) * cross;
            filled / (filled + crossing * fill)
        })
    }

    /// Gives the weight of all placements.
    fn forward(&mut self, clue: &[Block], shifts: usize) -> f64 {
        self.blocks.clear();
        self.blocks.resize((clue.len() + 1) * shifts, 1.0);
        self.up_to.resize(self.blocks.len(), 0.0);
        let mut gaps = self.up_to.chunks_exact_mut(shifts).zip(self.blocks.chunks_exact_mut(shifts));
        let Some((mut before, _)) = gaps.next() else { return 0.0 };

        let mut sum = 1.0;
        for (up_to, cross) in before.iter_mut().zip(&self.cross) {
            sum *= cross;
            *up_to = sum;
        }
        let mut earliest = 0;
        for ((gap, weights), &block) in gaps.zip(clue) {
            for cell in 1..=block.cells() {
                weights.iter_mut().zip(&self.fill[earliest + cell..]).for_each(|(weight, fill)| *weight *= fill);
            }
            earliest += block.cells() + 1;
            sum = 0.0;
            for (shift, cross) in self.cross[earliest..][..shifts].iter().enumerate() {
                sum = (sum + before[shift] * weights[shift]) * cross;
                gap[shift] = sum;
            }
            before = gap;
        }
        sum
    }

    fn backward(&mut self, clue: &[Block], shifts: usize, mut earliest: usize) {
        self.crossing.clear();
        self.crossing.resize(self.fill.len(), 0.0);
        self.onward.clear();
        self.onward.resize(shifts, 0.0);
        self.onward[shifts - 1] = 1.0;

        let gaps = self.up_to.chunks_exact(shifts).zip(self.blocks.chunks_exact(shifts));
        for (index, (up_to, weights)) in gaps.enumerate().rev() {
            let (cross, crossing) = (&self.cross[earliest..][..shifts], &mut self.crossing[earliest..][..shifts]);
            let mut sum = 0.0;
            for (shift, onward) in self.onward.iter_mut().enumerate().rev() {
                sum += *onward;
                crossing[shift] += sum * up_to[shift];
                sum *= cross[shift];
                *onward = sum * weights[shift];
            }
            earliest -= clue[..index].last().map_or(0, |block| block.cells() + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;
    use crate::{
        Mark,
        brute_force::{clue_of, draw, placements, random_picture},
    };

    #[test]
    fn chances_are_those_of_listing_every_placement() {
        let (mut rng, mut scales) = (Pcg64::seed_from_u64(8), Scales::default());
        for _ in 0..500 {
            let length = rng.random_range(1..=12);
            let clue = clue_of(random_picture(&mut rng, length, 1, 0.4).marks());
            let leans: Vec<_> = (0..length)
                .map(|_| Lean { fill: rng.random_range(0.2..1.0), cross: rng.random_range(0.2..1.0) })
                .collect();
            let starts = placements(&clue, &vec![Mark::Unknown; length]);
            let lines: Vec<_> = starts.iter().map(|starts| draw(&clue, starts, length)).collect();

            scales.load(leans.iter().copied());
            let chances: Vec<_> = scales.weigh(&clue).collect();
            assert_eq!(chances.len(), length);
            for (cell, chance) in chances.into_iter().enumerate() {
                let weight = |line: &Vec<Mark>| -> f64 {
                    let others = (0..length).filter(|&other| other != cell);
                    others.map(|at| if line[at] == Mark::BLACK { leans[at].fill } else { leans[at].cross }).product()
                };
                let filled: f64 = lines.iter().filter(|line| line[cell] == Mark::BLACK).map(weight).sum();
                let listed = filled / lines.iter().map(weight).sum::<f64>();
                assert!((chance - listed).abs() < 1e-9, "{clue:?}, cell {cell}: {chance}, not {listed}");
            }
        }
    }
}
