//! How one player has been doing: their figures, their album, their days and their bests.

use std::collections::{BTreeSet, HashSet};

use jogak_api::{Album, AlbumEntry, Days, Fault, PersonalBest, PlayerPage};
use jogak_puzzle::{PictureId, Puzzle, builtin};
use jogak_session::{Attempt, AttemptId, Outcome, Player};

use crate::App;

const ENTRIES_AT_A_TIME: usize = 24;
const PICTURES_ON_HOME: usize = 5;

/// The finished games of whoever is playing, the latest first.
struct Results {
    player: Player,
    games: Vec<(Attempt, Outcome)>,
}

pub(crate) fn page(app: &App) -> Result<PlayerPage, Fault> {
    let results = Results::read(app)?;
    let outcomes = || results.games.iter().map(|(_, outcome)| outcome);
    let spots = results.puzzles(app, Outcome::has_place).filter_map(|(puzzle, _)| Some(puzzle.pin()?.spot));
    Ok(PlayerPage {
        games: results.games.len(),
        pictures: outcomes().filter(|outcome| outcome.is_whole).count(),
        places: outcomes().filter(|outcome| outcome.has_place()).count(),
        stars: outcomes().map(|outcome| u32::from(outcome.stars)).sum(),
        points: outcomes().map(|outcome| u64::from(outcome.points())).sum(),
        best_points: outcomes().map(Outcome::points).max().unwrap_or(0),
        spots: spots.collect(),
        player: results.player.clone(),
    })
}

pub(crate) fn album(app: &App, skip: usize) -> Result<Album, Fault> {
    let entry = |(puzzle, outcome): (Puzzle, Outcome)| AlbumEntry {
        kind: puzzle.content.kind(),
        title: puzzle.question.as_ref().map_or(builtin::cleared_title(&puzzle), |question| &question.place).clone(),
        board: puzzle.content.answer().filter(|_| puzzle.picture.is_none()),
        picture: puzzle.picture,
        date: puzzle.date,
        puzzle: puzzle.id,
        outcome,
    };
    let results = Results::read(app)?;
    let mut whole = results.puzzles(app, |outcome| outcome.is_whole).skip(skip);
    let entries = whole.by_ref().take(ENTRIES_AT_A_TIME).map(entry).collect();
    Ok(Album { entries, next: whole.next().map(|_| skip + ENTRIES_AT_A_TIME) })
}

pub(crate) fn latest_pictures(app: &App) -> Result<Vec<PictureId>, Fault> {
    let results = Results::read(app)?;
    let recent = results.puzzles(app, |outcome| outcome.is_whole).take(ENTRIES_AT_A_TIME);
    Ok(recent.filter_map(|(puzzle, _)| puzzle.picture).take(PICTURES_ON_HOME).collect())
}

/// Days after `today` were solved under a clock that was wrong, or is now, and count when they come.
pub(crate) fn days(app: &App, today: i64) -> Result<Days, Fault> {
    let Results { player, games } = Results::read(app)?;
    let solved = games.iter().filter(|(_, outcome)| outcome.is_whole).filter_map(|(attempt, _)| attempt.puzzle.day());
    let (nonograms, photos) = (BTreeSet::from_iter(solved), app.storage.with(|store| store.photo_days(&player.id))?);
    let is_solved = |day: &i64| nonograms.contains(day) || photos.binary_search(day).is_ok();
    let streak = (i64::MIN..today).rev().take_while(is_solved).count() + usize::from(is_solved(&today));
    Ok(Days { nonograms: nonograms.iter().copied().collect(), photos, streak })
}

/// A first game beats nothing.
pub(crate) fn best(app: &App, game: &AttemptId) -> Result<Option<PersonalBest>, Fault> {
    let (this, others) = Results::read(app)?
        .games
        .into_iter()
        .filter(|(_, outcome)| !outcome.together)
        .partition::<Vec<_>, _>(|(attempt, _)| attempt.id == *game);
    let Some((this, outcome)) = this.first().filter(|(_, outcome)| outcome.is_whole) else { return Ok(None) };
    let beats = |is_rival: &dyn Fn(&Attempt) -> bool| {
        let rivals = others.iter().filter(|(other, _)| is_rival(other));
        rivals.map(|(_, outcome)| outcome.points()).max().is_some_and(|most| outcome.points() > most)
    };
    let at_this_puzzle = || beats(&|other| other.table == this.table).then_some(PersonalBest::AtThisPuzzle);
    Ok(beats(&|_| true).then_some(PersonalBest::Ever).or_else(at_this_puzzle))
}

impl Results {
    fn read(app: &App) -> Result<Self, Fault> {
        app.flush();
        let player = app.storage.with(|store| store.playing())?;
        let games = app.storage.with(|store| store.results_of(&player.id))?.into_iter();
        Ok(Self { player, games: games.filter_map(|attempt| attempt.end.map(|end| (attempt, end.outcome))).collect() })
    }

    /// Each picture or board once, without those in the bin.
    fn puzzles(&self, app: &App, is_wanted: fn(&Outcome) -> bool) -> impl Iterator<Item = (Puzzle, Outcome)> {
        let (mut ids, mut pictures) = (HashSet::new(), HashSet::new());
        let games =
            self.games.iter().filter(move |(attempt, outcome)| is_wanted(outcome) && ids.insert(&attempt.puzzle));
        let puzzles = games.filter_map(|(attempt, outcome)| {
            super::puzzle(app, &attempt.puzzle).ok()?;
            Some((super::version(app, &attempt.puzzle, &attempt.table).ok()?, *outcome))
        });
        puzzles.filter(move |(puzzle, _)| puzzle.picture.clone().is_none_or(|picture| pictures.insert(picture)))
    }
}
