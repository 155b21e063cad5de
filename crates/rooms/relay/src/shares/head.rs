//! The names in the store. An id is in hexadecimal there, since some file systems ignore case.

use std::{
    fmt,
    time::{Duration, SystemTime},
};

use jogak_relay_protocol::Id;

/// One attempt to upload a share. As text, it is the name of that attempt's folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Upload {
    pub id: Id,
    began_ms: u64,
    random: u64,
}

/// Says which upload is the share.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub upload: Upload,
    pub length: usize,
}

pub(super) fn head_folder(id: Id) -> String {
    format!("{:032x}", u128::from_be_bytes(id.0))
}

pub(super) fn parse_head_folder(name: &str) -> Option<Id> {
    u128::from_str_radix(name, 16).ok().map(|id| Id(id.to_be_bytes()))
}

impl Upload {
    pub fn begin(id: Id) -> Self {
        Self { id, began_ms: now_ms(), random: rand::random() }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (id, rest) = name.split_once('-')?;
        let (began_ms, random) = rest.split_once('-')?;
        Some(Self { id: parse_head_folder(id)?, began_ms: began_ms.parse().ok()?, random: random.parse().ok()? })
    }

    pub fn age(&self) -> Duration {
        Duration::from_millis(now_ms().saturating_sub(self.began_ms))
    }
}

impl Head {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let (upload, length) = str::from_utf8(bytes).ok()?.split_once(' ')?;
        Some(Self { upload: Upload::parse(upload)?, length: length.parse().ok()? })
    }
}

impl fmt::Display for Upload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", head_folder(self.id), self.began_ms, self.random)
    }
}

impl fmt::Display for Head {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.upload, self.length)
    }
}

fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}
