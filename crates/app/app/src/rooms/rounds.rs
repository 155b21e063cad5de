//! A puzzle as a round, with all that its levels need.

use jogak_puzzle::{PictureId, Puzzle};
use jogak_room::Round;

use crate::{App, library, making};

pub(super) fn prepare(app: &App, puzzle: Puzzle, alias: PictureId) -> Round {
    let mut round = Round::new(puzzle, alias);
    round.easy.question = round.easy.question.map(jogak_places::with_choices);
    let thumbnail = round.puzzle.picture.as_ref().and_then(|id| library::kept_picture(&app.storage, &id.thumbnail()));
    if let Some(thumbnail) = thumbnail {
        making::mark_look_alikes([&mut round.easy.content, &mut round.hard.content], &thumbnail);
    }
    round
}
