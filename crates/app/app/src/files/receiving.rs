//! Takes puzzles out of a `.jogak` file.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use jogak_api::{Fault, Opened, OpenedPuzzle};
use jogak_file::{Listed, PuzzleFile, envelope::Kind};
use jogak_puzzle::{Arrival, Puzzle, PuzzleId, Revision, Set, SetId, builtin, digest, games::Review};
use jogak_store::{Additions, Picture};

use super::{fault, sending};
use crate::{App, library::shelf::Viewer, play};

/// For all the puzzles of a file. Those that come later get a quick review.
const TIME_TO_SEARCH: Duration = Duration::from_secs(10);

pub(super) fn is_puzzle_file(first_bytes: &[u8]) -> bool {
    Kind::of(first_bytes) == Some(Kind::Puzzles)
}

pub(super) fn open(app: &App, bytes: &[u8]) -> Result<Opened, Fault> {
    let PuzzleFile { puzzles, set } = jogak_file::read(bytes).map_err(fault)?;
    let (is_alone, search_until) = (puzzles.len() == 1 && set.is_none(), Instant::now() + TIME_TO_SEARCH);
    let (mut additions, mut reviews, mut seen) = (Additions::default(), Vec::new(), HashSet::new());
    for mut listed in puzzles {
        let may_search = Instant::now() < search_until;
        let review = listed.puzzle.content.review(may_search, &|| may_search && Instant::now() >= search_until);
        let review = review.map_err(|_| Fault::NoSolution)?;
        if is_alone && let Some(builtin) = builtin::all().find(|builtin| is_twin(app, &listed, builtin)) {
            let card = Viewer::new(app)?.card(builtin);
            return Ok(Opened {
                puzzles: vec![OpenedPuzzle { card, arrival: Arrival::Known, review }],
                ..Opened::default()
            });
        }
        let puzzle = as_known_here(app, &mut listed)?;
        if seen.insert(puzzle.id.clone()) {
            let picture = listed.puzzle.picture.zip(listed.photo);
            additions.pictures.extend(picture.map(|(id, photo)| Picture {
                id,
                jpeg: photo.bytes().into(),
                thumbnail: photo.thumbnail().into(),
            }));
            additions.puzzles.push(puzzle);
            reviews.push(review);
        }
    }
    let rounds = Vec::from_iter(additions.puzzles.iter().map(|puzzle| puzzle.id.clone()));
    additions.set = match set {
        Some(set) => Some(Set { rounds, ..set }),
        None => set_with_no_id(app, &additions.puzzles)?,
    };
    keep(app, &additions, reviews)
}

/// Gives each puzzle's card and what came of it.
pub(super) fn keep(app: &App, additions: &Additions, reviews: Vec<Review>) -> Result<Opened, Fault> {
    let is_revised =
        |playing: &Puzzle| additions.puzzles.iter().any(|new| new.id == playing.id && new.revision != playing.revision);
    let (arrivals, set) = play::without(app, |game| is_revised(&game.puzzle), |store| store.receive(additions))?;
    let (viewer, mut opened) = (Viewer::new(app)?, Opened::default());
    for ((puzzle, arrival), review) in additions.puzzles.iter().zip(arrivals).zip(reviews) {
        let kept = app.storage.with(|store| store.puzzle(&puzzle.id))?.ok_or(Fault::Gone)?;
        opened.puzzles.push(OpenedPuzzle { card: viewer.card(&kept), arrival, review });
        opened.kept_both.extend((arrival == Arrival::KeptBoth).then_some(kept.title));
    }
    opened
        .kept_both
        .extend(additions.set.as_ref().filter(|_| set == Some(Arrival::KeptBoth)).map(|set| set.title.clone()));
    Ok(opened)
}

/// A puzzle whose id means nothing here may still be known by its content. Its photo then stands for ours.
fn as_known_here(app: &App, listed: &mut Listed) -> Result<Puzzle, Fault> {
    if builtin::find(&listed.puzzle.id).is_some() {
        listed.puzzle.id = PuzzleId(digest(&listed.puzzle.id.0));
    }
    let here = |id: &PuzzleId| app.storage.with(|store| store.puzzle(id)).ok().flatten();
    if here(&listed.puzzle.id).is_none() {
        let versions = app.storage.with(|store| store.versions_with_board(&listed.puzzle.content))?;
        if let Some(twin) = versions.into_iter().find(|version| is_twin(app, listed, version)) {
            listed.puzzle.picture.clone_from(&twin.picture);
            return Ok(here(&twin.id).unwrap_or(twin));
        }
    }
    Ok(listed.puzzle.clone())
}

fn is_twin(app: &App, Listed { puzzle, photo, .. }: &Listed, here: &Puzzle) -> bool {
    // If ours is damaged, the same shuffle and question have to do.
    let has_same_photo =
        || !here.content.kind().plays_on_picture() || sending::photo(app, here).map_or(true, |ours| ours == *photo);
    here.question == puzzle.question
        && here.picture.is_some() == photo.is_some()
        && here.content.digest() == puzzle.content.digest()
        && has_same_photo()
}

/// `None` for a lone puzzle, and for rounds that are together in a set already.
fn set_with_no_id(app: &App, rounds: &[Puzzle]) -> Result<Option<Set>, Fault> {
    let [first, _, ..] = rounds else { return Ok(None) };
    let mut shared = app.storage.with(|store| store.sets_of(&first.id))?;
    for round in rounds {
        let sets = app.storage.with(|store| store.sets_of(&round.id))?;
        shared.retain(|set| sets.contains(set));
    }
    let ids = Vec::from_iter(rounds.iter().map(|round| round.id.clone()));
    let id = SetId(digest(Vec::from_iter(ids.iter().map(|id| id.0.as_str())).join(" ")));
    Ok(shared.is_empty().then(|| Set { id, revision: Revision::default(), title: first.title.clone(), rounds: ids }))
}
