//! Merges a backup in. It drops no game, changes nothing the second time, and leaves two devices that
//! exchange backups with the same tables.

mod games;
mod photo_box;
mod players;

use std::{collections::HashSet, fs::File};

use jogak_puzzle::{Arrival, ItemId, Label, PictureId, PuzzleId};
use rusqlite::Connection;

use crate::{
    SettingsRecord, Store, StoreError, Survives, arrivals, bin, budgets, joint, links,
    pictures::{self, unless_damaged},
    puzzles,
    query::{all, json},
    schema,
    scratch::Scratch,
    sets, shelf, version_1,
};

/// What a backup changed. All that was here before stays.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Restored {
    /// New, updated, repaired or brought out of the bin.
    pub puzzles: usize,
    pub players: usize,
    pub games: usize,
    /// The titles of what both sides had edited.
    pub kept_both: Vec<Label>,
}

impl Store {
    /// Merges the snapshot that `fill` writes, all of it or none. The inner error is that of `fill`.
    pub fn restore<E>(&mut self, fill: impl FnOnce(File) -> Result<(), E>) -> Result<Result<Restored, E>, StoreError> {
        let scratch = Scratch::beside(self.file()?, "scratch")?;
        if let Err(error) = fill(File::create(&scratch.0)?) {
            return Ok(Err(error));
        }
        let upgraded = Scratch::beside(self.file()?, "backup")?;
        let theirs = prepare(&scratch, &upgraded).map_err(blame_backup)?;
        // Ours may be damaged without our knowing, and then theirs repair them.
        for id in picture_ids(&theirs).map_err(|error| blame_backup(error.into()))? {
            self.whole_picture(&id)?;
        }
        let restored = self.write(Survives::PowerCut, |ours| merge(&theirs, ours));
        restored.map(Ok).map_err(|error| if self.damaged.get() { error } else { blame_backup(error) })
    }
}

/// Checks every page, so that no damage is copied in, and brings an older backup up to date.
fn prepare(backup: &Scratch, upgraded: &Scratch) -> Result<Connection, StoreError> {
    let mut db = Connection::open(&backup.0)?;
    match schema::inspect(&db)? {
        1 if version_1::convert(&db, &upgraded.0)? => db = Connection::open(&upgraded.0)?,
        version @ 2..schema::VERSION => schema::extend(&mut db, version)?,
        schema::VERSION => {}
        _ => return Err(StoreError::Damaged),
    }
    if schema::is_intact(&db) { Ok(db) } else { Err(StoreError::Damaged) }
}

/// `Damaged` would send the user to look at the wrong file.
fn blame_backup(error: StoreError) -> StoreError {
    match error {
        StoreError::Damaged => StoreError::BadRecord { detail: "the backup holds no sound Jogak database".into() },
        StoreError::Refused { detail } => StoreError::BadRecord { detail },
        other => other,
    }
}

fn merge(theirs: &Connection, ours: &Connection) -> rusqlite::Result<Restored> {
    let mut restored = Restored { players: players::merge(theirs, ours)?, ..Restored::default() };
    merge_shelf(theirs, ours, &mut restored)?;
    photo_box::merge(theirs, ours)?;
    for (puzzle, player) in
        all(theirs, "SELECT puzzle, player FROM makers", [], |row| Ok((puzzles::id(row)?, row.get(1)?)))?
    {
        players::here(ours, player)?.map_or(Ok(()), |player| puzzles::add_maker(ours, &puzzle, &player))?;
    }
    let sql = "SELECT player, board, spent FROM hint_budgets";
    for (player, board, spent) in all(theirs, sql, [], |row| Ok((row.get(0)?, row.get::<_, String>(1)?, row.get(2)?)))?
    {
        players::here(ours, player)?.map_or(Ok(()), |player| budgets::raise(ours, &player, &board, spent))?;
    }
    restored.games = games::merge(theirs, ours)?;
    joint::merge(theirs, ours)?;
    links::merge(theirs, ours)?;
    take_settings(theirs, ours)?;
    Ok(restored)
}

