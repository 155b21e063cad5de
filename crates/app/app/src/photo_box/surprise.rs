//! The next surprise. It is made while the player looks at Home or a result, so that the press only has to store it.

use jogak_api::Fault;
use jogak_puzzle::{PuzzleId, builtin};
use jogak_session::OpenGame;
use rand::seq::IteratorRandom;

use super::dealing::{self, Dealt};
use crate::{App, play};

/// It is stored, and counts as dealt, only when it is played.
pub(crate) struct NextSurprise {
    made_for: Circumstances,
    dealt: Option<Dealt>,
}

/// When any of this changes, another surprise is due.
#[derive(PartialEq)]
struct Circumstances {
    pieces: usize,
    box_size: (usize, u64),
    deals: u64,
}

pub(crate) fn prepare(app: &App) -> Result<(), Fault> {
    let mut next = app.next_surprise.lock();
    app.flush();
    *next = Some(up_to_date(app, next.take())?);
    Ok(())
}

pub(crate) fn start(app: &App) -> Result<OpenGame, Fault> {
    // Held until the game is on screen, since a puzzle that has none would be purged.
    let mut next = app.next_surprise.lock();
    play::leave(app);
    let id = up_to_date(app, next.take())?.dealt.map_or_else(|| built_in(app), |dealt| dealt.keep(app))?;
    play::start(app, &id)
}

fn up_to_date(app: &App, ready: Option<NextSurprise>) -> Result<NextSurprise, Fault> {
    let (box_size, deals) = app.storage.with(|store| Ok((store.box_size()?, store.box_deals()?)))?;
    let made_for = Circumstances { pieces: dealing::size_for_player(app)?, box_size, deals };
    if let Some(ready) = ready.filter(|ready| ready.made_for == made_for) {
        return Ok(ready);
    }
    super::purge_unplayed(app, false)?;
    Ok(NextSurprise { dealt: dealing::deal_next(app, made_for.pieces, None)?, made_for })
}

/// For an empty box: a photo that the player has not finished, if one is left.
fn built_in(app: &App) -> Result<PuzzleId, Fault> {
    let history = app.storage.with(|store| store.history(&store.playing()?.id))?;
    let photos = || builtin::photos().iter().filter(|puzzle| puzzle.pin().is_some());
    let fresh = photos().filter(|puzzle| !history.of(puzzle).has_ended).choose(&mut rand::rng());
    Ok(fresh.or_else(|| builtin::photos().iter().choose(&mut rand::rng())).ok_or(Fault::Gone)?.id.clone())
}
