//! Pictures are most of the file, so damage is likeliest here. It costs only the picture.

use jogak_puzzle::{PictureId, builtin};
use rusqlite::{Connection, OptionalExtension};

use crate::{
    Store, StoreError,
    query::{exists, run},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub id: PictureId,
    pub jpeg: Vec<u8>,
    pub thumbnail: Vec<u8>,
}

pub(crate) enum Found {
    Whole(Picture),
    /// With whatever could be read of it.
    Damaged {
        rest: Picture,
        is_news: bool,
    },
    Missing,
}

impl Store {
    /// The JPEG of a picture or of a thumbnail. `None` also for a damaged one.
    pub fn picture(&mut self, id: &PictureId) -> Result<Option<Vec<u8>>, StoreError> {
        let Some(full) = id.full_size() else { return Ok(self.whole_picture(id)?.map(|picture| picture.jpeg)) };
        let sql = "SELECT thumbnail FROM pictures WHERE id = ? AND checksum NOT NULL";
        match self.db.prepare_cached(sql).and_then(|mut query| query.query_row([&full.0], |row| row.get(0)).optional())
        {
            Ok(thumbnail) => Ok(thumbnail),
            Err(_) => Ok(self.whole_picture(&full)?.map(|picture| picture.thumbnail)),
        }
    }

    /// Damage that this finds is walled off, so that the row can be replaced or deleted without harm to others.
    pub(crate) fn whole_picture(&mut self, id: &PictureId) -> Result<Option<Picture>, StoreError> {
        match self.read(|db| find(db, id))? {
            Found::Whole(picture) => Ok(Some(picture)),
            Found::Damaged { is_news: true, .. } => self.rebuild().map(|()| None),
            _ => Ok(None),
        }
    }
}

pub(crate) fn find(db: &Connection, id: &PictureId) -> rusqlite::Result<Found> {
    let mut query = db.prepare_cached("SELECT checksum, thumbnail, jpeg FROM pictures WHERE id = ?")?;
    let row = query.query_row([&id.0], |row| {
        Ok((row.get::<_, Option<u32>>(0)?, Picture { id: id.clone(), thumbnail: row.get(1)?, jpeg: row.get(2)? }))
    });
    Ok(match unless_damaged(row.optional())? {
        Some(None) => Found::Missing,
        Some(Some((Some(checksum), picture))) if checksum == crc32fast::hash(&picture.jpeg) => Found::Whole(picture),
        Some(Some((checksum, rest))) => Found::Damaged { rest, is_news: checksum.is_some() },
        None => Found::Damaged { rest: Picture::lost(id), is_news: true },
    })
}

/// `None` for what damage keeps from being read. A failing disk is still an error.
pub(crate) fn unless_damaged<T>(read: rusqlite::Result<T>) -> rusqlite::Result<Option<T>> {
    match read {
        Err(error) if matches!(StoreError::from(&error), StoreError::Damaged | StoreError::BadRecord { .. }) => {
            Ok(None)
        }
        read => read.map(Some),
    }
}

pub(crate) fn has_whole(db: &Connection, id: &PictureId) -> rusqlite::Result<bool> {
    exists(db, "SELECT 1 FROM pictures WHERE id = ? AND checksum NOT NULL", [&id.0])
}

impl Picture {
    pub(crate) fn lost(id: &PictureId) -> Self {
        Self { id: id.clone(), jpeg: Vec::new(), thumbnail: Vec::new() }
    }

    /// Replaces only a damaged one.
    pub(crate) fn keep(&self, db: &Connection) -> rusqlite::Result<()> {
        let sql = "INSERT INTO pictures VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET (checksum, thumbnail, jpeg) = (?2, ?3, ?4) WHERE checksum IS NULL";
        run(db, sql, (&self.id.0, crc32fast::hash(&self.jpeg), &self.thumbnail, &self.jpeg)).map(drop)
    }

    pub(crate) fn keep_as_damaged(&self, db: &Connection) -> rusqlite::Result<()> {
        run(db, "INSERT OR IGNORE INTO pictures VALUES (?, NULL, ?, ?)", (&self.id.0, &self.thumbnail, &self.jpeg))
            .map(drop)
    }
}

/// Says whether damage was found that was not known.
pub(crate) fn copy(from: &Connection, to: &Connection, id: &PictureId) -> rusqlite::Result<bool> {
    match find(from, id)? {
        Found::Whole(picture) => picture.keep(to).map(|()| false),
        Found::Damaged { rest, is_news } => rest.keep_as_damaged(to).map(|()| is_news),
        // Another size of a built-in puzzle has a picture that comes with the app.
        Found::Missing if builtin::picture(id).is_some() => Ok(false),
        Found::Missing => Picture::lost(id).keep_as_damaged(to).map(|()| true),
    }
}
