//! Each game's part of a form: a grid to cut the photo by, or the cells of a nonogram.

use jogak_api::{Fault, PhotoForm};
use jogak_nonogram::{Board, Clues, Verdict, play};
use jogak_puzzle::{Label, games::Content};
use jogak_swap_puzzle::Grid;

use super::drafts::Original;

/// `old` is the edited puzzle's, if its picture has stayed. With the same grid it keeps its shuffle.
pub(super) fn of_photo(
    form: &PhotoForm,
    original: &Original,
    aspect: f64,
    old: Option<&Content>,
) -> Result<Content, Fault> {
    match (&form.cells, old) {
        (Some(cells), old) => of_cells(cells, old.and_then(Content::subject).cloned()),
        (None, Some(Content::Photo(old))) if old.start.grid() == form.grid => Ok(Content::Photo(old.clone())),
        (None, _) => {
            let alike = original.sample()?.look_alikes(form.crop.clamped(), form.grid);
            let start = jogak_swap_puzzle::Board::shuffled(form.grid, rand::random());
            Ok(Content::Photo(jogak_swap_puzzle::Content::new(start, aspect, alike)))
        }
    }
}

/// Refuses what would need a guess, so that a hint never gets stuck on a puzzle that we made.
pub(super) fn of_cells(cells: &Board, subject: Option<Label>) -> Result<Content, Fault> {
    let cells = &cells.clone().without_spare_colours();
    if cells.is_blank() {
        return Err(Fault::NothingDrawn);
    }
    let difficulty = jogak_nonogram_maker::examine(cells).difficulty.ok_or(Fault::NeedsGuessing)?;
    let content =
        play::Content::new(Clues::of(cells).map_err(Fault::internal)?, Some(cells.clone().settled()), subject);
    Ok(Content::Nonogram(play::Content { verdict: Verdict::Line, difficulty, ..content }))
}

/// The way back, for editing.
pub(super) fn fields(content: &Content) -> Result<(Grid, Option<Board>), Fault> {
    match content {
        Content::Photo(content) => Ok((content.start.grid(), None)),
        Content::Nonogram(content) => {
            Ok((Grid::PRESETS[1], Some(content.solution.clone().ok_or(Fault::NeedsGuessing)?)))
        }
    }
}
