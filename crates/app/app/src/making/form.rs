//! Checks what was typed, and fills a form in for editing.

use jogak_api::{DrawingForm, Editing, Fault, PhotoForm, Whereabouts};
use jogak_input::Crop;
use jogak_puzzle::{Label, Puzzle};
use jogak_question::Question;
use jogak_session::PlayerId;

use super::{boards, drafts::Original};
use crate::{App, files};

/// `None` for a field left blank.
pub(super) fn label(typed: &str) -> Result<Option<Label>, Fault> {
    let label = text(typed).map(|text| Label::typed(&text));
    label.iter().try_for_each(Puzzle::check_title)?;
    Ok(label)
}

pub(super) fn question(form: &PhotoForm) -> Result<Option<Question>, Fault> {
    let texts = |typed: &[String]| Vec::from_iter(typed.iter().filter_map(|typed| text(typed)));
    let (aliases, decoys, prompt) = (texts(&form.aliases), texts(&form.decoys), text(&form.prompt));
    let Some(place) = label(&form.place)? else {
        let asks_nothing = aliases.is_empty() && decoys.is_empty() && prompt.is_none();
        return if asks_nothing { Ok(None) } else { Err(Fault::PlaceMissing) };
    };
    let question =
        Question { place, aliases, prompt, decoys: decoys.iter().map(|decoy| Label::typed(decoy)).collect() };
    Puzzle::check_question(&question)?;
    Ok(Some(question))
}

/// The form shows a name in one language. One that was left as it stood keeps the other.
pub(super) fn with_both_languages(mut question: Question, old: Option<&Question>) -> Question {
    for name in question.decoys.iter_mut().chain([&mut question.place]) {
        let mut old_names = old.iter().flat_map(|old| old.decoys.iter().chain([&old.place]));
        if let Some(both) = old_names.find(|old| old.en == name.en) {
            name.clone_from(both);
        }
    }
    question
}

/// A title that we gave differs between the languages.
pub(super) fn is_typed(title: &Label) -> bool {
    title.en == title.ko
}

/// The form that would make this puzzle.
pub(super) fn of(app: &App, puzzle: Puzzle, maker: PlayerId) -> Result<Editing, Fault> {
    let (grid, cells) = boards::fields(&puzzle.content)?;
    let (title, replaces) =
        (if is_typed(&puzzle.title) { puzzle.title.en.clone() } else { String::new() }, Some(puzzle.id.clone()));
    let (Some(picture), Some(photo)) = (puzzle.picture.clone(), files::sending::photo(app, &puzzle)?) else {
        let subject = puzzle.content.subject().map(|subject| subject.en.clone()).unwrap_or_default();
        return Ok(Editing::Drawing(DrawingForm {
            cells: cells.ok_or(Fault::Gone)?,
            title,
            subject,
            maker: Some(maker),
            replaces,
        }));
    };
    let draft =
        app.drafts.add(Original::new(picture.clone(), photo.bytes().into(), photo.aspect()), Whereabouts::NotKept);
    let Question { place, aliases, prompt, decoys } = puzzle.question.unwrap_or_default();
    let (place, prompt, decoys) =
        (place.en, prompt.unwrap_or_default(), decoys.into_iter().map(|decoy| decoy.en).collect());
    let form = PhotoForm { picture, crop: Crop::WHOLE, grid, cells, title, place, aliases, prompt, decoys, replaces };
    Ok(Editing::Photo(Box::new((draft, form))))
}

fn text(typed: &str) -> Option<String> {
    Some(typed.trim().to_owned()).filter(|text| !text.is_empty())
}
