//! The way back from a kept puzzle or set to its form.

use jogak_api::{Draft, DrawingForm, EditedPhotos, Editing, Fault, Language, PhotoForm, SetForm, Whereabouts};
use jogak_input::Crop;
use jogak_puzzle::{ItemId, Puzzle};
use jogak_session::PlayerId;

use super::{MAX_PHOTOS, boards, drafts::Original, form::typed_title};
use crate::{
    App, files,
    library::{self, players},
};

/// Whoever asks has seen the answers.
pub(crate) fn open(app: &App, item: &ItemId, maker: Option<&PlayerId>, language: Language) -> Result<Editing, Fault> {
    let (set, puzzles) = match item {
        ItemId::Puzzle(id) => (None, vec![library::own_puzzle(app, id)?]),
        ItemId::Set(_) => library::rounds(app, item)?,
    };
    let maker = players::maker(app, maker)?;
    let editing = match &puzzles[..] {
        [puzzle] if set.is_none() && puzzle.picture.is_none() => Editing::Drawing(drawing(puzzle, &maker)?),
        _ if puzzles.len() > MAX_PHOTOS => return Err(Fault::TooManyPuzzles { limit: MAX_PHOTOS }),
        _ => {
            let (drafts, rounds) =
                puzzles.iter().map(|puzzle| photo(app, puzzle, language == Language::Ko)).collect::<Result<_, _>>()?;
            let title = set.as_ref().and_then(|set| typed_title(&set.title)).unwrap_or_default();
            let form = SetForm { title, maker: Some(maker.clone()), rounds, replaces: set.map(|set| set.id) };
            Editing::Photos(EditedPhotos { form, drafts })
        }
    };
    // A game that ended before this must be written before this.
    app.flush();
    app.storage.with(|store| puzzles.iter().try_for_each(|puzzle| store.add_maker(&puzzle.id, &maker)))?;
    Ok(editing)
}

fn drawing(puzzle: &Puzzle, maker: &PlayerId) -> Result<DrawingForm, Fault> {
    Ok(DrawingForm {
        cells: boards::fields(&puzzle.content)?.1.ok_or(Fault::Gone)?,
        title: typed_title(&puzzle.title).unwrap_or_default(),
        subject: puzzle.content.subject().map(|subject| subject.en.clone()).unwrap_or_default(),
        maker: Some(maker.clone()),
        replaces: Some(puzzle.id.clone()),
    })
}

fn photo(app: &App, puzzle: &Puzzle, in_korean: bool) -> Result<(Draft, PhotoForm), Fault> {
    let (picture, photo) =
        puzzle.picture.clone().zip(files::sending::photo(app, puzzle)?).ok_or(Fault::NotAllPhotos)?;
    let original = Original::new(picture.clone(), photo.bytes().into(), photo.aspect()).dated(puzzle.date, None);
    let (grid, cells) = boards::fields(&puzzle.content)?;
    let form = PhotoForm {
        picture,
        crop: Crop::WHOLE,
        grid,
        cells,
        title: typed_title(&puzzle.title).unwrap_or_default(),
        caption: puzzle.caption.clone().unwrap_or_default(),
        question: puzzle.question.as_ref().map(|question| question.form(in_korean)).unwrap_or_default(),
        replaces: Some(puzzle.id.clone()),
    };
    Ok((app.drafts.add(original, Whereabouts::NotKept), form))
}
