//! Players match by id, and then by name.

use std::collections::BTreeSet;

use jogak_session::{Name, Player, PlayerId};
use rusqlite::Connection;

use crate::{
    players::{self, COLUMNS},
    query::{all, exists, run},
};

/// Of two names for one player the greater stands, on every device: any name before none, then the newer.
type Naming = (bool, u32, Option<String>);

/// Gives how many players are new.
pub(super) fn merge(theirs: &Connection, ours: &Connection) -> rusqlite::Result<usize> {
    let (our_owner, mut newcomers) = (players::owner(ours)?, Vec::new());
    let is_fresh = players::get(ours, &our_owner)?.name.is_none() && traces(ours, &our_owner)?.is_empty();
    let before = BTreeSet::from_iter(all(ours, "SELECT id FROM players", [], players::id)?);

    let sql = format!("SELECT {COLUMNS}, last_chosen NOT NULL FROM players ORDER BY last_chosen DESC, rowid");
    for (player, is_listed) in all(theirs, &sql, [], |row| Ok((players::player(row)?, row.get::<_, bool>(4)?)))? {
        let mut ids = all(theirs, "SELECT id FROM former_players WHERE player = ?", [&player.id.0], players::id)?;
        ids.push(player.id.clone());
        let id = match match_by_id(ours, &ids)? {
            Some(id) => id,
            None if player.name.is_none() && !brings_anything(theirs, ours, &player.id)? => continue,
            None => {
                newcomers.push(player.id.clone());
                add(ours, &player)?
            }
        };
        for former in ids.iter().filter(|former| **former != id) {
            run(ours, "INSERT OR IGNORE INTO former_players VALUES (?, ?)", [&former.0, &id.0])?;
        }
        run(ours, "UPDATE players SET last_chosen = 0 WHERE id = ? AND ? AND last_chosen IS NULL", (&id.0, is_listed))?;
        take_naming(ours, &id, naming(theirs, &player.id)?)?;
    }
    match_by_name(ours)?;

    if is_fresh && let Some(their_owner) = players::resolve(ours, &players::owner(theirs)?)? {
        players::merge(ours, &players::owner(ours)?, &their_owner)?;
    }
    let mut added = BTreeSet::new();
    for id in &newcomers {
        added.extend(players::resolve(ours, id)?.filter(|id| !before.contains(id)));
    }
    Ok(added.len())
}

/// `None` for a player who was passed over.
pub(super) fn here(ours: &Connection, their_id: String) -> rusqlite::Result<Option<PlayerId>> {
    players::resolve(ours, &PlayerId(their_id))
}

/// Players here whom the other device has merged are merged here too.
fn match_by_id(ours: &Connection, ids: &[PlayerId]) -> rusqlite::Result<Option<PlayerId>> {
    let mut found = None;
    for id in ids {
        match (&found, players::resolve(ours, id)?) {
            (Some(first), Some(other)) => join(ours, &other, first)?,
            (None, other) => found = other,
            _ => {}
        }
    }
    Ok(found)
}

/// Every name that has changed is still without its folded form, so that two players could swap names on the way.
fn match_by_name(ours: &Connection) -> rusqlite::Result<()> {
    let sql = "SELECT id, name FROM players WHERE name NOT NULL AND folded IS NULL ORDER BY rowid";
    for (id, name) in all(ours, sql, [], |row| Ok((players::id(row)?, row.get::<_, String>(1)?)))? {
        let stays = players::named(ours, &name)?.unwrap_or(id.clone());
        join(ours, &id, &stays)?;
        run(ours, "UPDATE players SET folded = ? WHERE id = ?", [&Name::fold(&name), &stays.0])?;
    }
    Ok(())
}

fn join(ours: &Connection, goes: &PlayerId, stays: &PlayerId) -> rusqlite::Result<()> {
    take_naming(ours, stays, naming(ours, goes)?)?;
    players::merge(ours, goes, stays)
}

fn add(ours: &Connection, Player { id, look, .. }: &Player) -> rusqlite::Result<PlayerId> {
    let sql = "INSERT INTO players (id, revision, colour, picture) VALUES (?, 0, ?, ?)";
    run(ours, sql, (&id.0, look.colour, look.picture)).map(|_| id.clone())
}

fn naming(db: &Connection, id: &PlayerId) -> rusqlite::Result<Naming> {
    let sql = "SELECT name NOT NULL, revision, name FROM players WHERE id = ?";
    db.prepare_cached(sql)?.query_row([&id.0], |row| row.try_into())
}

fn take_naming(ours: &Connection, id: &PlayerId, other: Naming) -> rusqlite::Result<()> {
    if other > naming(ours, id)? {
        run(ours, "UPDATE players SET revision = ?, name = ?, folded = NULL WHERE id = ?", (other.1, other.2, &id.0))?;
    }
    Ok(())
}

/// The games that a player has begun and the puzzles that they have made.
fn traces(db: &Connection, id: &PlayerId) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT origin FROM attempts WHERE player = ?1 AND (begun_at NOT NULL OR elapsed_ms > 0)
        UNION ALL SELECT puzzle FROM makers WHERE player = ?1";
    all(db, sql, [&id.0], |row| row.get(0))
}

/// A player with no name and nothing new would only clutter the list.
fn brings_anything(theirs: &Connection, ours: &Connection, id: &PlayerId) -> rusqlite::Result<bool> {
    let sql = "SELECT 1 FROM attempts WHERE origin = ?1 UNION ALL SELECT 1 FROM puzzles WHERE id = ?1";
    traces(theirs, id)?.iter().try_fold(false, |brings, trace| Ok(brings || !exists(ours, sql, [trace])?))
}
