use std::fmt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use wait4::Wait4;

/// What a process took from its start to its end.
#[derive(Clone, Copy)]
pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Cost {
    pub fn of(command: &mut Command) -> anyhow::Result<Self> {
        let start = Instant::now();
        let used = command.stdout(Stdio::null()).spawn().with_context(|| format!("{command:?}"))?.wait4()?;
        ensure!(used.status.success(), "{command:?} failed");
        Ok(Self { wall: start.elapsed(), cpu: used.rusage.utime + used.rusage.stime, peak_bytes: used.rusage.maxrss })
    }

    /// The least times and the most memory of each command. They take turns, so that a busy spell hits all alike.
    pub fn best_of(runs: usize, commands: &mut [Command]) -> anyhow::Result<Vec<Self>> {
        let mut best = commands.iter_mut().map(Self::of).collect::<anyhow::Result<Vec<_>>>()?;
        for _ in 1..runs {
            for (command, best) in commands.iter_mut().zip(&mut best) {
                let Self { wall, cpu, peak_bytes } = Self::of(command)?;
                *best = Self {
                    wall: wall.min(best.wall),
                    cpu: cpu.min(best.cpu),
                    peak_bytes: peak_bytes.max(best.peak_bytes),
                };
            }
        }
        Ok(best)
    }
}

/// Three cells of a table.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {}", self.wall.as_millis(), self.cpu.as_millis(), self.peak_bytes / 1_000_000)
    }
}
