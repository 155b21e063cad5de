//! The games with no name are the owner's. If there are none, the first player is the owner.

use std::collections::HashMap;

use jogak_puzzle::digest;
use jogak_session::{Name, PlayerId};
use rusqlite::Connection;

use crate::{
    SettingsRecord, players,
    query::{all, json, run},
};

/// The first thing that the player with no name did, if they did anything.
const FIRST_NAMELESS: &str = "SELECT coalesce(
    (SELECT CAST(min(id) AS TEXT) FROM games WHERE player IS NULL AND (action_count > 0 OR elapsed_ms >= 10000)),
    (SELECT min(puzzle) FROM makers WHERE player IS NULL))";

pub(super) struct Players {
    named: HashMap<i64, PlayerId>,
    owner: PlayerId,
}

impl Players {
    pub fn get(&self, old: Option<i64>) -> &PlayerId {
        old.and_then(|old| self.named.get(&old)).unwrap_or(&self.owner)
    }
}

pub(super) fn convert(old: &Connection, new: &Connection) -> rusqlite::Result<Players> {
    let first_nameless: Option<String> = old.query_row(FIRST_NAMELESS, [], |row| row.get(0))?;
    let nameless =
        first_nameless.map(|first| players::add(new, Some(&PlayerId(digest(format!("owner {first}")))), None));
    let (mut owner, mut named) = (nameless.transpose()?, HashMap::new());

    let rows: Vec<(i64, String, Option<i64>)> =
        all(old, "SELECT id, name, last_sign_in FROM players ORDER BY id", [], |row| row.try_into())?;
    for (number, name, last_sign_in) in rows {
        // Names that differed only in what does not show are one player now.
        let add = || players::add(new, Some(&PlayerId(digest(format!("player {}", Name::fold(&name))))), Some(&name));
        let id = players::named(new, &name)?.map_or_else(add, Ok)?;
        run(new, "UPDATE players SET last_chosen = ifnull(last_chosen, ?) WHERE id = ?", (last_sign_in, &id.0))?;
        // Someone who has only been a guest does not own the device.
        owner = owner.or(last_sign_in.map(|_| id.clone()));
        named.insert(number, id);
    }
    let players = Players { named, owner: owner.map_or_else(|| players::add(new, None, None), Ok)? };

    let (settings, signed_in): (String, _) = old.query_row("SELECT settings, signed_in FROM device", [], |row| {
        json::<SettingsRecord>(row, 0).and_then(|_| row.try_into())
    })?;
    run(
        new,
        "INSERT INTO device (id, settings, owner, playing) VALUES (1, ?1, ?2, ?2)",
        [&settings, &players.owner.0],
    )?;
    run(new, "UPDATE players SET last_chosen = ifnull(last_chosen, 0) WHERE id = ?", [&players.owner.0])?;
    players::choose(new, players.get(signed_in))?;
    Ok(players)
}
