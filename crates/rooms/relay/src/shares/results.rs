//! A result is the record `result-NUMBER`. Only one relay can create it, so a result keeps its place in the list for
//! good. A record `seen-DIGEST` beside it refuses the same bytes again.

use std::collections::BTreeSet;

use bytes::Bytes;
use jogak_relay_protocol::{
    Id,
    wire::{MAX_RESULT_BYTES, RESULTS_AT_A_TIME},
};
use sha2::{Digest, Sha256};

use super::{Record, Shares};
use crate::{refusal::Refusal, store::MAX_RECORD_BYTES};

const PREFIX: &str = "result-";
const _: () = assert!(MAX_RESULT_BYTES <= MAX_RECORD_BYTES, "a result is one record");

impl Shares {
    pub async fn add_result(&self, id: Id, result: Bytes) -> Result<(), Refusal> {
        let (seen, most) = (format!("seen-{:.32x}", Sha256::digest(&result)), self.limits.results_per_share);
        let _lock = self.lock(id).await;
        let folder = self.live_head(id).await?.upload.to_string();
        let names = self.store.names(&folder).await?;
        if names.contains(&seen) {
            return Err(Refusal::Replay);
        }
        // From the latest, which another relay may have stored and not yet marked.
        for number in results_among(&names).count().saturating_sub(1)..most {
            let name = format!("{PREFIX}{number:06}");
            if !names.contains(&name) && self.create(&folder, &name, result.clone()).await? {
                // The result is kept all the same, and its owner would count a repeat once.
                let _ = self.create(&folder, &seen, "1".into()).await;
                return Ok(());
            }
            if self.store.read(&folder, &name).await?.is_some_and(|stored| stored == result) {
                return Err(Refusal::Replay);
            }
        }
        Err(Refusal::TooManyResults(most))
    }

    /// The next few after the first `from`, oldest first.
    pub async fn results(&self, id: Id, from: usize) -> Result<Vec<Record>, Refusal> {
        let upload = self.live_head(id).await?.upload;
        let names = self.store.names(&upload.to_string()).await?;
        let record = |name: &String| Record { upload, name: name.clone() };
        Ok(results_among(&names).skip(from).take(RESULTS_AT_A_TIME).map(record).collect())
    }
}

fn results_among(names: &BTreeSet<String>) -> impl Iterator<Item = &String> {
    names.iter().filter(|name| name.starts_with(PREFIX))
}
