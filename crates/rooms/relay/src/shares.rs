//! The rules for what is kept, over either store.
//!
//! An upload has a folder of its own, for its pieces and later its results. The share exists from the moment that a
//! head, in the folder named after its id, points there. So it appears and goes in one step, on every relay.

mod head;
mod results;
mod sweep;

use std::{
    pin::pin,
    sync::atomic::{AtomicU64, Ordering::SeqCst},
};

use bytes::{Bytes, BytesMut};
use futures_util::{Stream, TryStreamExt};
use head::{Head, Upload, head_folder};
use jogak_relay_protocol::Id;
use tokio::sync::{Mutex, MutexGuard};

use crate::{
    Limits,
    refusal::Refusal,
    store::{MAX_RECORD_BYTES, Store, disk_cost},
};

const HEAD: &str = "head";
const LOCKS: usize = 64;

pub(crate) struct Shares {
    store: Store,
    limits: Limits,
    /// What is being written, and may not be in the store's own count yet.
    reserved_bytes: AtomicU64,
    locks: [Mutex<()>; LOCKS],
}

/// Where a piece or a result is.
pub(crate) struct Record {
    upload: Upload,
    name: String,
}

struct Reservation<'a>(&'a AtomicU64, u64);

impl Shares {
    pub fn new(store: Store, limits: Limits) -> Self {
        Self { store, limits, reserved_bytes: AtomicU64::new(0), locks: std::array::from_fn(|_| Mutex::new(())) }
    }

    pub async fn put(&self, id: Id, body: impl Stream<Item = Result<Bytes, Refusal>>) -> Result<(), Refusal> {
        if self.remove_if_expired(id).await?.is_some() {
            return Err(Refusal::ShareExists);
        }
        let upload = Upload::begin(id);
        let refusal = match self.store_upload(upload, body).await {
            Ok(()) => return Ok(()),
            // The head may have been stored without an answer, so the sweep decides.
            Err(Refusal::Unavailable) => return Err(Refusal::Unavailable),
            Err(refusal) => refusal,
        };
        self.store.remove(&upload.to_string()).await?;
        Err(refusal)
    }

    /// The share's length, and its pieces in order.
    pub async fn pieces(&self, id: Id) -> Result<(usize, Vec<Record>), Refusal> {
        let Head { upload, length } = self.live_head(id).await?;
        let piece = |number| Record { upload, name: piece_name(number) };
        Ok((length, (0..length.div_ceil(MAX_RECORD_BYTES)).map(piece).collect()))
    }

    pub async fn read(&self, record: &Record) -> Result<Bytes, Refusal> {
        self.store.read(&record.upload.to_string(), &record.name).await?.ok_or(Refusal::NoSuchShare)
    }

    pub async fn delete(&self, id: Id) -> Result<(), Refusal> {
        let _lock = self.lock(id).await;
        match self.head(id).await? {
            Some(head) => self.remove(head).await,
            None => Ok(()),
        }
    }

    pub async fn stored_bytes(&self) -> Result<u64, Refusal> {
        self.store.used_bytes().await
    }

    async fn store_upload(
        &self,
        upload: Upload,
        body: impl Stream<Item = Result<Bytes, Refusal>>,
    ) -> Result<(), Refusal> {
        let (mut body, folder) = (pin!(body), upload.to_string());
        let (mut rest, mut length) = (Bytes::new(), 0);
        for number in 0.. {
            let piece = next_piece(&mut body, &mut rest).await?;
            let piece_bytes = piece.len();
            if piece_bytes > 0 {
                self.create(&folder, &piece_name(number), piece).await?;
            }
            length += piece_bytes;
            if piece_bytes < MAX_RECORD_BYTES {
                break;
            }
        }
        let _lock = self.lock(upload.id).await;
        let is_new = self.create(&head_folder(upload.id), HEAD, Head { upload, length }.to_string().into()).await?;
        if is_new { Ok(()) } else { Err(Refusal::ShareExists) }
    }

    /// Every write comes through here, and so keeps to the disk limit.
    async fn create(&self, folder: &str, name: &str, bytes: Bytes) -> Result<bool, Refusal> {
        let cost = disk_cost(bytes.len() as u64);
        let reserved = self.reserved_bytes.fetch_add(cost, SeqCst) + cost;
        let _reservation = Reservation(&self.reserved_bytes, cost);
        if self.store.used_bytes().await? + reserved > self.limits.disk_bytes {
            return Err(Refusal::DiskFull);
        }
        self.store.create(folder, name, bytes).await
    }

    async fn head(&self, id: Id) -> Result<Option<Head>, Refusal> {
        Ok(self.store.read(&head_folder(id), HEAD).await?.and_then(|bytes| Head::parse(&bytes)))
    }

    async fn live_head(&self, id: Id) -> Result<Head, Refusal> {
        self.head(id).await?.filter(|head| !self.has_expired(head)).ok_or(Refusal::NoSuchShare)
    }

    fn has_expired(&self, head: &Head) -> bool {
        head.upload.age() >= self.limits.kept_for
    }

    async fn remove(&self, head: Head) -> Result<(), Refusal> {
        self.store.remove(&head_folder(head.upload.id)).await?;
        self.store.remove(&head.upload.to_string()).await
    }

    /// Puts this process's changes to one share in order.
    async fn lock(&self, id: Id) -> MutexGuard<'_, ()> {
        self.locks[usize::from(id.0[0]) % LOCKS].lock().await
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(self.1, SeqCst);
    }
}

fn piece_name(number: usize) -> String {
    format!("piece-{number}")
}

/// Only the last is short. `rest` is what has been read past the end of a piece.
async fn next_piece(
    body: &mut (impl Stream<Item = Result<Bytes, Refusal>> + Unpin),
    rest: &mut Bytes,
) -> Result<Bytes, Refusal> {
    let mut piece = BytesMut::with_capacity(MAX_RECORD_BYTES);
    while piece.len() < MAX_RECORD_BYTES {
        if rest.is_empty() {
            let Some(chunk) = body.try_next().await? else { break };
            *rest = chunk;
        }
        piece.extend_from_slice(&rest.split_to(rest.len().min(MAX_RECORD_BYTES - piece.len())));
    }
    Ok(piece.freeze())
}
