//! From forms to kept puzzles, and back.

mod boards;
mod drafts;
pub mod drawings;
mod form;
pub mod photos;

use std::sync::Arc;

use jogak_api::{Editing, Fault, Item, PhotoForm, SetForm};
use jogak_input::Crop;
use jogak_puzzle::{ItemId, Label, Puzzle, PuzzleId, Revision, Set, SetId, games::Content};
use jogak_session::PlayerId;
use jogak_store::{Additions, Picture};

pub(crate) use self::drafts::{Drafts, MAX_PHOTOS};
use crate::{
    App,
    library::{self, players, shelf},
    new_id, play,
};

pub(crate) fn create(app: &App, SetForm { title, maker, rounds }: &SetForm) -> Result<Item, Fault> {
    if rounds.len() > MAX_PHOTOS {
        return Err(Fault::TooManyPuzzles { limit: MAX_PHOTOS });
    }
    let is_set = rounds.len() > 1;
    let in_round = |number, cause| if is_set { Fault::Round { number, cause: Box::new(cause) } } else { cause };
    // A slip in the last form is told before the slow work on the first picture.
    let title = form::label(title)?;
    for (form, number) in rounds.iter().zip(1..) {
        form::label(&form.title).and(form::question(form)).map_err(|cause| in_round(number, cause))?;
    }

    let (made_before, mut made) = (app.storage.with(|store| store.puzzle_count())?, Additions::default());
    for (form, number) in rounds.iter().zip(1..) {
        let untitled = if is_set { numbered("Round", "라운드", number) } else { untitled(made_before) };
        let (puzzle, picture) = prepare(app, form, untitled).map_err(|cause| in_round(number, cause))?;
        made.puzzles.push(puzzle);
        made.pictures.push(picture);
    }
    made.set = is_set.then(|| Set {
        id: SetId(new_id()),
        revision: Revision::default(),
        title: title
            .unwrap_or_else(|| numbered("Set", "세트", app.storage.with(|store| store.set_count()).unwrap_or(0) + 1)),
        rounds: made.puzzles.iter().map(|puzzle| puzzle.id.clone()).collect(),
    });
    keep(app, &made, maker.as_ref())
}

/// Whoever asks has seen the answer.
pub(crate) fn edit(app: &App, id: &PuzzleId, maker: Option<&PlayerId>) -> Result<Editing, Fault> {
    let (puzzle, player) = (library::own_puzzle(app, id)?, players::maker(app, maker)?);
    let editing = form::of(app, puzzle, player.clone())?;
    // A game that ended before this must be written before this.
    app.flush();
    app.storage.with(|store| store.add_maker(id, &player))?;
    Ok(editing)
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

fn prepare(app: &App, form: &PhotoForm, untitled: Label) -> Result<(Puzzle, Picture), Fault> {
    let old = form.replaces.as_ref().map(|id| library::own_puzzle(app, id)).transpose()?;
    let (original, crop) = (app.drafts.find(&form.picture)?, form.crop.clamped());
    let cut = match crop {
        crop if crop == Crop::WHOLE => original.clone(),
        crop => Arc::new(jogak_photo::cut(&original.jpeg, crop).map_err(photos::fault)?.into()),
    };
    let asked = old.as_ref().and_then(|old| old.question.as_ref());
    let question = form::question(form)?.map(|question| form::with_both_languages(question, asked));
    let same_picture = old.as_ref().filter(|old| old.picture.as_ref() == Some(&cut.picture));
    let content = boards::of_photo(form, &original, cut.aspect, same_picture.map(|old| &old.content))?;

    let made = Puzzle {
        picture: Some(cut.picture.clone()),
        question,
        ..titled(content, &form.title, old.as_ref(), untitled)?
    };
    let thumbnail = jogak_photo::thumbnail(&cut.jpeg).map_err(photos::fault)?;
    Ok((revised(made, old), Picture { id: cut.picture.clone(), jpeg: cut.jpeg.clone(), thumbnail }))
}

/// A new puzzle, or `old` with this content. A title that we gave stands in a form as a blank, and stays.
fn titled(content: Content, typed: &str, old: Option<&Puzzle>, untitled: Label) -> Result<Puzzle, Fault> {
    let given = old.map(|old| old.title.clone()).filter(|title| !form::is_typed(title));
    let title = form::label(typed)?.or(given).unwrap_or(untitled);
    Ok(match old {
        Some(old) => Puzzle { title, content, ..old.clone() },
        None => Puzzle::new(PuzzleId(new_id()), title, content),
    })
}

/// Saving a form as it was is no edit.
fn revised(mut puzzle: Puzzle, old: Option<Puzzle>) -> Puzzle {
    if old.is_some_and(|old| old != puzzle) {
        puzzle.revision.raise(rand::random());
    }
    puzzle
}

fn untitled(made_before: usize) -> Label {
    numbered("Puzzle", "퍼즐", made_before + 1)
}

fn numbered(en: &str, ko: &str, number: usize) -> Label {
    Label::new(format!("{en} {number}"), format!("{ko} {number}"))
}