fn merge_shelf(theirs: &Connection, ours: &Connection, restored: &mut Restored) -> rusqlite::Result<()> {
    let (mut arrived, mut changed) = (Vec::new(), HashSet::new());
    for item in all(theirs, "SELECT item, is_set FROM shelf ORDER BY number", [], shelf::item)? {
        let set = if let ItemId::Set(id) = &item { sets::get(theirs, id)? } else { None };
        let lone = if let ItemId::Puzzle(id) = &item { Some(id) } else { None };
        for id in set.iter().flat_map(|set| &set.rounds).chain(lone) {
            let Some(puzzle) = unless_damaged(puzzles::current(theirs, id))?.flatten() else { continue };
            let was_on_shelf = shelf::has(ours, id)?;
            let arrival = arrivals::receive_puzzle(ours, &puzzle)?;
            if take_versions(theirs, ours, id)? || arrival != Arrival::Known || !was_on_shelf {
                changed.insert(id.clone());
            }
            arrived.push((ItemId::Puzzle(id.clone()), puzzle.title, arrival));
        }
        if let Some(set) = set {
            arrived.push((item, set.title.clone(), arrivals::receive_set(ours, &set)?));
        }
    }

    let their_bin = HashSet::<ItemId>::from_iter(all(theirs, "SELECT item, is_set FROM bin", [], shelf::item)?);
    for (item, title, arrival) in arrived {
        restored.kept_both.extend((arrival == Arrival::KeptBoth).then_some(title));
        // What is new gets its full time in the bin again. And the bin must not take for good what the user has just
        // asked to have back.
        match their_bin.contains(&item) {
            true if arrival == Arrival::New => bin::put_in(ours, &item)?,
            true => {}
            false => _ = bin::take_out(ours, &item)?,
        }
    }
    for id in &changed {
        restored.puzzles += usize::from(shelf::has(ours, id)?);
    }
    Ok(())
}

/// Says whether a picture was added or repaired.
fn take_versions(theirs: &Connection, ours: &Connection, id: &PuzzleId) -> rusqlite::Result<bool> {
    let mut has_repaired = false;
    for version in puzzles::versions(theirs, id)?.iter().rev() {
        puzzles::keep_version(ours, version)?;
        if let Some(picture) = &version.picture
            && !pictures::has_whole(ours, picture)?
        {
            pictures::copy(theirs, ours, picture)?;
            has_repaired |= pictures::has_whole(ours, picture)?;
        }
    }
    Ok(has_repaired)
}

fn picture_ids(db: &Connection) -> rusqlite::Result<Vec<PictureId>> {
    all(db, "SELECT id FROM pictures WHERE checksum NOT NULL", [], |row| row.get(0).map(PictureId))
}

/// Only where none were ever chosen. They are parsed first, since a store with bad ones does not open.
fn take_settings(theirs: &Connection, ours: &Connection) -> rusqlite::Result<()> {
    let settings: String = theirs
        .query_row("SELECT settings FROM device", [], |row| json::<SettingsRecord>(row, 0).and_then(|_| row.get(0)))?;
    ours.execute("UPDATE device SET settings = ? WHERE settings = '{}'", [settings]).map(drop)
}

#[cfg(test)]
mod tests {
    use std::io;

    use jogak_session::Name;

    use super::*;

    #[test]
    fn a_restore_that_fills_the_disk_says_so_and_changes_nothing() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [mut old, mut new] = folders.each_ref().map(|folder| Store::open(folder.path()).unwrap());
        let player = old.add_player(&Name::new("a").unwrap()).unwrap();
        budgets::raise(&old.db, &player.id, &"b".repeat(1 << 20), 1).unwrap();
        let mut fill = |mut file: File| io::copy(&mut old.snapshot().unwrap(), &mut file).map(drop).map_err(drop);

        new.db.pragma_update(None, "max_page_count", 64).unwrap();
        assert_eq!(new.restore(&mut fill), Err(StoreError::DiskFull));
        assert_eq!(new.players().unwrap().len(), 1);

        new.db.pragma_update(None, "max_page_count", 6400).unwrap();
        assert_eq!(new.restore(fill), Ok(Ok(Restored { players: 1, ..Restored::default() })));
    }
}
