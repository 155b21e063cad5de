//! The built-in nonograms, as the player stands with them, and the credits of all that is built in.

use std::collections::BTreeSet;

use jogak_api::{Card, Credits, Fault, Item, NonogramFilter};
use jogak_puzzle::{
    Credit, Label, Puzzle, PuzzleId,
    builtin::{self, Pack},
    games::Content,
};

use super::shelf::Viewer;
use crate::App;

pub(crate) fn pack(app: &App, index: usize) -> Result<Vec<Item>, Fault> {
    let viewer = Viewer::new(app)?;
    Ok(builtin::packs().get(index).ok_or(Fault::Gone)?.puzzles.iter().map(|puzzle| viewer.lone(puzzle)).collect())
}

pub(crate) fn find(app: &App, filter: &NonogramFilter) -> Result<Vec<Item>, Fault> {
    let (viewer, mut found) = (Viewer::new(app)?, Vec::new());
    for (pack, puzzle) in builtin::packs().iter().flat_map(|pack| pack.puzzles.iter().map(move |puzzle| (pack, puzzle)))
    {
        let item = viewer.lone(puzzle);
        if matches!(&puzzle.content, Content::Nonogram(content) if filter.lets_through(content, item.due.cleared)) {
            found.push(if item.due.cleared { item } else { Item { title: in_pack(pack, puzzle), ..item } });
        }
    }
    Ok(found)
}

/// A date on which anyone here has made a move under the calendar of ten weeks keeps that puzzle, and its results.
pub(crate) fn of_day(app: &App, day: i64) -> Result<PuzzleId, Fault> {
    let earlier = super::puzzle(app, &PuzzleId::of_ten_week_day(day))?;
    let attempts = app.storage.with(|store| store.attempts_at(&earlier.id, &earlier.table()))?;
    Ok(if attempts.iter().any(|attempt| attempt.begun_at.is_some()) { earlier.id } else { PuzzleId::of_day(day) })
}

pub(crate) fn card_of_day(app: &App, day: i64) -> Result<Card, Fault> {
    Ok(Viewer::new(app)?.card(&super::puzzle(app, &of_day(app, day)?)?))
}

pub(crate) fn credits() -> Credits {
    let [photos, nonograms] = [true, false].map(|has_picture| {
        let credits = builtin::all().filter(|it| it.picture.is_some() == has_picture).flat_map(|it| &it.credit);
        let lines = credits.map(|Credit { author, license }| format!("{author}, {license}"));
        BTreeSet::from_iter(lines).into_iter().collect()
    });
    Credits { photos, nonograms }
}

/// A number means nothing outside its pack.
pub(crate) fn title_out_of_pack(puzzle: &Puzzle) -> Label {
    let pack = builtin::packs().iter().find(|pack| pack.puzzles.iter().any(|own| own.id == puzzle.id));
    pack.map_or_else(|| puzzle.title.clone(), |pack| in_pack(pack, puzzle))
}

fn in_pack(pack: &Pack, puzzle: &Puzzle) -> Label {
    let join = |pack: &str, number: &str| format!("{pack}, {}", number.replace("No. ", "No.\u{a0}"));
    Label::new(join(&pack.title.en, &puzzle.title.en), join(&pack.title.ko, &puzzle.title.ko))
}
