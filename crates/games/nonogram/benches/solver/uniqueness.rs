use std::{cell::Cell, time::Duration};

use anyhow::{Result, ensure};
use jogak_nonogram::{Clues, Verdict, check};

use crate::{clock, corpus::Entry, peers::Peer, table};

/// Reading the CPU clock is a system call, which at every poll would show in the result.
const POLLS_PER_READING: u64 = 64;

/// The most undecided puzzles that a row names.
const MOST_NAMED: usize = 3;

pub fn measure(set: &str, cap_seconds: u64, corpus: &[Entry], peers: &[Peer]) -> Result<()> {
    let entries: Vec<_> = corpus.iter().filter(|entry| entry.name.starts_with(set)).collect();
    ensure!(!entries.is_empty(), "the corpus has no {set}");
    let what = format!("uniqueness over `{set}`, {cap_seconds} s each");
    table::row(&what, "Jogak", &summary(&entries, |puzzle| ours(puzzle, cap_seconds))?);
    for peer in peers {
        table::row("", peer.name(), &summary(&entries, |puzzle| peer.uniqueness(puzzle, cap_seconds))?);
    }
    Ok(())
}

fn ours(puzzle: &Clues, cap_seconds: u64) -> Result<(Verdict, Duration)> {
    let (deadline, polls) = (clock::now() + Duration::from_secs(cap_seconds), Cell::new(0));
    let stop = || polls.replace(polls.get() + 1) % POLLS_PER_READING == 0 && clock::now() > deadline;
    let (checked, time) = clock::timed(|| check(puzzle, true, &stop));
    ensure!(checked.solutions.iter().all(|solution| puzzle.is_won_by(solution)), "a solution does not fit the clues");
    Ok((checked.verdict, time))
}

fn summary(entries: &[&Entry], decide: impl Fn(&Clues) -> Result<(Verdict, Duration)>) -> Result<String> {
    let (mut times, mut undecided, mut total) = (Vec::new(), Vec::new(), Duration::ZERO);
    for entry in entries {
        let (verdict, time) = decide(&entry.puzzle)?;
        total += time;
        if verdict == Verdict::Unknown {
            undecided.push(entry.name.as_str());
        } else {
            ensure!(agrees(verdict, entry.verdict), "{} is {:?}, not {verdict:?}", entry.name, entry.verdict);
            times.push(time);
        }
    }
    let mut text = format!("{} of {} decided in {}", times.len(), entries.len(), table::time(times.iter().sum()));
    if let Some(&slowest) = times.iter().max() {
        text += &format!(", slowest {}", table::time(slowest));
    }
    if !undecided.is_empty() {
        text += &format!("; all would take over {}", table::time(total));
    }
    if (1..=MOST_NAMED).contains(&undecided.len()) {
        text += &format!("; undecided: {}", undecided.join(", "));
    }
    Ok(text)
}

fn agrees(found: Verdict, expected: Verdict) -> bool {
    found == expected || matches!((found, expected), (_, Verdict::Unknown) | (Verdict::Unique, Verdict::Line))
}
