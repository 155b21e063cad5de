//! The time limit of a search, and its progress on a terminal.

use std::{
    cell::Cell,
    io::{IsTerminal, stderr},
    time::{Duration, Instant},
};

#[derive(clap::Args)]
pub struct Timeout {
    /// Give up the search after this long, for each puzzle
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
}

impl Timeout {
    /// Runs `work` with a function that says when time is up. With `show_progress`, each second
    /// that passes is counted on standard error.
    pub fn run<T>(&self, show_progress: bool, work: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
        let is_terminal = stderr().is_terminal();
        let (start, shown) = (Instant::now(), Cell::new(0));
        let result = work(&|| {
            let elapsed = start.elapsed();
            let is_up = elapsed >= self.timeout;
            if show_progress && !is_up && shown.replace(elapsed.as_secs()) != elapsed.as_secs() {
                // A log cannot redraw a line, so it is told once.
                if is_terminal {
                    eprint!("\rsearching: {} s of {} s", elapsed.as_secs(), self.timeout.as_secs_f64());
                } else if elapsed.as_secs() == 1 {
                    eprintln!("searching for up to {} s", self.timeout.as_secs_f64());
                }
            }
            is_up
        });
        if is_terminal && shown.get() > 0 {
            eprint!("\r{:40}\r", "");
        }
        result
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
