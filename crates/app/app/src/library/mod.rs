//! The puzzles, the players and their results, built in and the user's own alike.

pub mod bin;
pub(crate) mod collection;
mod pictures;
pub mod players;
pub mod progress;
pub mod settings;
pub mod shelf;
pub mod standings;

use jogak_api::Fault;
use jogak_puzzle::{ItemId, Label, Puzzle, PuzzleId, Set, TableId, builtin};
use jogak_store::Additions;

pub(crate) use self::pictures::kept_picture;
use crate::App;

/// A puzzle that can be played now, and so is not in the bin.
pub(crate) fn puzzle(app: &App, id: &PuzzleId) -> Result<Puzzle, Fault> {
    builtin::find(id).map_or_else(|| own_puzzle(app, id), Ok)
}

pub(crate) fn own_puzzle(app: &App, id: &PuzzleId) -> Result<Puzzle, Fault> {
    app.storage.with(|store| if store.is_on_shelf(id)? { store.puzzle(id) } else { Ok(None) })?.ok_or(Fault::Gone)
}

/// As it was for one of its tables.
pub(crate) fn version(app: &App, id: &PuzzleId, table: &TableId) -> Result<Puzzle, Fault> {
    builtin::find(id).map_or_else(|| app.storage.with(|store| store.version(table))?.ok_or(Fault::Gone), Ok)
}

/// The set, if it is one, and the puzzles that are to be played.
pub(crate) fn rounds(app: &App, item: &ItemId) -> Result<(Option<Set>, Vec<Puzzle>), Fault> {
    match item {
        ItemId::Puzzle(id) => Ok((None, vec![puzzle(app, id)?])),
        ItemId::Set(id) => {
            let set = app.storage.with(|store| store.playable_set(id))?.ok_or(Fault::Gone)?;
            let rounds = set.rounds.iter().map(|id| own_puzzle(app, id)).collect::<Result<_, _>>()?;
            Ok((Some(set), rounds))
        }
    }
}

/// The set that a puzzle is played in, and which round of it that is, from 0.
pub(crate) fn set_around(app: &App, id: &PuzzleId) -> Result<Option<(Set, usize)>, Fault> {
    let set = app.storage.with(|store| store.sets_of(id)?.first().map_or(Ok(None), |set| store.playable_set(set)))?;
    Ok(set.and_then(|set| set.rounds.iter().position(|round| round == id).map(|round| (set, round))))
}

/// Refuses, by name, a puzzle whose board would be blank.
pub(crate) fn require_picture(app: &App, puzzle: &Puzzle) -> Result<(), Fault> {
    match puzzle.picture.as_ref().filter(|_| puzzle.content.kind().plays_on_picture()) {
        Some(picture) if kept_picture(&app.storage, picture).is_none() => {
            Err(Fault::PictureDamaged { title: puzzle.title.clone() })
        }
        _ => Ok(()),
    }
}

pub(crate) fn rename(app: &App, item: &ItemId, typed: &str) -> Result<(), Fault> {
    let (title, mut renamed) = (Label::typed(typed.trim()), Additions::default());
    Puzzle::check_title(&title)?;
    match item {
        ItemId::Puzzle(id) => renamed.puzzles.push(Puzzle { title, ..own_puzzle(app, id)? }),
        ItemId::Set(id) => {
            renamed.set = Some(Set { title, ..app.storage.with(|store| store.set(id))?.ok_or(Fault::Gone)? })
        }
    }
    let revisions = renamed.puzzles.iter_mut().map(|puzzle| &mut puzzle.revision);
    revisions
        .chain(renamed.set.as_mut().map(|set| &mut set.revision))
        .for_each(|revision| revision.raise(rand::random()));
    app.storage.with(|store| store.keep(&renamed, None))
}
