//! Takes a friend's games into their puzzles' tables.

use jogak_api::{Fault, FriendResult, Opened};
use jogak_puzzle::{Level, digest};
use jogak_session::{AttemptId, LogTail, Name};
use jogak_sharing::{Friend, ResultGame, ShareError, ShareResult};
use jogak_store::{GameSave, Save, Who};

use crate::{App, library};

/// `None` if the text holds no result.
pub(crate) fn open(app: &App, text: &str) -> Result<Option<Opened>, Fault> {
    let mut opened = None::<Opened>;
    for found in ShareResult::find_in(text) {
        let Opened { results, refused, .. } = opened.get_or_insert_default();
        let games = match found {
            Ok(result) => take_in(app, &result)?,
            Err(ShareError::Damaged) => vec![Err(Fault::BadResult)],
            Err(ShareError::Newer) => vec![Err(Fault::Newer)],
        };
        for game in games {
            match game {
                Ok(result) => results.push(result),
                Err(fault) => refused.extend((!refused.contains(&fault)).then_some(fault)),
            }
        }
    }
    Ok(opened)
}

/// The inner faults are the result's, and the outer one is this device's.
pub(super) fn take_in(app: &App, result: &ShareResult) -> Result<Vec<Result<FriendResult, Fault>>, Fault> {
    let sort = |game| match take_game(app, &result.friend, game) {
        Err(fault) if !matches!(fault, Fault::BadResult | Fault::ResultOfUnknownPuzzle) => Err(fault),
        taken => Ok(taken),
    };
    result.games.iter().map(sort).collect()
}

fn take_game(app: &App, friend: &Friend, game: &ResultGame) -> Result<FriendResult, Fault> {
    let puzzle = match library::version(app, &game.puzzle, &game.table) {
        Ok(puzzle) if puzzle.table() == game.table => puzzle,
        Ok(_) | Err(Fault::Gone) => return Err(Fault::ResultOfUnknownPuzzle),
        Err(fault) => return Err(fault),
    };
    let name = Name::new(&friend.name).map_err(|_| Fault::BadResult)?.as_str().to_owned();
    let tail = LogTail::of(&game.replay(&puzzle).map_err(|_| Fault::BadResult)?, 0);
    let (id, outcome) =
        (AttemptId(digest(format!("friend {} {}", friend.key, game.table.0))), tail.outcome.ok_or(Fault::BadResult)?);
    let (player, table) = (Who::Named(name.clone(), friend.look), game.table.clone());
    let save = GameSave { id: id.clone(), player, puzzle: puzzle.id, table, level: Level::Normal, evening: None, tail };
    let first = app.storage.with(|store| match store.attempt(&id)? {
        None => store.save(&[Save::Game(save)]).map(|()| None),
        known => Ok(known.and_then(|attempt| attempt.end)),
    })?;
    let outcome = first.map_or(outcome, |end| end.outcome);
    Ok(FriendResult { name, look: friend.look, title: puzzle.title, outcome, is_new: first.is_none() })
}
