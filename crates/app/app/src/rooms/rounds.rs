//! A puzzle as a round, with all that its levels need, and the joint board that was put away.

use jogak_api::Fault;
use jogak_puzzle::{PictureId, Puzzle};
use jogak_room::Round;

use crate::{App, making};

pub(super) fn prepare(app: &App, puzzle: Puzzle, alias: PictureId) -> Result<Round, Fault> {
    let mut round = Round::new(puzzle, alias);
    round.easy.question = round.easy.question.map(jogak_places::with_choices);
    making::mark_look_alikes(app, round.puzzle.picture.as_ref(), [&mut round.easy.content, &mut round.hard.content]);
    round.take_up(&app.storage.with(|store| store.joint_log(&round.puzzle.table()))?);
    Ok(round)
}
