use std::{env, path::Path, process::Command, time::Duration};

use anyhow::{Context, Result, ensure};
use jogak_nonogram::{Clues, Verdict, propagate};

use crate::{
    clock,
    corpus::{self, Entry},
    peers::Peer,
    table,
};

/// The argument, before a file, that makes this program run [`once`].
pub const ONCE: &str = "--line-logic-once";

/// Each puzzle counts with its best time. A pass takes them all in turn, so that the processor
/// cannot learn one's branches by heart.
const PASSES: usize = 3;

pub fn measure(is_plain: bool, corpus: &[Entry], peers: &[Peer]) -> Result<()> {
    let puzzles: Vec<_> = corpus
        .iter()
        .filter(|entry| entry.verdict == Verdict::Line && entry.puzzle.palette().is_plain() == is_plain)
        .map(|entry| &entry.puzzle)
        .collect();
    ensure!(!puzzles.is_empty(), "the corpus has no puzzle that line logic solves");
    let kind = if is_plain { "black-and-white" } else { "colour" };
    let what = format!("line logic over the {} {kind} puzzles that it solves", puzzles.len());
    table::row(&what, "Jogak", &summary(&puzzles, |puzzle| Ok(here(puzzle)))?);
    table::row("", "Jogak, a new process each", &summary(&puzzles, in_new_process)?);
    for peer in peers {
        let name = format!("{}{}", peer.name(), if peer.times_itself() { "" } else { ", the whole process" });
        table::row("", &name, &summary(&puzzles, |puzzle| peer.line_logic(puzzle))?);
    }
    Ok(())
}

/// Prints the nanoseconds that line logic takes on the file named last.
pub fn once() -> Result<()> {
    let file = env::args_os().next_back().context("no file is named")?;
    let puzzle = corpus::read(Path::new(&file))?;
    // The first reading of the clock loads its code.
    clock::now();
    println!("{}", here(&puzzle).as_nanos());
    Ok(())
}

fn here(puzzle: &Clues) -> Duration {
    clock::timed(|| propagate(puzzle)).1
}

/// With cold caches and untouched pages, as the peers run.
fn in_new_process(puzzle: &Clues) -> Result<Duration> {
    let file = corpus::write_nin(puzzle)?;
    let output = Command::new(env::current_exe()?).arg(ONCE).arg(file.path()).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(Duration::from_nanos(str::from_utf8(&output.stdout)?.trim().parse()?))
}

fn summary(puzzles: &[&Clues], solve: impl Fn(&Clues) -> Result<Duration>) -> Result<String> {
    let mut times = vec![Duration::MAX; puzzles.len()];
    for _ in 0..PASSES {
        for (best, puzzle) in times.iter_mut().zip(puzzles) {
            *best = solve(puzzle)?.min(*best);
        }
    }
    Ok(format!("median {}, total {}", table::time(table::percentile(&times, 50)), table::time(times.iter().sum())))
}
