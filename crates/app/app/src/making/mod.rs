//! From forms to kept puzzles.

mod boards;
mod cutting;
mod drafts;
pub mod drawings;
pub mod editing;
mod form;
pub mod photos;

use std::sync::Arc;

use jogak_api::{Fault, Item, PhotoForm, SetForm};
use jogak_input::Crop;
use jogak_puzzle::{Day, ItemId, Label, Puzzle, PuzzleId, Revision, Set, SetId, games::Content};
use jogak_question::Question;
use jogak_session::PlayerId;
use jogak_store::{Additions, Picture};
use rayon::prelude::*;

pub(crate) use self::{
    cutting::{at_size, fair_board, mark_look_alikes, pieces},
    drafts::{Drafts, MAX_PHOTOS},
};
use crate::{
    App,
    library::{self, players, shelf},
    new_id, play,
};

pub(crate) fn create(app: &App, SetForm { title, maker, rounds, replaces }: &SetForm) -> Result<Item, Fault> {
    if rounds.len() > MAX_PHOTOS {
        return Err(Fault::TooManyPuzzles { limit: MAX_PHOTOS });
    }
    let is_set = rounds.len() > 1 || replaces.is_some();
    // A slip in the last form is told before the slow work on the first picture.
    let (title, forms) = (form::label(title)?, Vec::from_iter(rounds.iter().map(|form| form.question.clone())));
    let old = |form: &PhotoForm| form.replaces.as_ref().map(|id| library::own_puzzle(app, id)).transpose();
    // The store is read first, so that no thread of the pool waits for it.
    let checked = Vec::from_iter(rounds.iter().map(old)).into_par_iter().enumerate().map(|(index, old)| {
        let (form, old) = (&rounds[index], old?);
        form::label(&form.title).and(form::label(&form.caption))?;
        Ok((form::question(&forms, index, old.as_ref().and_then(|old| old.question.as_ref()))?, old))
    });
    let checked = in_order(checked, is_set)?;

    let made_before = app.storage.with(|store| store.puzzle_count())?;
    let prepared = rounds.par_iter().zip(checked).enumerate().map(|(index, (form, (question, old)))| {
        let untitled =
            if is_set { numbered("Round", "라운드", index + 1) } else { untitled(made_before, old.as_ref()) };
        prepare(app, form, question, untitled, old)
    });
    let (puzzles, pictures): (Vec<_>, _) = in_order(prepared, is_set)?.into_iter().unzip();
    let set = is_set.then(|| set_of(app, &puzzles, title, replaces.as_ref())).transpose()?;
    keep(app, &Additions { puzzles, set, pictures }, maker.as_ref())
}

/// The fault is that of the first round to have one, whichever core came to it.
fn in_order<T: Send>(rounds: impl ParallelIterator<Item = Result<T, Fault>>, is_set: bool) -> Result<Vec<T>, Fault> {
    let named = |(round, number): (Result<T, Fault>, usize)| {
        round.map_err(|cause| if is_set { Fault::Round { number, cause: Box::new(cause) } } else { cause })
    };
    rounds.collect::<Vec<_>>().into_iter().zip(1..).map(named).collect()
}

fn set_of(app: &App, puzzles: &[Puzzle], title: Option<Label>, replaces: Option<&SetId>) -> Result<Set, Fault> {
    let mut rounds = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.id.clone()));
    let title = title.or_else(|| Day::span(puzzles.iter().filter_map(|puzzle| puzzle.date)));
    let next_title = numbered("Set", "세트", app.storage.with(|store| store.set_count())? + 1);
    let Some(id) = replaces else {
        return Ok(Set {
            id: SetId(new_id()),
            revision: Revision::default(),
            title: title.unwrap_or(next_title),
            rounds,
        });
    };
    let (old, shown) = app.storage.with(|store| Ok(store.set(id)?.zip(store.playable_set(id)?)))?.ok_or(Fault::Gone)?;
    // Rounds in the bin were not in the form, and can still be put back.
    let binned = old.rounds.iter().filter(|round| !shown.rounds.contains(round)).cloned();
    rounds = if rounds == shown.rounds { old.rounds.clone() } else { rounds.into_iter().chain(binned).collect() };
    let given = form::typed_title(&old.title).is_none().then(|| old.title.clone());
    let mut set = Set { title: title.or(given).unwrap_or(next_title), rounds, ..old.clone() };
    if set != old {
        set.revision.raise(rand::random());
    }
    Ok(set)
}

fn keep(app: &App, made: &Additions, maker: Option<&PlayerId>) -> Result<Item, Fault> {
    let (first, maker) = (made.puzzles.first().ok_or(Fault::Gone)?, players::maker(app, maker)?);
    let is_made = |id: &PuzzleId| made.puzzles.iter().any(|puzzle| puzzle.id == *id);
    play::without(app, |game| is_made(&game.puzzle.id), |store| store.keep(made, Some(&maker)))?;
    shelf::item(
        app,
        &made.set.as_ref().map_or_else(|| ItemId::Puzzle(first.id.clone()), |set| ItemId::Set(set.id.clone())),
    )
}

fn prepare(
    app: &App,
    form: &PhotoForm,
    question: Option<Question>,
    untitled: Label,
    old: Option<Puzzle>,
) -> Result<(Puzzle, Picture), Fault> {
    let (original, crop) = (app.drafts.find(&form.picture)?, form.crop.clamped());
    let cut = match crop {
        crop if crop == Crop::WHOLE => original.clone(),
        crop => Arc::new(jogak_photo::cut(&original.jpeg, crop).map_err(photos::fault)?.into()),
    };
    let same_picture = old.as_ref().filter(|old| old.picture.as_ref() == Some(&cut.picture));
    let content = boards::of_photo(form, &original, cut.aspect, same_picture.map(|old| &old.content))?;
    let made = Puzzle {
        picture: Some(cut.picture.clone()),
        caption: form::label(&form.caption)?.map(|caption| caption.en),
        date: original.date,
        question,
        ..titled(content, &form.title, old.as_ref(), untitled)?
    };
    Ok((revised(made, old), Picture { id: cut.picture.clone(), jpeg: cut.jpeg.clone(), thumbnail: cut.thumbnail()? }))
}

/// A new puzzle, or `old` with this content.
fn titled(content: Content, typed: &str, old: Option<&Puzzle>, untitled: Label) -> Result<Puzzle, Fault> {
    let title = form::label(typed)?.unwrap_or(untitled);
    Ok(match old {
        Some(old) => Puzzle { title, content, ..old.clone() },
        None => Puzzle::new(PuzzleId(new_id()), title, content),
    })
}

/// What a puzzle that is in no new set is called if its title is left blank. One that we gave stays.
fn untitled(made_before: usize, old: Option<&Puzzle>) -> Label {
    let given = old.map(|old| old.title.clone()).filter(|title| form::typed_title(title).is_none());
    given.unwrap_or_else(|| numbered("Puzzle", "퍼즐", made_before + 1))
}

/// Saving a form as it was is no edit.
fn revised(mut puzzle: Puzzle, old: Option<Puzzle>) -> Puzzle {
    if old.is_some_and(|old| old != puzzle) {
        puzzle.revision.raise(rand::random());
    }
    puzzle
}

fn numbered(en: &str, ko: &str, number: usize) -> Label {
    Label::new(format!("{en} {number}"), format!("{ko} {number}"))
}
