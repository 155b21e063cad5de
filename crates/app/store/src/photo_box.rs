//! The photos that surprises are dealt from, and the files that wait to join them.

use std::path::{Path, PathBuf};

use jogak_puzzle::{Day, PictureId};
use jogak_question::Spot;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::{
    Picture, Store, StoreError, Survives,
    query::{Json, all, exists, json, run},
    unlisted,
};

/// A picture stays for as long as a puzzle has it.
const PURGE_PICTURES: &str =
    "DELETE FROM pictures WHERE NOT EXISTS (SELECT 1 FROM versions WHERE picture = pictures.id)
    AND id IN (SELECT picture FROM photo_box WHERE ?1 IS NULL OR picture = ?1)";
const SELECT: &str = "SELECT picture, fingerprint, aspect, date, spot FROM photo_box WHERE bytes NOT NULL";

#[derive(Debug, Clone, PartialEq)]
pub struct BoxPhoto {
    pub picture: PictureId,
    pub fingerprint: u64,
    pub aspect: f64,
    pub date: Option<Day>,
    /// Rounded, as for a pin.
    pub spot: Option<Spot>,
}

impl Store {
    pub fn add_to_box(&mut self, photo: &BoxPhoto, picture: &Picture) -> Result<(), StoreError> {
        let BoxPhoto { picture: id, fingerprint, aspect, date, spot } = photo;
        let bytes = picture.jpeg.len() + picture.thumbnail.len();
        self.write(Survives::Crash, |db| {
            let values = (&id.0, fingerprint.cast_signed(), bytes, aspect, Json(date), Json(spot));
            run(db, "INSERT OR IGNORE INTO photo_box VALUES (?, ?, ?, ?, ?, ?, 0)", values)?;
            picture.keep(db)
        })
    }

    /// How many photos it has, and their bytes.
    pub fn box_size(&self) -> Result<(usize, u64), StoreError> {
        self.read(|db| {
            db.query_row("SELECT count(bytes), ifnull(sum(bytes), 0) FROM photo_box", [], |row| row.try_into())
        })
    }

    /// Grows each time that one of its photos is dealt.
    pub fn box_deals(&self) -> Result<u64, StoreError> {
        let sql = "SELECT ifnull(max(last_dealt), 0) FROM photo_box WHERE bytes NOT NULL";
        self.read(|db| db.query_row(sql, [], |row| row.get(0)))
    }

    /// Those of dropped photos too.
    pub fn box_fingerprints(&self) -> Result<Vec<u64>, StoreError> {
        self.read(|db| all(db, "SELECT fingerprint FROM photo_box", [], |row| row.get(0).map(i64::cast_unsigned)))
    }

    pub fn is_in_box(&self, picture: &PictureId) -> Result<bool, StoreError> {
        self.read(|db| exists(db, "SELECT 1 FROM photo_box WHERE picture = ? AND bytes NOT NULL", [&picture.0]))
    }

    /// One that has never been dealt, or else any of the third that were dealt longest ago.
    pub fn next_in_box(&self) -> Result<Option<BoxPhoto>, StoreError> {
        let fresh = self.box_photo(&format!("{SELECT} AND last_dealt = 0 ORDER BY random()"), [])?;
        let sql = format!("SELECT * FROM ({SELECT} ORDER BY last_dealt LIMIT ?) ORDER BY random()");
        fresh.map_or_else(|| self.box_photo(&sql, [self.box_size()?.0.div_ceil(3)]), |fresh| Ok(Some(fresh)))
    }

    /// Those that have waited longest to be dealt.
    pub fn stalest_in_box(&self, count: usize) -> Result<Vec<BoxPhoto>, StoreError> {
        self.read(|db| all(db, &format!("{SELECT} ORDER BY last_dealt, random() LIMIT ?"), [count], photo))
    }

    /// From this day in another year.
    pub fn anniversary_in_box(&self, day: Day) -> Result<Option<BoxPhoto>, StoreError> {
        let sql =
            format!("{SELECT} AND date ->> 0 != ? AND date ->> 1 = ? AND date ->> 2 = ? ORDER BY last_dealt, random()");
        self.box_photo(&sql, day.parts())
    }

    /// The first and the last.
    pub fn box_years(&self) -> Result<Option<(u16, u16)>, StoreError> {
        let sql = "SELECT min(date ->> 0), max(date ->> 0) FROM photo_box WHERE bytes NOT NULL";
        self.read(|db| db.query_row(sql, [], |row| Ok(row.get::<_, Option<u16>>(0)?.zip(row.get(1)?))))
    }

    /// Ids are digests, so the first few are a fair sample.
    pub fn box_spots(&self, count: usize) -> Result<Vec<Spot>, StoreError> {
        let sql = "SELECT spot FROM photo_box WHERE bytes NOT NULL AND spot != 'null' ORDER BY picture LIMIT ?";
        self.read(|db| all(db, sql, [count], |row| json(row, 0)))
    }

    /// For good, with the puzzles that were made of it.
    pub fn drop_from_box(&mut self, picture: &PictureId) -> Result<(), StoreError> {
        self.whole_picture(picture)?;
        self.purge_with(&self.read(|db| unlisted::made_from(db, &picture.0))?, |db| {
            run(db, PURGE_PICTURES, [&picture.0])?;
            run(db, "UPDATE photo_box SET bytes = NULL, date = 'null', spot = 'null' WHERE picture = ?", [&picture.0])
                .map(drop)
        })
    }

    /// What has been played stays.
    pub fn empty_box(&mut self) -> Result<(), StoreError> {
        self.purge_with(&[], |db| {
            run(db, PURGE_PICTURES, [None::<&str>])?;
            db.execute_batch("DELETE FROM photo_box; DELETE FROM box_queue")
        })?;
        // Or the file would stay as large as the box was.
        self.read(|db| db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"))
    }

    /// A path that is no Unicode is not kept.
    pub fn queue_for_box<'a>(&mut self, paths: impl Iterator<Item = &'a Path>) -> Result<(), StoreError> {
        let queue =
            |db: &Connection, path| run(db, "INSERT OR IGNORE INTO box_queue (path) VALUES (?)", [path]).map(drop);
        self.write(Survives::Crash, |db| paths.filter_map(Path::to_str).try_for_each(|path| queue(db, path)))
    }

    pub fn box_queue(&self) -> Result<Vec<PathBuf>, StoreError> {
        self.read(|db| {
            all(db, "SELECT path FROM box_queue ORDER BY number", [], |row| row.get::<_, String>(0).map(PathBuf::from))
        })
    }

    /// With `None`, all of them.
    pub fn unqueue(&mut self, path: Option<&Path>) -> Result<(), StoreError> {
        let path = path.map(Path::to_string_lossy);
        self.write(Survives::Crash, |db| {
            run(db, "DELETE FROM box_queue WHERE ?1 IS NULL OR path = ?1", [path.as_deref()]).map(drop)
        })
    }

    fn box_photo(&self, sql: &str, values: impl Params) -> Result<Option<BoxPhoto>, StoreError> {
        self.read(|db| db.query_row(&format!("{sql} LIMIT 1"), values, photo).optional())
    }
}

fn photo(row: &Row) -> rusqlite::Result<BoxPhoto> {
    let (picture, fingerprint) = (PictureId(row.get(0)?), row.get::<_, i64>(1)?.cast_unsigned());
    Ok(BoxPhoto { picture, fingerprint, aspect: row.get(2)?, date: json(row, 3)?, spot: json(row, 4)? })
}
