/// A page reports at least once a second. A longer silence means that the device slept without
/// saying so, and the player could not see the board.
const LONGEST_SILENCE_MS: f64 = 5_000.0;

/// Playing time, added up from the times that batches carry.
#[derive(Debug, Clone, Default)]
pub(crate) struct Clock {
    elapsed_ms: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(elapsed_ms: u64) -> Self {
        Self { elapsed_ms: elapsed_ms as f64, running_since: None }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms as u64
    }

    /// Counts the time up to `now` if the clock was running, then lets it run or not.
    pub fn advance(&mut self, now: f64, run: bool) {
        if !now.is_finite() {
            return;
        }
        if let Some(since) = self.running_since {
            self.elapsed_ms += (now - since).clamp(0.0, LONGEST_SILENCE_MS);
        }
        self.running_since = run.then_some(now);
    }

    pub fn stop(&mut self) {
        self.running_since = None;
    }
}
