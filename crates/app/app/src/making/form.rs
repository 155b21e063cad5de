//! Checks what was typed.

use jogak_api::Fault;
use jogak_puzzle::{Label, Puzzle};
use jogak_question::{Ask, Question, QuestionForm};

/// `None` for a field left blank.
pub(super) fn label(typed: &str) -> Result<Option<Label>, Fault> {
    let label = Some(typed.trim()).filter(|text| !text.is_empty()).map(Label::typed);
    label.iter().try_for_each(Puzzle::check_title)?;
    Ok(label)
}

/// Of one of a set's forms. `old` is what the edited puzzle asks.
pub(super) fn question(
    forms: &[QuestionForm],
    index: usize,
    old: Option<&Question>,
) -> Result<Option<Question>, Fault> {
    let form = &forms[index];
    if let Some(old) = old.filter(|old| [false, true].iter().any(|&in_korean| old.form(in_korean) == *form)) {
        return Ok(Some(old.clone()));
    }
    let Some(mut question) = jogak_places::question(forms, index) else {
        let decoys = form.decoys.iter().filter(|_| form.ask == Ask::Choices);
        let asks_nothing = form.aliases.iter().chain(decoys).chain([&form.prompt]).all(|typed| typed.trim().is_empty());
        return if asks_nothing { Ok(None) } else { Err(Fault::PlaceMissing) };
    };
    old.into_iter().for_each(|old| keep_what_stands(&mut question, form, old));
    Puzzle::check_question(&question)?;
    Ok(Some(question))
}

/// A form shows each name in one language, and nothing of what holds the place or where the map opens.
fn keep_what_stands(question: &mut Question, form: &QuestionForm, old: &Question) {
    let is_typed_as = |name: &Label, typed: &str| name.en == typed.trim() || name.ko == typed.trim();
    for decoy in &mut question.decoys {
        if let Some(both) = old.decoys.iter().find(|old| is_typed_as(old, &decoy.en)) {
            decoy.clone_from(both);
        }
    }
    if is_typed_as(&old.place, &form.place) {
        question.place.clone_from(&old.place);
        if question.wider.is_empty() {
            question.wider.clone_from(&old.wider);
        }
    }
    if let Some((new, old)) = question.pin.as_mut().zip(old.pin)
        && (new.spot, new.opening.scale) == (old.spot, old.opening.scale)
    {
        *new = old;
    }
}

/// A title that we gave differs between the languages, and stands in a form as a blank.
pub(super) fn typed_title(title: &Label) -> Option<String> {
    (title.en == title.ko).then(|| title.en.clone())
}
