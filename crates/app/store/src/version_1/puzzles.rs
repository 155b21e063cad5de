//! Version 1 spread a puzzle over three columns of JSON, and a set was only a column of its rounds.

use std::collections::HashSet;

use jogak_puzzle::{ItemId, PictureId, Puzzle, PuzzleId, Revision, Set, SetId, games::Content};
use rusqlite::{Connection, Row};
use serde_json::{Value, json};

use super::players::Players;
use crate::{
    Picture, bin,
    pictures::unless_damaged,
    puzzles::{self, QuestionRecord},
    query::{all, bad_column, json},
    sets,
};

/// Says whether every puzzle and picture could be read.
pub(super) fn convert(old: &Connection, new: &Connection, players: &Players) -> rusqlite::Result<bool> {
    let binned = all(old, "SELECT puzzle FROM bin ORDER BY number", [], puzzles::id)?;
    let (mut is_whole, mut sets_done) = (true, HashSet::new());
    // Newest last, with a set's rounds together and in order.
    let sql = "SELECT id, title, credit, art, scene, setup, set_id FROM puzzles
        ORDER BY max(number) OVER (PARTITION BY ifnull(set_id, number)), set_position, number";
    let rows = all(old, sql, [], |row| Ok((row.get::<_, Option<String>>(6)?, puzzle(row).ok())))?;
    for group in rows.chunk_by(|(one, _), (next, _)| one.is_some() && one == next) {
        let rounds = Vec::from_iter(group.iter().filter_map(|(_, puzzle)| puzzle.as_ref()));
        is_whole &= rounds.len() == group.len();
        for puzzle in &rounds {
            puzzles::keep(new, puzzle)?;
            is_whole &= puzzle.picture.as_ref().map_or(Ok(true), |id| convert_picture(old, new, id))?;
        }
        if let (Some(id), [first, _, ..]) = (&group[0].0, &rounds[..]) {
            let rounds = Vec::from_iter(rounds.iter().map(|puzzle| puzzle.id.clone()));
            let set = Set { id: SetId(id.clone()), revision: Revision::default(), title: first.title.clone(), rounds };
            sets::keep(new, &set)?;
            if set.rounds.iter().all(|round| binned.contains(round)) {
                bin::put_in(new, &ItemId::Set(set.id))?;
                sets_done.extend(set.rounds);
            }
        }
    }
    for puzzle in binned.into_iter().filter(|puzzle| !sets_done.contains(puzzle)) {
        bin::put_in(new, &ItemId::Puzzle(puzzle))?;
    }
    for (puzzle, player) in
        all(old, "SELECT puzzle, player FROM makers", [], |row| Ok((puzzles::id(row)?, row.get(1)?)))?
    {
        puzzles::add_maker(new, &puzzle, players.get(player))?;
    }
    Ok(is_whole)
}

fn convert_picture(old: &Connection, new: &Connection, id: &PictureId) -> rusqlite::Result<bool> {
    let read = |row: &Row| Ok(Picture { id: id.clone(), thumbnail: row.get(0)?, jpeg: row.get(1)? });
    let found = unless_damaged(all(old, "SELECT thumbnail, jpeg FROM pictures WHERE key = ?", [&id.0], read))?;
    match found.unwrap_or_default().pop() {
        Some(picture) => picture.keep(new).map(|()| true),
        None => Picture::lost(id).keep_as_damaged(new).map(|()| false),
    }
}

fn puzzle(row: &Row) -> rusqlite::Result<Puzzle> {
    let [art, scene, setup]: [Value; 3] = [json(row, 3)?, json(row, 4)?, json(row, 5)?];
    let (picture, record) = match (&setup["rules"]["photo"], &setup["rules"]["nonogram"]) {
        (Value::Null, rules) => {
            let (scene, clues) = (&scene["nonogram"], &rules["clues"]);
            let record = json!({
                "rows": clues["rows"],
                "columns": clues["columns"],
                "solution": rules["solution"],
                "subject": scene["subject"],
                "checked": [scene["verdict"], art["nonogram"]["difficulty"]],
            });
            (&scene["photo"], json!({ "nonogram": record }))
        }
        (rules, _) => {
            let (scene, start) = (&scene["photo"], &rules["start"]);
            let record = json!({
                "columns": start["grid"][0],
                "rows": start["grid"][1],
                "start": start["pieces"],
                "alike": scene["alike"],
                "aspect": rules["aspect"],
            });
            (&scene["picture"], json!({ "photo": record }))
        }
    };
    let record = serde_json::from_value(record).map_err(bad_column(5))?;
    let question: Option<QuestionRecord> = serde_json::from_value(setup["question"].clone()).map_err(bad_column(5))?;
    Ok(Puzzle {
        caption: None,
        date: None,
        years: None,
        id: PuzzleId(row.get(0)?),
        revision: Revision::default(),
        title: json(row, 1)?,
        credit: json(row, 2)?,
        picture: picture.as_str().map(|key| PictureId(key.into())),
        question: question.map(Into::into),
        content: Content::from_record(record, None).map_err(bad_column(5))?,
    })
}
