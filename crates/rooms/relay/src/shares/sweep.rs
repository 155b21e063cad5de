//! Removes expired shares, and what an upload or a deletion left when its relay was killed.

use std::time::Duration;

use jogak_relay_protocol::Id;
use tokio::time::sleep;

use super::{Head, Shares, Upload, head::parse_head_folder};
use crate::refusal::Refusal;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60 * 60);

impl Shares {
    /// The store logs its failures, and the next sweep tries again.
    pub async fn sweep_regularly(&self) {
        loop {
            for folder in self.store.folders().await.unwrap_or_default() {
                let _ = self.sweep(&folder).await;
            }
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// Gives the head of a share that is left.
    pub(super) async fn remove_if_expired(&self, id: Id) -> Result<Option<Head>, Refusal> {
        let _lock = self.lock(id).await;
        match self.head(id).await? {
            Some(head) if self.has_expired(&head) => self.remove(head).await.map(|()| None),
            head => Ok(head),
        }
    }

    async fn sweep(&self, folder: &str) -> Result<(), Refusal> {
        if let Some(id) = parse_head_folder(folder) {
            self.remove_if_expired(id).await?;
        }
        // A younger one may still be under way, on a relay whose clock is a little behind.
        if let Some(upload) = Upload::parse(folder).filter(|upload| upload.age() > 2 * self.limits.transfer_time)
            && self.head(upload.id).await?.is_none_or(|head| head.upload != upload)
        {
            self.store.remove(folder).await?;
        }
        Ok(())
    }
}
