//! Puzzles and sets that are made or edited here, or that come in a file or a backup.

use jogak_puzzle::{Ancestry, Arrival, ItemId, Puzzle, PuzzleId, Revision, Set, SetId};
use jogak_session::PlayerId;
use rusqlite::Connection;

use crate::{Picture, Store, StoreError, Survives, bin, pictures::unless_damaged, puzzles, query::run, sets};

/// All of it is kept, or none.
#[derive(Default)]
pub struct Additions {
    pub puzzles: Vec<Puzzle>,
    pub set: Option<Set>,
    pub pictures: Vec<Picture>,
}

impl Store {
    /// For what is made or edited here. It replaces whatever has its id.
    pub fn keep(&mut self, additions: &Additions, maker: Option<&PlayerId>) -> Result<(), StoreError> {
        self.add(additions, |db| {
            // Backwards, so that they are listed in their own order.
            for puzzle in additions.puzzles.iter().rev() {
                puzzles::keep(db, puzzle)?;
                maker.map_or(Ok(()), |maker| puzzles::add_maker(db, &puzzle.id, maker))?;
            }
            additions.set.iter().try_for_each(|set| sets::keep(db, set))
        })
    }

    /// For what comes in a file, which also brings it out of the bin. Says what came of each puzzle, and of the set.
    pub fn receive(&mut self, additions: &Additions) -> Result<(Vec<Arrival>, Option<Arrival>), StoreError> {
        self.add(additions, |db| {
            let mut arrivals = Vec::new();
            for puzzle in additions.puzzles.iter().rev() {
                arrivals.insert(0, receive_puzzle(db, puzzle)?);
                bin::take_out(db, &ItemId::Puzzle(puzzle.id.clone()))?;
            }
            let set = additions.set.as_ref().map(|set| {
                bin::take_out(db, &ItemId::Set(set.id.clone()))?;
                receive_set(db, set)
            });
            let set = set.transpose()?;
            additions.puzzles.iter().try_for_each(|puzzle| bring_back(db, &puzzle.id))?;
            Ok((arrivals, set))
        })
    }

    fn add<T>(
        &mut self,
        additions: &Additions,
        keep: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        // A copy that is here already may be damaged, and then this one repairs it.
        additions.pictures.iter().try_for_each(|picture| self.whole_picture(&picture.id).map(drop))?;
        self.write(Survives::PowerCut, |db| {
            let kept = keep(db)?;
            for picture in &additions.pictures {
                if crate::query::exists(db, "SELECT 1 FROM versions WHERE picture = ?", [&picture.id.0])? {
                    picture.keep(db)?;
                }
            }
            Ok(kept)
        })
    }
}

/// A round whose every set is in the bin cannot be reached until they are out of it.
fn bring_back(db: &Connection, puzzle: &PuzzleId) -> rusqlite::Result<()> {
    if !crate::shelf::has(db, puzzle)? {
        run(db, "DELETE FROM bin WHERE is_set AND item IN (SELECT set_id FROM rounds WHERE puzzle = ?)", [&puzzle.0])?;
    }
    Ok(())
}

/// One here that can no longer be read gives way.
pub(crate) fn receive_puzzle(db: &Connection, theirs: &Puzzle) -> rusqlite::Result<Arrival> {
    let ours = unless_damaged(puzzles::current(db, &theirs.id))?.flatten();
    let (arrival, kept) = settle(ours, theirs);
    for puzzle in &kept {
        if puzzle.id == theirs.id || puzzles::current(db, &puzzle.id)?.is_none() {
            puzzles::keep(db, puzzle)?;
            run(
                db,
                "INSERT OR IGNORE INTO makers SELECT ?, player FROM makers WHERE puzzle = ?",
                [&puzzle.id.0, &theirs.id.0],
            )?;
        }
    }
    Ok(arrival)
}

pub(crate) fn receive_set(db: &Connection, theirs: &Set) -> rusqlite::Result<Arrival> {
    let ours = unless_damaged(sets::get(db, &theirs.id))?.flatten();
    let (arrival, kept) = settle(ours.clone(), theirs);
    for set in &kept {
        if set.id == theirs.id || sets::get(db, &set.id)?.is_none() {
            sets::keep(db, set)?;
        }
    }
    // Purging a round raises no revision, so the same revision can bring it back to its place.
    if ours.is_some_and(|ours| ours.revision == theirs.revision && ours.rounds.len() < theirs.rounds.len()) {
        sets::keep(db, theirs)?;
    }
    Ok(arrival)
}

/// What puzzles and sets have in common.
trait Revised: Clone + PartialEq {
    fn revision(&self) -> &Revision;
    fn at(self, revision: Revision) -> Self;
    /// Under an id of its own, which every device works out the same.
    fn parted(self) -> Self;
}

/// Gives what is to be kept.
fn settle<T: Revised>(ours: Option<T>, theirs: &T) -> (Arrival, Vec<T>) {
    let Some(ours) = ours else { return (Arrival::New, vec![theirs.clone()]) };
    let (joined, theirs) = (ours.revision().joined(theirs.revision()), theirs.clone());
    match ours.revision().compare(theirs.revision()) {
        Ancestry::SameOrEarlier if joined == *ours.revision() => (Arrival::Known, Vec::new()),
        Ancestry::SameOrEarlier => (Arrival::Known, vec![ours.at(joined)]),
        Ancestry::Later => (Arrival::Updated, vec![theirs.at(joined)]),
        Ancestry::Parted { other_wins } => {
            let (winner, loser) = if other_wins { (theirs, ours) } else { (ours, theirs) };
            let winner = winner.at(joined.clone());
            match loser.clone().at(joined) == winner {
                true => (Arrival::Known, vec![winner]),
                false => (Arrival::KeptBoth, vec![winner, loser.parted().at(Revision::default())]),
            }
        }
    }
}

impl Revised for Puzzle {
    fn revision(&self) -> &Revision {
        &self.revision
    }

    fn at(self, revision: Revision) -> Self {
        Self { revision, ..self }
    }

    fn parted(self) -> Self {
        Self { id: PuzzleId(self.revision.parted_id(&self.id.0)), ..self }
    }
}

impl Revised for Set {
    fn revision(&self) -> &Revision {
        &self.revision
    }

    fn at(self, revision: Revision) -> Self {
        Self { revision, ..self }
    }

    fn parted(self) -> Self {
        Self { id: SetId(self.revision.parted_id(&self.id.0)), ..self }
    }
}
