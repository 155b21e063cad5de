//! Brings games to the screen and takes them off it.

pub mod hints;
mod live_game;
mod screen;

use std::sync::atomic::Ordering;

use jogak_api::Fault;
use jogak_puzzle::{Puzzle, PuzzleId};
use jogak_session::{Attempt, Batch, OpenGame, PlayerId, Refused, Update};
use jogak_store::{Store, StoreError};

pub(crate) use self::{live_game::LiveGame, screen::Screen};
use crate::{App, library};

pub(crate) fn start(app: &App, id: &PuzzleId) -> Result<OpenGame, Fault> {
    let _switching = app.switching.lock();
    let (player, puzzle) = (app.storage.with(|store| store.playing())?.id, library::puzzle(app, id)?);
    library::require_picture(app, &puzzle)?;
    let round = library::set_around(app, id)?.map(|(set, round)| (round, set.rounds.len()));
    clear_screen(app);
    let unsaved = app.screen.lock().take_unfinished(&player, &puzzle);
    let mut game = unsaved.map_or_else(|| resume_or_begin(app, player, puzzle), Ok)?;
    game.session.set_paused(false);
    Ok(OpenGame { round, ..app.screen.lock().show(game, &app.writer).open(next_number(app)) })
}

/// A day that is solved opens on its result, and is played again from there.
pub(crate) fn start_or_review(app: &App, id: &PuzzleId) -> Result<OpenGame, Fault> {
    leave(app);
    let (player, puzzle) = (app.storage.with(|store| store.playing())?.id, library::puzzle(app, id)?);
    let is_solved = |attempt: &Attempt| {
        attempt.player == player && attempt.evening.is_none() && attempt.end.is_some_and(|end| end.outcome.is_whole)
    };
    let solved = app.storage.with(|store| store.attempts_at(id, &puzzle.table()))?.into_iter().find(is_solved);
    let reviewed = solved.and_then(|attempt| {
        let outcome = attempt.end.map(|end| end.outcome);
        resume(app, puzzle, attempt).ok().filter(|game| game.session.outcome() == outcome)
    });
    let Some(game) = reviewed else { return start(app, id) };
    let _switching = app.switching.lock();
    Ok(app.screen.lock().show(game, &app.writer).open(next_number(app)))
}

/// The puzzle may have been renamed since the game began.
pub(crate) fn rejoin(app: &App) -> Option<OpenGame> {
    let mut game = app.screen.lock().game().ok()?.open(next_number(app));
    if let Ok(puzzle) = library::puzzle(app, game.puzzle.as_ref()?) {
        game.round = library::set_around(app, &puzzle.id).ok().flatten().map(|(set, round)| (round, set.rounds.len()));
        game.title = puzzle.title;
    }
    Some(game)
}

/// `None` if the batch is not for the game on screen.
pub(crate) fn handle(app: &App, batch: &Batch) -> Option<Update> {
    let (update, has_just_ended) = {
        let mut screen = app.screen.lock();
        let game = screen.game().ok()?;
        (game.handle(batch, &app.writer)?, game.has_just_ended())
    };
    if has_just_ended {
        app.writer.flush_before_showing();
    }
    Some(update)
}

/// Changes the store once all games are saved, and the one on screen has left it if it `is_affected`.
pub(crate) fn without<T>(
    app: &App,
    is_affected: impl FnOnce(&LiveGame) -> bool,
    change: impl FnOnce(&mut Store) -> Result<T, StoreError>,
) -> Result<T, Fault> {
    off_screen(app, is_affected, || app.storage.with(change))
}

/// If `change` fails the game comes back, since its page is still showing it.
pub(crate) fn off_screen<T>(
    app: &App,
    is_affected: impl FnOnce(&LiveGame) -> bool,
    change: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, Fault> {
    let _switching = app.switching.lock();
    let must_leave = app.screen.lock().game().is_ok_and(|game| is_affected(game));
    let taken = must_leave.then(|| app.screen.lock().take(&app.writer)).flatten();
    app.flush();
    let outcome = change();
    match taken {
        Some(game) if outcome.is_err() => _ = app.screen.lock().show(game, &app.writer),
        taken => put_away(app, taken),
    }
    outcome
}

pub(crate) fn leave(app: &App) {
    let _switching = app.switching.lock();
    clear_screen(app);
}

/// If the game that was on screen cannot be rebuilt, the app opens on Home, and starting that
/// puzzle tells why.
pub(crate) fn restore(app: &App) {
    if let Ok(Some(attempt)) = app.storage.with(|store| store.attempt_on_screen())
        && let Ok(puzzle) = library::version(app, &attempt.puzzle, &attempt.table)
    {
        app.screen.lock().shown = resume(app, puzzle, attempt).ok();
    }
}

/// For a game that is about to be handed to a page.
pub(crate) fn next_number(app: &App) -> u32 {
    app.games_opened.fetch_add(1, Ordering::Relaxed) + 1
}

pub(crate) fn bad_log(refused: Refused) -> Fault {
    Fault::Damaged { detail: format!("a saved game cannot be replayed: {refused}") }
}

fn clear_screen(app: &App) {
    let taken = app.screen.lock().take(&app.writer);
    put_away(app, taken);
}

fn put_away(app: &App, game: Option<LiveGame>) {
    app.screen.lock().put_away.extend(game.filter(LiveGame::is_worth_keeping));
    if app.writer.flush() {
        app.screen.lock().put_away.clear();
    }
}

fn resume_or_begin(app: &App, player: PlayerId, puzzle: Puzzle) -> Result<LiveGame, Fault> {
    let saved = app.storage.with(|store| store.unfinished_attempt(&player, &puzzle.table()))?;
    let Some(attempt) = saved.filter(|saved| !app.screen.lock().has_put_away(&saved.id)) else {
        return Ok(LiveGame::new(puzzle, player));
    };
    let id = attempt.id.clone();
    let game = resume(app, puzzle, attempt);
    if matches!(game, Err(Fault::Damaged { .. })) {
        app.storage.with(|store| store.set_aside(&id))?;
    }
    game
}

fn resume(app: &App, puzzle: Puzzle, attempt: Attempt) -> Result<LiveGame, Fault> {
    let log = app.storage.with(|store| store.log(&attempt.id))?;
    LiveGame::resume(puzzle, attempt, &log)
}
