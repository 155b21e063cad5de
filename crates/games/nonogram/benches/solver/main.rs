//! `cargo bench -p jogak-nonogram --bench solver [-- FILTER]` prints a Markdown table of the solver's
//! CPU times, beside those of the peers on `PATH`. It runs the rows whose name contains `FILTER`.

mod clock;
mod corpus;
mod growth;
mod hints;
mod line_logic;
mod peers;
mod table;
mod uniqueness;

use std::{env, path::Path};

use anyhow::Result;

use crate::{corpus::Entry, peers::Peer};

enum Row {
    /// Makes its own puzzles.
    Alone(fn() -> Result<()>),
    OverCorpus(fn(&[Entry], &[Peer]) -> Result<()>),
}

const ROWS: [(&str, Row); 8] = [
    ("hint", Row::Alone(|| hints::measure(1))),
    ("colour-hint", Row::Alone(|| hints::measure(5))),
    ("line-logic", Row::OverCorpus(|corpus, peers| line_logic::measure(true, corpus, peers))),
    ("colour-line-logic", Row::OverCorpus(|corpus, peers| line_logic::measure(false, corpus, peers))),
    ("random30", Row::OverCorpus(|corpus, peers| uniqueness::measure("random30", 10, corpus, peers))),
    ("taai2011", Row::OverCorpus(|corpus, peers| uniqueness::measure("taai2011", 1, corpus, peers))),
    ("wolter-survey", Row::OverCorpus(|corpus, peers| uniqueness::measure("wolter-survey", 10, corpus, peers))),
    ("growth", Row::Alone(growth::measure)),
];

fn main() -> Result<()> {
    if env::args().any(|argument| argument == line_logic::ONCE) {
        return line_logic::once();
    }
    // Cargo adds `--bench`.
    let filter = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let rows: Vec<_> = ROWS.iter().filter(|(name, _)| name.contains(&filter)).collect();
    // The word may be meant for another benchmark.
    if rows.is_empty() {
        return Ok(());
    }

    let corpus = env::var_os("JOGAK_CORPUS").map(|folder| corpus::load(Path::new(&folder))).transpose()?;
    let (peers, absent) = peers::find()?;
    println!("Times are CPU time. Peers not on PATH: {}.\n", if absent.is_empty() { "none" } else { &absent });
    table::head();
    for (name, row) in rows {
        match (row, &corpus) {
            (Row::Alone(measure), _) => measure()?,
            (Row::OverCorpus(measure), Some(corpus)) => measure(corpus, &peers)?,
            (Row::OverCorpus(_), None) => table::row(name, "", "skipped: JOGAK_CORPUS is not set"),
        }
    }
    Ok(())
}
