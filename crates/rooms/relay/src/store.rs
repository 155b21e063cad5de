//! Folders of small records that are written once. It knows none of the rules for shares.
//!
//! The names of folders and records are lower-case letters, digits and dashes, which suit both paths and subjects.

mod files;
mod jetstream;

use std::collections::BTreeSet;

use bytes::Bytes;
pub(crate) use files::Files;
pub(crate) use jetstream::JetStream;

use crate::refusal::Refusal;

/// Well within the megabyte that NATS takes in one message.
pub(crate) const MAX_RECORD_BYTES: usize = 256 * 1024;
const BLOCK_BYTES: u64 = 4096;

pub(crate) enum Store {
    Files(Files),
    JetStream(Box<JetStream>),
}

/// No less than a record of this length takes in either store: whole blocks, and one more for its name and folder.
pub(crate) fn disk_cost(length: u64) -> u64 {
    length.next_multiple_of(BLOCK_BYTES) + BLOCK_BYTES
}

impl Store {
    /// All or nothing. False if there is such a record, which is then left as it is.
    pub async fn create(&self, folder: &str, name: &str, bytes: Bytes) -> Result<bool, Refusal> {
        match self {
            Self::Files(files) => files.create(folder, name, bytes).await,
            Self::JetStream(stream) => stream.create(folder, name, bytes).await,
        }
    }

    pub async fn read(&self, folder: &str, name: &str) -> Result<Option<Bytes>, Refusal> {
        match self {
            Self::Files(files) => files.read(folder, name).await,
            Self::JetStream(stream) => stream.read(folder, name).await,
        }
    }

    pub async fn names(&self, folder: &str) -> Result<BTreeSet<String>, Refusal> {
        match self {
            Self::Files(files) => files.names(folder).await,
            Self::JetStream(stream) => stream.names(folder).await,
        }
    }

    pub async fn folders(&self) -> Result<BTreeSet<String>, Refusal> {
        match self {
            Self::Files(files) => files.folders().await,
            Self::JetStream(stream) => stream.folders().await,
        }
    }

    /// The folder need not exist.
    pub async fn remove(&self, folder: &str) -> Result<(), Refusal> {
        match self {
            Self::Files(files) => files.remove(folder).await,
            Self::JetStream(stream) => stream.remove(folder).await,
        }
    }

    pub async fn used_bytes(&self) -> Result<u64, Refusal> {
        match self {
            Self::Files(files) => Ok(files.used_bytes()),
            Self::JetStream(stream) => stream.used_bytes().await,
        }
    }
}
