//! The question as an easy game asks it.

use jogak_game::Label;
use jogak_question::{Ask, Question, QuestionForm, Verdict};

use crate::{landmarks, questions::DECOYS};

/// Turns any question into a pick from four, but a pin on a spot that has no name.
pub fn with_choices(question: Question) -> Question {
    let is_nameless = question.pin.is_some() && question.place.en.contains('°');
    if question.ask() == Ask::Choices || is_nameless {
        return question;
    }
    let form = QuestionForm { ask: Ask::Choices, scale: None, ..question.form(false) };
    crate::question(&[form], 0).filter(|nearby| nearby.decoys.len() == DECOYS).unwrap_or_else(|| {
        let question = Question { pin: None, ..question };
        Question { decoys: far_decoys(&question), ..question }
    })
}

/// For a place that the atlas does not know: famous ones, in the script that it was typed in.
fn far_decoys(question: &Question) -> Vec<Label> {
    let Label { en, ko } = &question.place;
    let is_korean = ko.chars().any(|symbol| ('가'..='힣').contains(&symbol));
    let famous =
        Vec::from_iter(landmarks::all().iter().filter(|landmark| landmark.fame == 1).map(|landmark| &landmark.place));
    let first = en.bytes().map(usize::from).sum::<usize>() % famous.len();
    let spread = famous.iter().cycle().skip(first).step_by(famous.len() / (4 * DECOYS)).take(4 * DECOYS);
    let wrong = spread.filter(|place| [&place.en, &place.ko].iter().all(|name| question.judge(name) == Verdict::Wrong));
    let labels = wrong.map(|place| match (en == ko, is_korean) {
        (false, _) => Label::new(&place.en, &place.ko),
        (_, true) => Label::typed(&place.ko),
        (_, false) => Label::typed(&place.en),
    });
    labels.take(DECOYS).collect()
}
