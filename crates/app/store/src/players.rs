use jogak_session::{Look, Name, Player, PlayerId};
use rusqlite::{Connection, OptionalExtension, Row};

use crate::{
    Store, StoreError, Survives,
    query::{all, run},
};

pub(crate) const COLUMNS: &str = "players.id, name, colour, players.picture";

/// `?1` is the player who goes, and `?2` the one who stays.
const MERGE: &[&str] = &[
    "UPDATE attempts SET player = ?2 WHERE player = ?1",
    "UPDATE OR IGNORE makers SET player = ?2 WHERE player = ?1",
    "INSERT INTO hint_budgets SELECT ?2, board, spent FROM hint_budgets WHERE player = ?1
        ON CONFLICT DO UPDATE SET spent = max(spent, excluded.spent)",
    "UPDATE former_players SET player = ?2 WHERE player = ?1",
    "INSERT INTO former_players VALUES (?1, ?2)",
    "UPDATE device SET owner = iif(owner = ?1, ?2, owner), playing = iif(playing = ?1, ?2, playing)",
    "UPDATE players SET last_chosen = (SELECT max(last_chosen) FROM players WHERE id IN (?1, ?2)) WHERE id = ?2",
];

const REMOVE: &[&str] = &[
    "UPDATE device SET playing = owner WHERE playing = ?",
    "DELETE FROM attempts WHERE player = ?",
    "DELETE FROM makers WHERE player = ?",
    "DELETE FROM hint_budgets WHERE player = ?",
    "DELETE FROM former_players WHERE player = ?",
    "DELETE FROM players WHERE id = ?",
];

impl Store {
    /// Most recently chosen first, without those who have only been guests.
    pub fn players(&self) -> Result<Vec<Player>, StoreError> {
        let sql = format!("SELECT {COLUMNS} FROM players WHERE last_chosen NOT NULL ORDER BY last_chosen DESC, rowid");
        self.read(|db| all(db, &sql, [], player))
    }

    /// Also by an id that they had before a merge.
    pub fn player(&self, id: &PlayerId) -> Result<Option<Player>, StoreError> {
        self.read(|db| resolve(db, id)?.map(|id| get(db, &id)).transpose())
    }

    pub fn player_named(&self, name: &Name) -> Result<Option<Player>, StoreError> {
        self.read(|db| named(db, name.as_str())?.map(|id| get(db, &id)).transpose())
    }

    pub fn owner(&self) -> Result<Player, StoreError> {
        self.read(|db| get(db, &owner(db)?))
    }

    /// Whose games and progress the device shows.
    pub fn playing(&self) -> Result<Player, StoreError> {
        let sql = format!("SELECT {COLUMNS} FROM device JOIN players ON players.id = playing");
        self.read(|db| db.prepare_cached(&sql)?.query_row([], player))
    }

    pub fn choose_player(&mut self, id: &PlayerId) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| choose(db, id))
    }

    /// The player of that name, who keeps their own spelling, or else a new one. They are listed from now on.
    pub fn add_player(&mut self, name: &Name) -> Result<Player, StoreError> {
        self.write(Survives::PowerCut, |db| {
            let id = named_or_added(db, name.as_str())?;
            db.execute("UPDATE players SET last_chosen = ifnull(last_chosen, 0) WHERE id = ?", [&id.0])?;
            get(db, &id)
        })
    }

    /// If another player has that name, the two become one, who has every game of both.
    pub fn name_player(&mut self, id: &PlayerId, name: &Name) -> Result<Player, StoreError> {
        self.write(Survives::PowerCut, |db| {
            let (stays, name) = match named(db, name.as_str())?.filter(|other| other != id) {
                Some(other) => (other.clone(), get(db, &other)?.name),
                None => (id.clone(), Some(name.as_str().into())),
            };
            let sql = "UPDATE players SET name = ?3, folded = ?4,
                revision = (SELECT max(revision) + 1 FROM players WHERE id IN (?1, ?2)) WHERE id = ?2";
            db.execute(sql, (&id.0, &stays.0, &name, name.as_deref().map(Name::fold)))?;
            merge(db, id, &stays)?;
            get(db, &stays)
        })
    }

    pub fn set_look(&mut self, id: &PlayerId, look: Look) -> Result<(), StoreError> {
        let sql = "UPDATE players SET colour = ?, picture = ? WHERE id = ?";
        self.write(Survives::PowerCut, |db| db.execute(sql, (look.colour, look.picture, &id.0)).map(drop))
    }

    /// With their games. The owner stays, since a device always has one.
    pub fn remove_player(&mut self, id: &PlayerId) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| if owner(db)? == *id { Ok(()) } else { remove(db, id) })
    }
}

