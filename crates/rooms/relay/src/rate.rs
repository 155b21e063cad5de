use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

/// `burst` at once, and then `per_second`.
#[derive(Debug, Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub per_second: u32,
}

/// What one sender has used of a [`Rate`].
#[derive(Clone, Copy)]
pub(crate) struct RateLimit {
    rate: Rate,
    /// When all that was spent will have come back.
    full_at: Instant,
}

pub(crate) struct AddressRates {
    rate: Rate,
    limits: Mutex<HashMap<IpAddr, RateLimit>>,
}

impl Rate {
    fn time_for(self, amount: u32) -> Duration {
        Duration::from_secs(amount.into()) / self.per_second.max(1)
    }
}

impl RateLimit {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, full_at: now }
    }

    /// Gives the time until the sender is within the rate again, if this takes them over it.
    pub fn spend(&mut self, amount: usize, now: Instant) -> Option<Duration> {
        self.full_at = self.full_at.max(now) + self.rate.time_for(amount.try_into().unwrap_or(u32::MAX));
        (self.full_at - now).checked_sub(self.rate.time_for(self.rate.burst)).filter(|wait| !wait.is_zero())
    }
}

impl AddressRates {
    pub fn new(rate: Rate) -> Self {
        Self { rate, limits: Mutex::default() }
    }

    /// What is refused costs nothing, and may be tried again after the time in the error.
    pub fn spend(&self, address: IpAddr, amount: usize) -> Result<(), Duration> {
        let (mut limits, now) = (self.limits.lock(), Instant::now());
        let mut limit = limits.get(&address).copied().unwrap_or(RateLimit::new(self.rate, now));
        limit.spend(amount, now).map_or(Ok(()), Err)?;
        limits.insert(address, limit);
        Ok(())
    }

    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.limits.lock().retain(|_, limit| limit.full_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sender_waits_for_what_is_past_the_burst_and_saves_up_no_more_than_it() {
        let start = Instant::now();
        let mut limit = RateLimit::new(Rate { burst: 100, per_second: 10 }, start);
        assert_eq!(limit.spend(100, start), None);
        assert_eq!(limit.spend(20, start), Some(Duration::from_secs(2)));
        assert_eq!(limit.spend(10, start + Duration::from_secs(3)), None);
        assert_eq!(limit.spend(110, start + Duration::from_secs(1000)), Some(Duration::from_secs(1)));
    }
}
