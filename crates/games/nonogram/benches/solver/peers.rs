//! Other people's solvers, run as programs.

use std::{
    env,
    process::{Command, Output},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use jogak_nonogram::{Clues, Verdict};
use tempfile::NamedTempFile;

use crate::{clock, corpus};

const PROGRAMS: [Program; 3] = [
    Program {
        name: "pbnsolve",
        write: corpus::write_nin,
        // Without its cache, which only pays in a search.
        line_logic: &["-b", "-t", "-aLE"],
        uniqueness: &["-b", "-u"],
        second_solution: "multiple",
        own_time: Some("Processing Time:"),
    },
    Program {
        name: "nonogrid",
        write: corpus::write_nin,
        line_logic: &[],
        uniqueness: &["--max-solutions=2"],
        second_solution: "2-th solution",
        own_time: None,
    },
    Program {
        name: "number-loom",
        write: corpus::write_xml,
        line_logic: &[],
        uniqueness: &["--backtrack"],
        second_solution: "Unable to solve",
        own_time: None,
    },
];

struct Program {
    name: &'static str,
    /// In a format that it reads.
    write: fn(&Clues) -> Result<NamedTempFile>,
    line_logic: &'static [&'static str],
    uniqueness: &'static [&'static str],
    /// What it prints if there is one.
    second_solution: &'static str,
    /// What it prints before the CPU seconds that it took after parsing.
    own_time: Option<&'static str>,
}

pub struct Peer {
    program: Program,
    /// What the process takes for a puzzle of one cell, and is not charged for in a search.
    start_up: Duration,
}

/// The peers on `PATH`, and the names of the others.
pub fn find() -> Result<(Vec<Peer>, String)> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = |program: &Program| env::split_paths(&path).any(|folder| folder.join(program.name).is_file());
    let (present, absent): (Vec<_>, Vec<_>) = PROGRAMS.into_iter().partition(on_path);
    let absent: Vec<_> = absent.iter().map(|program| program.name).collect();
    Ok((present.into_iter().map(Peer::new).collect::<Result<_>>()?, absent.join(", ")))
}

impl Peer {
    fn new(program: Program) -> Result<Self> {
        let mut peer = Self { program, start_up: Duration::ZERO };
        let one_cell = Clues::plain(vec![vec![1]], vec![vec![1]])?;
        let times: Vec<_> = (0..20).map(|_| Ok(peer.uniqueness(&one_cell, 1)?.1)).collect::<Result<_>>()?;
        peer.start_up = times.into_iter().min().unwrap_or_default();
        Ok(peer)
    }

    pub fn name(&self) -> &'static str {
        self.program.name
    }

    /// Whether its time for line logic leaves out starting, parsing and printing.
    pub fn times_itself(&self) -> bool {
        self.program.own_time.is_some()
    }

    /// Line logic must solve `puzzle`, because not every peer can be kept from searching.
    pub fn line_logic(&self, puzzle: &Clues) -> Result<Duration> {
        // Under a cap, Linux lets a process see its own CPU time only in whole ticks.
        let (output, time) = self.run(self.program.line_logic, puzzle, "unlimited")?;
        let text = self.printed(output)?;
        match self.program.own_time {
            Some(label) => seconds_after(label, &text).with_context(|| format!("{} gave no time", self.name())),
            None => Ok(time),
        }
    }

    /// `puzzle` must have a solution.
    pub fn uniqueness(&self, puzzle: &Clues, cap_seconds: u64) -> Result<(Verdict, Duration)> {
        let (output, time) = self.run(self.program.uniqueness, puzzle, &cap_seconds.to_string())?;
        let time = time.saturating_sub(self.start_up);
        // The cap's signal may come a little early.
        if output.status.code().is_none() && time > Duration::from_secs(cap_seconds) / 2 {
            return Ok((Verdict::Unknown, time));
        }
        let multiple = self.printed(output)?.contains(self.program.second_solution);
        Ok((if multiple { Verdict::Multiple } else { Verdict::Unique }, time))
    }

    fn run(&self, arguments: &[&str], puzzle: &Clues, cap: &str) -> Result<(Output, Duration)> {
        let file = (self.program.write)(puzzle)?;
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!(r#"ulimit -t {cap} && exec "$@""#));
        command.args(["sh", self.name()]).args(arguments).arg(file.path());
        clock::timed_process(&mut command)
    }

    fn printed(&self, output: Output) -> Result<String> {
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} ended with {}: {complaint}", self.name(), output.status);
        Ok(format!("{}{complaint}", String::from_utf8_lossy(&output.stdout)))
    }
}

fn seconds_after(label: &str, text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.split_once(label)?.1.split_whitespace().next()?.parse().ok()?).ok()
}
