use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{
    beliefs::Beliefs,
    cells::Cells,
    finds::Finds,
    grid::{Grid, Stopped},
    walk::dive,
};

/// Sweeps over all lines between two dives, and before starting afresh.
const SWEEPS_PER_DIVE: u32 = 20;
const SWEEPS_PER_ATTEMPT: u32 = 300;

/// The reinforcement that an attempt rises to.
const LAST_STRENGTH: f64 = 0.6;

/// About as many line solves as it takes to weigh a line.
const SOLVES_PER_WEIGHING: u64 = 6;

/// Weighings between two polls of `stop`: about a millisecond on the longest lines.
const POLL_EVERY: usize = 32;

/// Looks for solutions where belief propagation expects them. It is far quicker at that than
/// probing, but never learns that there are no more.
pub(crate) struct BeliefSearch<'a, C: Cells> {
    grid: Grid<'a, C>,
    beliefs: Beliefs<'a>,
    rng: Pcg32,
    sweeps: u32,
    weighings: u64,
}

impl<'a, C: Cells> BeliefSearch<'a, C> {
    /// `grid` must be propagated.
    pub fn new(grid: Grid<'a, C>) -> Self {
        // A fixed seed, so that a position gets the same hint on every device.
        let mut rng = Pcg32::seed_from_u64(0);
        let beliefs = Beliefs::new(grid.puzzle(), grid.to_board(), &mut rng);
        Self { grid, beliefs, rng, sweeps: 0, weighings: 0 }
    }

    /// Goes on until it has done the work of so many line solves in all. Gives whether `finds` is full.
    pub fn catch_up(&mut self, solves: u64, finds: &mut Finds) -> Result<bool, Stopped> {
        while !finds.is_full() && self.grid.solves() + self.weighings * SOLVES_PER_WEIGHING < solves {
            let found = finds.found.len();
            self.sweep()?;
            if self.sweeps.is_multiple_of(SWEEPS_PER_DIVE) {
                dive(&mut self.grid, &self.beliefs.guesses(), finds)?;
            }
            // Reinforcement would only hold it to the solution that it has found.
            if self.sweeps == SWEEPS_PER_ATTEMPT || finds.found.len() > found {
                (self.beliefs, self.sweeps) =
                    (Beliefs::new(self.grid.puzzle(), self.grid.to_board(), &mut self.rng), 0);
            }
        }
        Ok(finds.is_full())
    }

    fn sweep(&mut self) -> Result<(), Stopped> {
        for (index, line) in self.grid.puzzle().lines().enumerate() {
            if index.is_multiple_of(POLL_EVERY) {
                self.grid.poll()?;
            }
            self.beliefs.update(line);
            self.weighings += 1;
        }
        self.sweeps += 1;
        self.beliefs.reinforce(LAST_STRENGTH * f64::from(self.sweeps) / f64::from(SWEEPS_PER_ATTEMPT));
        Ok(())
    }
}
