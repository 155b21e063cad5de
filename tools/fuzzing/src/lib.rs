//! What the fuzzers start from, and what they check. `fuzz/` hands each [`Target`] to libFuzzer, and
//! this crate's test runs the same ones briefly.
#![allow(clippy::unwrap_used, reason = "a panic is how a target reports a finding")]

mod nonogram_file;
mod puzzle_file;
mod relay;
mod room;
mod rounds;

use std::{fs, panic, path::Path};

pub struct Target {
    /// Sound inputs, from Jogak's own writers wherever it has one.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if the input shows a bug. True if it got past the parser.
    pub check: fn(&[u8]) -> bool,
}

pub const NONOGRAM_FILE: Target = Target { seeds: nonogram_file::seeds, check: nonogram_file::check };
pub const PUZZLE_FILE: Target = Target { seeds: puzzle_file::seeds, check: puzzle_file::check };
pub const RELAY: Target = Target { seeds: relay::seeds, check: relay::check };
pub const ROOM: Target = Target { seeds: room::seeds, check: room::check };

impl Target {
    /// Runs before libFuzzer reads `corpus`.
    pub fn prepare(&self, corpus: impl AsRef<Path>) {
        // libFuzzer's hook aborts even on a panic that the product catches. One that escapes still aborts.
        drop(panic::take_hook());
        fs::create_dir_all(&corpus).unwrap();
        for (number, seed) in (self.seeds)().iter().enumerate() {
            fs::write(corpus.as_ref().join(format!("seed-{number}")), seed).unwrap();
        }
    }
}
