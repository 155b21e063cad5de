//! A share's life on a relay. Each call blocks.

use std::time::Duration;

use jogak_api::RelayFault;
use jogak_relay_protocol::{
    Broken, Sealed,
    wire::{self, MAX_RESULT_BYTES, MAX_SHARE_BYTES, RESULTS_AT_A_TIME},
};
use ureq::{Agent, Error};

use crate::{OwnedLink, RelayAddress};

const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
/// Enough for the largest share at one megabit a second.
const BODY_TIMEOUT: Duration = Duration::from_secs(300);

type Unsealed = Result<Vec<u8>, Broken>;

impl RelayAddress {
    /// Whether a relay answers there.
    pub fn check(&self) -> Result<(), RelayFault> {
        let mut reply = agent().get(format!("{self}health")).call().map_err(fault)?;
        let says = reply.body_mut().with_config().limit(100).read_to_string();
        if says.is_ok_and(|says| says.trim() == "jogak relay 1") { Ok(()) } else { Err(RelayFault::NotARelay) }
    }
}

impl OwnedLink {
    pub fn upload(&self, share: &[u8]) -> Result<(), RelayFault> {
        let sealed = self.link.seal(Sealed::Share, rand::random(), share);
        if sealed.len() > MAX_SHARE_BYTES {
            return Err(TOO_LARGE);
        }
        let request = agent().put(self.share_url()).header("Authorization", self.authorization());
        // A redirect, or a page that answers everything, has stored nothing.
        if request.send(&sealed).map_err(fault)?.status() == 201 { Ok(()) } else { Err(RelayFault::NotARelay) }
    }

    pub fn take_back(&self) -> Result<(), RelayFault> {
        let request = agent().delete(self.share_url()).header("Authorization", self.authorization());
        if request.call().map_err(fault)?.status() == 204 { Ok(()) } else { Err(RelayFault::NotARelay) }
    }

    /// The next few after the first `from`, oldest first. `None` if the share has gone.
    pub fn results(&self, from: usize) -> Result<Option<Vec<Unsealed>>, RelayFault> {
        let request = agent().get(format!("{}/results?from={from}", self.share_url()));
        let mut reply = match request.header("Authorization", self.authorization()).call() {
            Err(Error::StatusCode(404)) => return Ok(None),
            reply => reply.map_err(fault)?,
        };
        let longest = RESULTS_AT_A_TIME * (MAX_RESULT_BYTES + 4) + 1;
        let list = reply.body_mut().with_config().limit(longest as u64).read_to_vec().map_err(fault)?;
        let sealed = wire::list_entries(&list).take(RESULTS_AT_A_TIME);
        Ok(Some(sealed.map(|sealed| self.link.open(Sealed::Result, sealed)).collect()))
    }

    fn share_url(&self) -> String {
        format!("{}shares/{}", self.relay, self.link.id)
    }
}

const TOO_LARGE: RelayFault = RelayFault::TooLarge { limit_megabytes: MAX_SHARE_BYTES / 1_000_000 };

/// It follows no redirect, which could lead away from https.
fn agent() -> Agent {
    crate::set_up_tls();
    let config = Agent::config_builder().proxy(None).max_redirects(0).user_agent("Jogak");
    let config = config.timeout_resolve(Some(ANSWER_TIMEOUT)).timeout_connect(Some(ANSWER_TIMEOUT));
    config.timeout_recv_response(Some(3 * ANSWER_TIMEOUT)).timeout_global(Some(BODY_TIMEOUT)).build().into()
}

fn fault(error: Error) -> RelayFault {
    match error {
        Error::StatusCode(413) => TOO_LARGE,
        Error::StatusCode(429 | 503) => RelayFault::Busy,
        Error::StatusCode(507) => RelayFault::Full,
        // The relay says these two of an upload that was cut off, or too slow.
        Error::StatusCode(status @ ..500) if ![400, 408].contains(&status) => RelayFault::NotARelay,
        other => RelayFault::Unreachable { detail: other.to_string() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_upload_is_not_blamed_on_the_address() {
        assert!(matches!(fault(Error::StatusCode(408)), RelayFault::Unreachable { .. }));
        assert_eq!(fault(Error::StatusCode(404)), RelayFault::NotARelay);
    }
}
