use rand::RngCore;
use rand_pcg::Pcg32;

use crate::{Board, Grid};

/// The stream constant of PCG's reference implementation.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

impl Board {
    /// Any unsolved board, each as likely as the next: Fisher-Yates over PCG32 (XSH RR 64/32).
    ///
    /// A seed gives the same board on every platform and in every release. That is why neither
    /// `rand`'s shuffle nor its ranges are used: they may change between its versions.
    pub fn shuffled(grid: Grid, seed: u64) -> Self {
        let mut generator = Pcg32::new(seed, STREAM);
        let mut board = Self::solved(grid);
        while board.is_solved() {
            for last in (1..grid.cell_count()).rev() {
                board.swap(last, below(&mut generator, last as u32 + 1) as usize);
            }
        }
        board
    }
}

/// Rejects the draws that would make low numbers more likely.
fn below(generator: &mut Pcg32, bound: u32) -> u32 {
    let biased = bound.wrapping_neg() % bound;
    loop {
        let draw = generator.next_u32();
        if draw >= biased {
            return draw % bound;
        }
    }
}
