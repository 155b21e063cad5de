//! The open room. Its games are saved as any others are.

use std::net::{IpAddr, SocketAddr};

use jogak_puzzle::Level;
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use crate::{
    LinkSecrets, Store, StoreError,
    query::{all, json},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomRecord {
    pub evening: String,
    pub rounds: Vec<RoundRecord>,
    pub round: usize,
    /// From 0 for the lobby to 4 for the reveal. 5 is the question after the time limit, and 6 the finale.
    pub step: u8,
    pub clock_ms: u64,
    /// `None` if there is no time limit.
    pub deadline_ms: Option<u64>,
    pub locked: bool,
    /// It has no network, and the device goes round.
    #[serde(default)]
    pub is_passed: bool,
    /// The seat that has the device.
    pub turn: Option<usize>,
    /// The rounds to come are played on one board.
    #[serde(default)]
    pub is_together: bool,
    /// The current one is.
    #[serde(default)]
    pub is_joint: bool,
    pub token: String,
    pub code: String,
    /// Where the guests' pages look for it.
    pub address: Option<SocketAddr>,
    /// The host's pick among the device's addresses.
    pub chosen: Option<IpAddr>,
    /// If distant guests have been invited.
    pub afar: Option<LinkSecrets>,
    /// In seconds of Unix time.
    pub saved_at: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RoundRecord {
    pub puzzle: String,
    pub table: String,
    /// The name under which guests fetch its picture.
    pub alias: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SeatRecord {
    pub key: String,
    pub name: String,
    /// Its colour and its picture.
    pub look: Option<(u8, u8)>,
    #[serde(default)]
    pub level: Level,
    /// A seat on this device has a player.
    pub player: Option<String>,
    pub removed: bool,
    /// The rounds whose answer they had seen before.
    pub seen: Vec<usize>,
}

impl Store {
    /// With its seats, in order.
    pub fn room(&self) -> Result<Option<(RoomRecord, Vec<SeatRecord>)>, StoreError> {
        self.read(|db| {
            let room = db.query_row("SELECT record FROM room", [], |row| json(row, 0)).optional()?;
            Ok(room.zip(Some(all(db, "SELECT record FROM seats ORDER BY number", [], |row| json(row, 0))?)))
        })
    }
}
