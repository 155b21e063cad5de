//! Photo puzzles that nobody fills in a form for: a surprise, a level, or another size.

use std::cell::LazyCell;

use jogak_api::Fault;
use jogak_input::Crop;
use jogak_photo::Sample;
use jogak_puzzle::{PictureId, Puzzle, PuzzleId, Revision, digest, games::Content};
use jogak_store::{Origin, Picture};
use jogak_swap_puzzle::{Board, Grid};

use super::photos;
use crate::{App, library, new_id};

/// A panorama would make a strip of tiny pieces.
const WIDEST: f64 = 2.0;

/// In about that many pieces, as square as may be. It comes with a picture of its own if a crop is fairer than the whole.
pub(crate) fn fair_board(
    jpeg: &[u8],
    thumbnail: &[u8],
    aspect: f64,
    pieces: usize,
) -> Result<(Content, Option<Picture>), Fault> {
    let (sample, shape) = (Sample::of(thumbnail).map_err(photos::fault)?, aspect.clamp(WIDEST.recip(), WIDEST));
    let (grid, whole) =
        (Grid::about(pieces, shape), if shape == aspect { Crop::WHOLE } else { Crop::WHOLE.shaped(shape, aspect) });
    let twins = sample.look_alikes(whole, grid);
    let crop = (!twins.is_empty()).then(|| sample.better_crop(whole, grid)).flatten().unwrap_or(whole);
    let cut = (crop != Crop::WHOLE).then(|| {
        let jpeg = jogak_photo::cut(jpeg, crop)?.jpeg;
        Ok(Picture { id: PictureId(new_id()), thumbnail: jogak_photo::cut(thumbnail, crop)?.jpeg, jpeg })
    });
    let content = jogak_swap_puzzle::Content::new(
        Board::shuffled(grid, rand::random()),
        crop.aspect(aspect),
        if crop == whole { twins } else { sample.look_alikes(crop, grid) },
    );
    Ok((Content::Photo(content), cut.transpose().map_err(photos::fault)?))
}

pub(crate) fn pieces(content: &Content) -> Option<usize> {
    if let Content::Photo(content) = content { Some(content.start.grid().cell_count()) } else { None }
}

/// The same picture and grid give the same puzzle, so that it has a table.
pub(crate) fn at_size(app: &App, id: &PuzzleId, grid: Grid) -> Result<PuzzleId, Fault> {
    let mut puzzle = library::puzzle(app, id)?;
    let (Content::Photo(content), Some(picture)) = (&mut puzzle.content, &puzzle.picture) else {
        return Err(Fault::Gone);
    };
    if content.start.grid() == grid {
        return Ok(puzzle.id);
    }
    let origin = app.storage.with(|store| store.origin(id))?.map_or(id.0.clone(), |origin| origin.id);
    let (id, seed) = (PuzzleId(digest(format!("{origin} {} {grid}", picture.0))), grid.cell_count() as u64);
    content.start = Board::shuffled(grid, seed);
    mark_look_alikes(app, Some(picture), [&mut puzzle.content]);
    let puzzle = Puzzle { id, revision: Revision::default(), ..puzzle };
    app.storage.with(|store| store.keep_unlisted(&puzzle, None, &Origin { id: origin, day: None }))?;
    Ok(puzzle.id)
}

/// For other cuts of a kept picture. One that cannot be read leaves them unmarked.
pub(crate) fn mark_look_alikes<const N: usize>(app: &App, picture: Option<&PictureId>, contents: [&mut Content; N]) {
    let sample = LazyCell::new(|| Sample::of(&library::kept_picture(&app.storage, &picture?.thumbnail())?).ok());
    for content in contents {
        if let Content::Photo(content) = content {
            content.alike =
                sample.as_ref().map_or_else(Vec::new, |sample| sample.look_alikes(Crop::WHOLE, content.start.grid()));
        }
    }
}
