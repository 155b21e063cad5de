//! The user's own puzzles, and their earlier versions.

use jogak_puzzle::{ItemId, Label, PictureId, Puzzle, PuzzleId, TableId, games::Content};
use jogak_question::{Pin, Question};
use jogak_session::PlayerId;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};

use crate::{
    Store, StoreError, Survives,
    query::{Json, all, bad_column, exists, json, run},
    shelf,
};

const SELECT: &str =
    "SELECT puzzles.id, revision, title, credit, picture, question, content, caption, ifnull(date, 'null'), ifnull(years, 'null')
    FROM versions LEFT JOIN captions USING (puzzle) JOIN puzzles ON puzzles.id = puzzle";

#[derive(Serialize, Deserialize)]
pub(crate) struct QuestionRecord {
    place: Label,
    aliases: Vec<String>,
    prompt: Option<String>,
    decoys: Vec<Label>,
    #[serde(default)]
    wider: Vec<String>,
    pin: Option<Pin>,
}

impl Store {
    /// As it is played now, even if it is in the bin.
    pub fn puzzle(&self, id: &PuzzleId) -> Result<Option<Puzzle>, StoreError> {
        self.read(|db| current(db, id))
    }

    /// As it was for one of its tables.
    pub fn version(&self, table: &TableId) -> Result<Option<Puzzle>, StoreError> {
        let sql = format!("{SELECT} WHERE versions.id = ?");
        self.read(|db| db.prepare_cached(&sql)?.query_row([&table.0], puzzle).optional())
    }

    /// Newest first, with the one that is played now among them.
    pub fn versions(&self, id: &PuzzleId) -> Result<Vec<Puzzle>, StoreError> {
        self.read(|db| versions(db, id))
    }

    /// Every version of every puzzle that is played on this board.
    pub fn versions_with_board(&self, content: &Content) -> Result<Vec<Puzzle>, StoreError> {
        self.read(|db| readable(db, "WHERE board = ?", &content.digest()))
    }

    /// Those in the bin too.
    pub fn puzzle_ids(&self) -> Result<Vec<PuzzleId>, StoreError> {
        self.read(|db| all(db, "SELECT puzzle FROM versions GROUP BY puzzle ORDER BY min(number)", [], id))
    }

    pub fn puzzle_count(&self) -> Result<usize, StoreError> {
        self.read(|db| {
            db.query_row("SELECT (SELECT count(*) FROM puzzles) - count(*) FROM unlisted", [], |row| row.get(0))
        })
    }

    /// The titles of the puzzles on the shelf whose picture is known to be damaged.
    pub fn damaged_titles(&self) -> Result<Vec<Label>, StoreError> {
        let sql = "SELECT puzzles.id, title FROM pictures CROSS JOIN versions ON picture = pictures.id
            JOIN puzzles ON puzzles.id = puzzle AND version = versions.id WHERE checksum IS NULL";
        self.read(|db| {
            let mut titles = Vec::new();
            for (id, title) in all(db, sql, [], |row| Ok((id(row)?, json(row, 1)?)))? {
                titles.extend(shelf::has(db, &id)?.then_some(title));
            }
            Ok(titles)
        })
    }

    /// No game of the puzzle that this player finishes from now on will rank.
    pub fn add_maker(&mut self, puzzle: &PuzzleId, player: &PlayerId) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| add_maker(db, puzzle, player))
    }
}

pub(crate) fn current(db: &Connection, id: &PuzzleId) -> rusqlite::Result<Option<Puzzle>> {
    let sql = format!("{SELECT} WHERE puzzles.id = ? AND versions.id = version");
    db.prepare_cached(&sql)?.query_row([&id.0], puzzle).optional()
}

pub(crate) fn versions(db: &Connection, id: &PuzzleId) -> rusqlite::Result<Vec<Puzzle>> {
    readable(db, "WHERE puzzle = ? ORDER BY number DESC", &id.0)
}

/// Makes this the puzzle's current version. A new puzzle goes on the shelf.
pub(crate) fn keep(db: &Connection, puzzle: &Puzzle) -> rusqlite::Result<()> {
    if !exists(db, "SELECT 1 FROM puzzles WHERE id = ?", [&puzzle.id.0])? {
        shelf::add(db, &ItemId::Puzzle(puzzle.id.clone()))?;
    }
    let sql = "INSERT INTO puzzles VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET (revision, title, credit, version) = (?2, ?3, ?4, ?5)";
    run(db, sql, (&puzzle.id.0, Json(&puzzle.revision), Json(&puzzle.title), Json(&puzzle.credit), puzzle.table().0))?;
    let sql = "INSERT OR REPLACE INTO captions VALUES (?, ?, ?, ?)";
    run(db, sql, (&puzzle.id.0, &puzzle.caption, Json(&puzzle.date), Json(&puzzle.years)))?;
    write_version(db, puzzle, "DO UPDATE SET question = excluded.question, content = excluded.content")
}

/// Leaves it as it is if it is here already.
pub(crate) fn keep_version(db: &Connection, version: &Puzzle) -> rusqlite::Result<()> {
    write_version(db, version, "DO NOTHING")
}

pub(crate) fn add_maker(db: &Connection, puzzle: &PuzzleId, player: &PlayerId) -> rusqlite::Result<()> {
    run(db, "INSERT OR IGNORE INTO makers SELECT id, ? FROM puzzles WHERE id = ?", (&player.0, &puzzle.0)).map(drop)
}

pub(crate) fn id(row: &Row) -> rusqlite::Result<PuzzleId> {
    row.get(0).map(PuzzleId)
}

fn write_version(db: &Connection, puzzle: &Puzzle, if_there: &str) -> rusqlite::Result<()> {
    let sql = format!(
        "INSERT INTO versions (id, puzzle, board, picture, question, content) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT {if_there}"
    );
    let Puzzle { id, picture, question, content, .. } = puzzle;
    let (picture, question) = (picture.as_ref().map(|picture| &picture.0), question.clone().map(QuestionRecord::from));
    run(
        db,
        &sql,
        (puzzle.table().0, &id.0, content.digest(), picture, Json(&question), Json(&content.to_record(false))),
    )
    .map(drop)
}

/// One that cannot be read does not hide the others.
fn readable(db: &Connection, condition: &str, value: &str) -> rusqlite::Result<Vec<Puzzle>> {
    Ok(all(db, &format!("{SELECT} {condition}"), [value], |row| Ok(puzzle(row).ok()))?.into_iter().flatten().collect())
}

fn puzzle(row: &Row) -> rusqlite::Result<Puzzle> {
    Ok(Puzzle {
        id: id(row)?,
        revision: json(row, 1)?,
        title: json(row, 2)?,
        credit: json(row, 3)?,
        picture: row.get::<_, Option<String>>(4)?.map(PictureId),
        caption: row.get(7)?,
        date: json(row, 8)?,
        years: json(row, 9)?,
        question: json::<Option<QuestionRecord>>(row, 5)?.map(Question::from),
        content: Content::from_record(json(row, 6)?, None).map_err(bad_column(6))?,
    })
}

impl From<Question> for QuestionRecord {
    fn from(Question { place, aliases, prompt, decoys, wider, pin }: Question) -> Self {
        Self { place, aliases, prompt, decoys, wider, pin }
    }
}

impl From<QuestionRecord> for Question {
    fn from(QuestionRecord { place, aliases, prompt, decoys, wider, pin }: QuestionRecord) -> Self {
        Self { place, aliases, prompt, decoys, wider, pin }
    }
}
