//! The relay, and the links that were sent through one.

use jogak_puzzle::{ItemId, Label};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{
    Store, StoreError, Survives,
    query::{Json, all, json, run},
    shelf,
};

/// All that its maker knows of a link, as text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkSecrets {
    pub relay: String,
    pub token: String,
    pub key: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct LinkRecord {
    pub id: String,
    pub item: ItemId,
    pub title: Label,
    pub secrets: LinkSecrets,
    /// In seconds of Unix time.
    pub sent_at: u64,
    /// How many of its results have been looked at.
    pub collected: usize,
}

impl Store {
    /// `None` if none was ever chosen, and empty if the user wants none.
    pub fn relay(&self) -> Result<Option<String>, StoreError> {
        self.read(relay)
    }

    pub fn set_relay(&mut self, address: &str) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| run(db, "UPDATE device SET relay = ?", [address]).map(drop))
    }

    /// Newest first.
    pub fn links(&self) -> Result<Vec<LinkRecord>, StoreError> {
        self.read(links)
    }

    pub fn add_link(&mut self, link: &LinkRecord) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| add(db, link))
    }

    pub fn note_collected(&mut self, link: &str, count: usize) -> Result<(), StoreError> {
        self.write(Survives::Crash, |db| {
            run(db, "UPDATE links SET collected = ? WHERE id = ?", (count, link)).map(drop)
        })
    }

    pub fn forget_link(&mut self, link: &str) -> Result<(), StoreError> {
        self.write(Survives::Crash, |db| run(db, "DELETE FROM links WHERE id = ?", [link]).map(drop))
    }
}

/// From a backup. Its relay counts only where none was ever chosen.
pub(crate) fn merge(theirs: &Connection, ours: &Connection) -> rusqlite::Result<()> {
    links(theirs)?.iter().rev().try_for_each(|link| add(ours, link))?;
    run(ours, "UPDATE device SET relay = ? WHERE relay IS NULL", [relay(theirs)?]).map(drop)
}

fn relay(db: &Connection) -> rusqlite::Result<Option<String>> {
    db.query_row("SELECT relay FROM device", [], |row| row.get(0))
}

fn links(db: &Connection) -> rusqlite::Result<Vec<LinkRecord>> {
    let sql = "SELECT item, is_set, id, title, relay, token, key, sent_at, collected FROM links ORDER BY rowid DESC";
    all(db, sql, [], |row| {
        let secrets = LinkSecrets { relay: row.get(4)?, token: row.get(5)?, key: row.get(6)? };
        let (id, title, sent_at, collected) = (row.get(2)?, json(row, 3)?, row.get(7)?, row.get(8)?);
        Ok(LinkRecord { id, item: shelf::item(row)?, title, secrets, sent_at, collected })
    })
}

fn add(
    db: &Connection,
    LinkRecord { id, item, title, secrets, sent_at, collected }: &LinkRecord,
) -> rusqlite::Result<()> {
    let ((item, is_set), LinkSecrets { relay, token, key }) = (shelf::key(item), secrets);
    let values = (id, item, is_set, Json(title), relay, token, key, sent_at, collected);
    run(db, "INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}
