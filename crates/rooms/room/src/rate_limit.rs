use crate::Refusal;

/// `burst` at once, and then one every `interval_ms`.
#[derive(Debug, Clone)]
pub struct RateLimit {
    burst: u64,
    interval_ms: u64,
    /// When all that was spent will have come back.
    full_at_ms: u64,
}

impl RateLimit {
    pub const fn new(burst: u64, interval_ms: u64) -> Self {
        Self { burst, interval_ms, full_at_ms: 0 }
    }

    pub fn check(&self, now_ms: u64) -> Result<(), Refusal> {
        let owed_ms = self.full_at_ms.saturating_sub(now_ms);
        if owed_ms + self.interval_ms <= self.burst * self.interval_ms { Ok(()) } else { Err(Refusal::TooFast) }
    }

    pub fn spend(&mut self, now_ms: u64) -> Result<(), Refusal> {
        self.check(now_ms)?;
        self.full_at_ms = self.full_at_ms.max(now_ms) + self.interval_ms;
        Ok(())
    }
}
