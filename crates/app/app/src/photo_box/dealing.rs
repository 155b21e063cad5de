//! From a photo in the box to a puzzle.

use jogak_api::Fault;
use jogak_puzzle::{Day, ItemId, Label, Puzzle, PuzzleId};
use jogak_question::{Ask, Question, QuestionForm, Spot};
use jogak_session::Outcome;
use jogak_store::{BoxPhoto, Origin, Picture};

use crate::{App, library, making, new_id};

/// The sizes that a player moves through, in pieces.
const SIZES: [usize; 9] = [9, 12, 16, 20, 25, 30, 36, 48, 64];
const FIRST_SIZE: usize = 12;
const SIZE_IN_A_ROOM: usize = 16;
/// A picture's points when it is whole at par with no hint, and at three times par.
const QUICK: u32 = 700;
const SLOW: u32 = 550;
const SPOTS_FOR_A_MAP: usize = 24;
const MOST_YEARS_OFFERED: u16 = 24;

/// A puzzle that has yet to be stored.
pub(super) struct Dealt {
    puzzle: Puzzle,
    cut: Option<Picture>,
    origin: Origin,
}

impl Dealt {
    pub fn keep(self, app: &App) -> Result<PuzzleId, Fault> {
        app.storage.with(|store| store.keep_unlisted(&self.puzzle, self.cut.as_ref(), &self.origin))?;
        Ok(self.puzzle.id)
    }
}

pub(crate) fn for_room(app: &App, count: usize) -> Result<Vec<ItemId>, Fault> {
    let photos = app.storage.with(|store| store.stalest_in_box(count.min(jogak_room::MAX_ROUNDS)))?;
    photos.iter().map(|photo| deal(app, photo, SIZE_IN_A_ROOM, false, None)?.keep(app).map(ItemId::Puzzle)).collect()
}

/// It is dealt when it is first asked for, and is then the same for every player.
pub(crate) fn photo_of_day(app: &App, day: i64) -> Result<PuzzleId, Fault> {
    if let Some(id) = app.storage.with(|store| store.photo_of_day(day))? {
        return Ok(id);
    }
    let (date, pieces) = (Day::of_number(day).ok_or(Fault::Gone)?, size_for_player(app)?);
    match app.storage.with(|store| store.anniversary_in_box(date))? {
        Some(photo) => deal(app, &photo, pieces, true, Some(day))?.keep(app),
        None => deal_next(app, pieces, Some(day))?.ok_or(Fault::Gone)?.keep(app),
    }
}

/// A photo that has been damaged is dropped, so that it does not come up for ever.
pub(super) fn deal_next(app: &App, pieces: usize, day: Option<i64>) -> Result<Option<Dealt>, Fault> {
    while let Some(photo) = app.storage.with(|store| store.next_in_box())? {
        match deal(app, &photo, pieces, true, day) {
            Err(Fault::Gone) => app.storage.with(|store| store.drop_from_box(&photo.picture))?,
            dealt => return dealt.map(Some),
        }
    }
    Ok(None)
}

fn deal(app: &App, photo: &BoxPhoto, pieces: usize, asks_year: bool, day: Option<i64>) -> Result<Dealt, Fault> {
    let kept = |id| app.storage.with(|store| store.picture(&id))?.ok_or(Fault::Gone);
    let (jpeg, thumbnail) = (kept(photo.picture.clone())?, kept(photo.picture.thumbnail())?);
    let (content, cut) = making::fair_board(&jpeg, &thumbnail, photo.aspect, pieces)?;
    let title = day.and_then(Day::of_number).map_or_else(|| Label::new("Surprise", "깜짝 퍼즐"), photo_title);
    let puzzle = Puzzle {
        picture: Some(cut.as_ref().map_or(&photo.picture, |cut| &cut.id).clone()),
        date: photo.date,
        question: photo.spot.map(|spot| pin(app, spot)).transpose()?.flatten(),
        years: photo.date.filter(|_| asks_year).map(|date| years(app, date)).transpose()?.flatten(),
        ..Puzzle::new(PuzzleId(new_id()), title, content)
    };
    Ok(Dealt { puzzle, cut, origin: Origin { id: photo.picture.0.clone(), day } })
}

fn photo_title(day: Day) -> Label {
    let Label { en, ko } = day.label();
    Label::new(format!("Photo of the day, {en}"), format!("{ko}의 사진"))
}

/// On the map that holds most of the box.
fn pin(app: &App, spot: Spot) -> Result<Option<Question>, Fault> {
    let others = app.storage.with(|store| store.box_spots(SPOTS_FOR_A_MAP))?.into_iter().filter(|&other| other != spot);
    let form = |spot| QuestionForm { ask: Ask::Pin, spot: Some(spot), ..QuestionForm::default() };
    Ok(jogak_places::question(&Vec::from_iter([spot].into_iter().chain(others).map(form)), 0))
}

/// `None` unless the box spans years. One wrong date must not make a list of decades.
fn years(app: &App, date: Day) -> Result<Option<(u16, u16)>, Fault> {
    let (year, span) = (date.parts().0, app.storage.with(|store| store.box_years())?);
    Ok(span.filter(|(first, last)| first < last).map(|(first, last)| {
        let last = last.min(year.saturating_add(rand::random_range(MOST_YEARS_OFFERED / 2..MOST_YEARS_OFFERED)));
        (first.max(last.saturating_sub(MOST_YEARS_OFFERED - 1)), last)
    }))
}

/// One size up after a quick game, and one down after a slow or unfinished one.
pub(super) fn size_for_player(app: &App) -> Result<usize, Fault> {
    let Some(last) = app.storage.with(|store| store.last_unlisted_game(&store.playing()?.id))? else {
        return Ok(FIRST_SIZE);
    };
    let pieces =
        library::version(app, &last.puzzle, &last.table).ok().and_then(|puzzle| making::pieces(&puzzle.content));
    let size = (0..SIZES.len()).min_by_key(|&size| SIZES[size].abs_diff(pieces.unwrap_or(FIRST_SIZE))).unwrap_or(0);
    Ok(SIZES[match last.end.map(|end| end.outcome).unwrap_or_default() {
        Outcome { picture_points: QUICK.., .. } => (size + 1).min(SIZES.len() - 1),
        Outcome { picture_points: SLOW.., .. } => size,
        _ => size.saturating_sub(1),
    }])
}
