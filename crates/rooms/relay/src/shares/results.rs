//! A result is named `result-NUMBER-DIGEST`, so the names alone give the order, the count and the replays.

use std::collections::HashSet;

use bytes::Bytes;
use jogak_relay_protocol::{Id, wire::MAX_RESULT_BYTES};
use sha2::{Digest, Sha256};

use super::{Record, Shares, Upload};
use crate::{refusal::Refusal, store::MAX_RECORD_BYTES};

const PREFIX: &str = "result-";
const _: () = assert!(MAX_RESULT_BYTES <= MAX_RECORD_BYTES, "a result is one record");

impl Shares {
    pub async fn add_result(&self, id: Id, result: Bytes) -> Result<(), Refusal> {
        let digest = format!("{:.32x}", Sha256::digest(&result));
        let _lock = self.lock(id).await;
        let upload = self.live_head(id).await?.upload;
        let names = self.result_names(upload).await?;
        if names.iter().any(|name| name.ends_with(&digest)) {
            return Err(Refusal::Replay);
        }
        if names.len() >= self.limits.results_per_share {
            return Err(Refusal::TooManyResults(self.limits.results_per_share));
        }
        let is_new = self.create(&upload.to_string(), &format!("{PREFIX}{:06}-{digest}", names.len()), result).await?;
        if is_new { Ok(()) } else { Err(Refusal::Replay) }
    }

    /// Oldest first.
    pub async fn results(&self, id: Id) -> Result<Vec<Record>, Refusal> {
        let upload = self.live_head(id).await?.upload;
        Ok(self.result_names(upload).await?.into_iter().map(|name| Record { upload, name }).collect())
    }

    /// Two relays may store the same result under two numbers at the same moment, so each digest is given once.
    async fn result_names(&self, upload: Upload) -> Result<Vec<String>, Refusal> {
        let (names, mut digests) = (self.store.names(&upload.to_string()).await?, HashSet::new());
        let is_first = |name: &&String| digests.insert(name.rsplit('-').next().map(str::to_owned));
        Ok(names.iter().filter(|name| name.starts_with(PREFIX)).filter(is_first).cloned().collect())
    }
}