pub(crate) fn get(db: &Connection, id: &PlayerId) -> rusqlite::Result<Player> {
    db.prepare_cached(&format!("SELECT {COLUMNS} FROM players WHERE id = ?"))?.query_row([&id.0], player)
}

pub(crate) fn owner(db: &Connection) -> rusqlite::Result<PlayerId> {
    db.query_row("SELECT owner FROM device", [], id)
}

/// The id that a player has now.
pub(crate) fn resolve(db: &Connection, known_as: &PlayerId) -> rusqlite::Result<Option<PlayerId>> {
    let sql = "SELECT id FROM players WHERE id = ?1 UNION ALL SELECT player FROM former_players WHERE id = ?1";
    db.prepare_cached(sql)?.query_row([&known_as.0], id).optional()
}

pub(crate) fn named(db: &Connection, name: &str) -> rusqlite::Result<Option<PlayerId>> {
    db.prepare_cached("SELECT id FROM players WHERE folded = ?")?.query_row([Name::fold(name)], id).optional()
}

pub(crate) fn named_or_added(db: &Connection, name: &str) -> rusqlite::Result<PlayerId> {
    named(db, name)?.map_or_else(|| add(db, None, Some(name)), Ok)
}

/// Someone who has only ever been a guest looks as they last chose to.
pub(crate) fn guest(db: &Connection, name: &str, look: Look) -> rusqlite::Result<PlayerId> {
    let (id, sql) =
        (named_or_added(db, name)?, "UPDATE players SET colour = ?, picture = ? WHERE id = ? AND last_chosen IS NULL");
    run(db, sql, (look.colour, look.picture, &id.0)).map(|_| id)
}

/// Under a random id, unless one is given.
pub(crate) fn add(db: &Connection, given: Option<&PlayerId>, name: Option<&str>) -> rusqlite::Result<PlayerId> {
    let look = Look::nth(db.query_row("SELECT count(*) FROM players", [], |row| row.get(0))?);
    let sql = "INSERT INTO players (id, name, folded, revision, colour, picture)
        VALUES (ifnull(?, lower(hex(randomblob(16)))), ?, ?, 0, ?, ?) RETURNING id";
    db.query_row(sql, (given.map(|id| &id.0), name, name.map(Name::fold), look.colour, look.picture), id)
}

pub(crate) fn choose(db: &Connection, id: &PlayerId) -> rusqlite::Result<()> {
    let sql = "UPDATE players SET last_chosen = (SELECT ifnull(max(last_chosen), 0) + 1 FROM players) WHERE id = ?";
    db.execute(sql, [&id.0])?;
    db.execute("UPDATE device SET playing = ?", [&id.0]).map(drop)
}

pub(crate) fn merge(db: &Connection, goes: &PlayerId, stays: &PlayerId) -> rusqlite::Result<()> {
    if goes == stays {
        return Ok(());
    }
    MERGE.iter().try_for_each(|sql| db.execute(sql, [&goes.0, &stays.0]).map(drop))?;
    remove(db, goes)
}

fn remove(db: &Connection, id: &PlayerId) -> rusqlite::Result<()> {
    REMOVE.iter().try_for_each(|sql| db.execute(sql, [&id.0]).map(drop))
}

pub(crate) fn id(row: &Row) -> rusqlite::Result<PlayerId> {
    row.get(0).map(PlayerId)
}

/// From a row that begins with [`COLUMNS`].
pub(crate) fn player(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player { id: id(row)?, name: row.get(1)?, look: Look { colour: row.get(2)?, picture: row.get(3)? } })
}
