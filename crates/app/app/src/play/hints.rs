//! Has hints worked out for the player at this device, and charges for them.

use jogak_api::Fault;
use jogak_puzzle::games::Content;
use jogak_session::{Action, HINT_BUDGET, HintFailure, HintJob, HintReply, PlayerId, hint_deadline};

use super::LiveGame;
use crate::{App, library::players, rooms};

pub(crate) fn left(app: &App, game: u32) -> Result<u32, Fault> {
    let Ok((player, content)) = whose_and_what(app, game) else { return rooms::current(app)?.hints_left() };
    Ok(HINT_BUDGET.saturating_sub(app.storage.with(|store| store.hints_spent(&player, &content))?))
}

/// The hint is paid for on disk before the board shows it, so no crash or full disk makes one free.
/// Input goes on meanwhile, and if it changes the board the work starts over.
pub(crate) fn give(app: &App, game: u32, deeper: bool) -> Result<HintReply, Fault> {
    let _hinting = app.hinting.lock();
    let Ok((player, content)) = whose_and_what(app, game) else { return rooms::current(app)?.hint(deeper) };
    let is_out_of_time = hint_deadline();
    while !is_out_of_time() {
        let spent = app.storage.with(|store| store.hints_spent(&player, &content))?;
        let (job, board) =
            with_game(app, game, |game| (HintJob::new(&game.session, spent, deeper), game.session.still()))?;
        let Some(job) = job? else { return Ok(HintReply::Solved) };
        players::find(app, &player)?.name.ok_or(Fault::NoName)?;
        let Some(hint) = job.run(&is_out_of_time)? else { return Ok(HintReply::Stuck) };

        let left = app.storage.with(|store| store.spend_hint(&player, &content))?.ok_or(HintFailure::NoHintsLeft)?;
        let show =
            |game: &mut LiveGame| game.session.still() == board && game.session.take(Action::Hinted(hint)).is_ok();
        if with_game(app, game, show) == Ok(true) {
            app.flush();
            return Ok(HintReply::Given { left });
        }
        app.storage.with(|store| store.refund_hint(&player, &content))?;
    }
    Err(HintFailure::NoHintFound.into())
}

fn whose_and_what(app: &App, game: u32) -> Result<(PlayerId, Content), Fault> {
    with_game(app, game, |game| (game.player.clone(), game.puzzle.content.clone()))
}

/// Fails unless the game on screen is the one of that number.
fn with_game<T>(app: &App, number: u32, job: impl FnOnce(&mut LiveGame) -> T) -> Result<T, Fault> {
    app.screen.lock().shown.as_mut().filter(|game| game.number == number).map(job).ok_or(Fault::Gone)
}
