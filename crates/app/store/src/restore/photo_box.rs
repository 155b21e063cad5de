//! The photo box, and the puzzles that are on no shelf. A photo that was dropped here stays out.

use jogak_puzzle::{PictureId, PuzzleId};
use rusqlite::{Connection, params_from_iter, types::Value};

use super::take_versions;
use crate::{
    Origin,
    pictures::{self, unless_damaged},
    puzzles,
    query::{all, exists, run},
    unlisted,
};

pub(super) fn merge(theirs: &Connection, ours: &Connection) -> rusqlite::Result<()> {
    let is_dropped =
        |picture: &str| exists(ours, "SELECT 1 FROM photo_box WHERE picture = ? AND bytes IS NULL", [picture]);
    let columns = |row: &rusqlite::Row| (0..6).map(|index| row.get(index)).collect::<rusqlite::Result<Vec<Value>>>();
    for (picture, values) in
        all(theirs, "SELECT * FROM photo_box", [], |row| Ok((PictureId(row.get(0)?), columns(row)?)))?
    {
        run(ours, "INSERT OR IGNORE INTO photo_box VALUES (?, ?, ?, ?, ?, ?, 0)", params_from_iter(values))?;
        if !is_dropped(&picture.0)? && !pictures::has_whole(ours, &picture)? {
            pictures::copy(theirs, ours, &picture)?;
        }
    }
    let entry = |row: &rusqlite::Row| Ok((PuzzleId(row.get(0)?), Origin { id: row.get(1)?, day: row.get(2)? }));
    for (id, origin) in all(theirs, "SELECT puzzle, origin, day FROM unlisted ORDER BY rowid", [], entry)? {
        if let Some(puzzle) = unless_damaged(puzzles::current(theirs, &id))?.flatten()
            && !is_dropped(&origin.id)?
        {
            unlisted::keep(ours, &puzzle, &origin)?;
            take_versions(theirs, ours, &id)?;
        }
    }
    Ok(())
}
