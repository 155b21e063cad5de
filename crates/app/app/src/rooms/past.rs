//! Evenings that are over. One is nothing but its games, so it follows merges, backups and the bin as they do.

use std::collections::BTreeMap;

use jogak_api::{EveningCard, EveningCards, Fault};
use jogak_puzzle::{ItemId, PictureId, Puzzle};
use jogak_room::{Plan, Room, Round, RoundStep, SavedGame, Scoreboard, Seat, SeatId};
use jogak_session::{Attempt, EveningId, Player, PlayerId, Total, evening_table};

use crate::{
    App,
    library::{self, players, shelf::Viewer},
    play,
};

const CARDS_AT_A_TIME: usize = 4;

/// The finished games of an evening, in the order of their rounds.
pub(crate) struct PastEvening(Vec<Attempt>);

/// The latest first, without the one that is still going on.
pub(crate) fn cards(app: &App, viewer: &Viewer, skip: usize) -> Result<EveningCards, Fault> {
    let ids = app.storage.with(|store| store.evenings(skip, CARDS_AT_A_TIME + 1))?;
    let next = (ids.len() > CARDS_AT_A_TIME).then_some(skip + CARDS_AT_A_TIME);
    let open = super::current(app).ok().map(|open| open.evening.clone());
    let over = ids.into_iter().take(CARDS_AT_A_TIME).filter(|id| Some(id) != open.as_ref());
    // One that cannot be read does not hide the others.
    Ok(EveningCards { cards: over.filter_map(|id| card(app, viewer, id).ok()).collect(), next })
}

/// What the stage showed at the end of one of its rounds, or with none at the finale.
pub(crate) fn look_back(app: &App, id: &EveningId, round: Option<usize>) -> Result<Scoreboard, Fault> {
    let evening = PastEvening::read(app, id)?;
    let (games, mut seats, mut saved) = (evening.by_round(), Vec::<Seat>::new(), Vec::new());
    let step = if round.is_some() { RoundStep::Reveal } else { RoundStep::Finale };
    let shown = round.or(games.len().checked_sub(1)).ok_or(Fault::Gone)?;
    for (round, attempt) in
        games.iter().enumerate().flat_map(|(round, games)| games.iter().map(move |game| (round, game)))
    {
        let known = seats.iter().position(|seat| seat.player.as_ref() == Some(&attempt.player));
        let seat = known.unwrap_or(seats.len());
        if known.is_none() {
            let Player { id, name, look } = players::find(app, &attempt.player)?;
            seats.push(Seat { name: name.unwrap_or_default(), look, player: Some(id), ..Seat::default() });
        }
        if round <= shown {
            seats[seat].level = attempt.level;
            seats[seat].seen.extend(has_seen(attempt).then_some(round));
            saved.push(saved_game(app, attempt, round, SeatId(seat)));
        }
    }
    // This device's own page fetches a picture by its real name.
    let own_name = |puzzle: &Puzzle| puzzle.picture.clone().unwrap_or(PictureId(String::new()));
    let rounds =
        evening.puzzles(app)?.into_iter().map(|puzzle| Round::new(puzzle.clone(), own_name(&puzzle))).collect();
    let plan = Plan { rounds, round: shown, step, is_passed: true, ..Plan::default() };
    Ok(Room::resume(plan, seats, saved).map_err(play::bad_log)?.scoreboard())
}

/// A log that cannot be read leaves the result.
pub(super) fn saved_game(app: &App, attempt: &Attempt, round: usize, seat: SeatId) -> SavedGame {
    let log = app.storage.with(|store| store.log(&attempt.id)).unwrap_or_default();
    SavedGame { round, seat, level: attempt.level, log, outcome: attempt.end.map(|end| end.outcome) }
}

impl PastEvening {
    pub fn read(app: &App, id: &EveningId) -> Result<Self, Fault> {
        let attempts = app.storage.with(|store| store.attempts_of_evening(id))?;
        // Of two copies of a game that parted on two devices, one counts.
        let mut games = BTreeMap::<(usize, PlayerId), usize>::new();
        for (index, attempt) in attempts.iter().enumerate().filter(|(_, attempt)| attempt.end.is_some()) {
            games.entry((round_of(attempt), attempt.player.clone())).or_insert(index);
        }
        let mut kept = Vec::from_iter(games.into_values());
        kept.sort_unstable();
        Ok(Self(kept.into_iter().map(|index| attempts[index].clone()).collect()))
    }

    /// In Unix milliseconds.
    pub fn began_at(&self) -> Option<u64> {
        self.0.iter().filter_map(|attempt| attempt.begun_at).min()
    }

    pub fn totals(&self, app: &App) -> Result<Vec<(Player, Total)>, Fault> {
        let games =
            self.0.iter().filter_map(|attempt| Some((&attempt.player, attempt.end?.outcome, has_seen(attempt))));
        evening_table([], games).into_iter().map(|(id, total)| Ok((players::find(app, id)?, total))).collect()
    }

    pub fn has_race(&self) -> bool {
        self.0.iter().any(|attempt| attempt.end.is_some_and(|end| !end.outcome.together))
    }

    fn by_round(&self) -> Vec<&[Attempt]> {
        self.0.chunk_by(|one, other| round_of(one) == round_of(other)).collect()
    }

    fn puzzles(&self, app: &App) -> Result<Vec<Puzzle>, Fault> {
        self.by_round().iter().map(|games| library::version(app, &games[0].puzzle, &games[0].table)).collect()
    }
}

fn card(app: &App, viewer: &Viewer, id: EveningId) -> Result<EveningCard, Fault> {
    let evening = PastEvening::read(app, &id)?;
    let (rounds, totals) = (evening.by_round(), evening.totals(app)?);
    let first = rounds.first().map(|games| &games[0]).ok_or(Fault::Gone)?;
    let playable = rounds.iter().map(|games| &games[0].puzzle).filter(|id| library::puzzle(app, id).is_ok());
    Ok(EveningCard {
        id,
        began_at: evening.began_at().unwrap_or(0),
        cover: viewer.card(&library::version(app, &first.puzzle, &first.table)?),
        rounds: rounds.len(),
        players: totals.len(),
        winner: totals.into_iter().next().map(|(player, _)| player).filter(|_| evening.has_race()),
        items: playable.cloned().map(ItemId::Puzzle).collect(),
    })
}

fn round_of(attempt: &Attempt) -> usize {
    attempt.evening.as_ref().map_or(0, |played| played.round)
}

fn has_seen(attempt: &Attempt) -> bool {
    attempt.evening.as_ref().is_some_and(|played| played.has_seen)
}
