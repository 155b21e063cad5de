//! How results compare, on one device and in a room alike.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use jogak_puzzle::Level;
use serde::{Deserialize, Serialize};

use crate::{Attempt, End, Outcome};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// From 1. Equal results share a place.
    Place(u32),
    /// The picture was not finished.
    Unfinished,
    Maker,
    LaterAttempt,
}

/// What a result, or a sum of results, is ranked by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub time_ms: u64,
    pub moves: u32,
}

/// One player's evening.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub place: u32,
    #[serde(flatten)]
    pub score: Score,
    pub clears: usize,
    /// They had made or played one of its puzzles before.
    pub has_seen: bool,
}

impl Score {
    /// Someone who `has_seen` the answer before gets nothing for the place.
    pub fn of(outcome: &Outcome, has_seen: bool) -> Self {
        let points = if has_seen { outcome.picture_points } else { outcome.points() };
        Self { points, time_ms: outcome.time_ms, moves: outcome.moves }
    }

    /// The best is the least: most points, then least time, then fewest moves.
    pub fn order(self) -> impl Ord {
        (Reverse(self.points), self.time_ms, self.moves)
    }
}

impl Rank {
    pub fn has_seen(self) -> bool {
        matches!(self, Self::Maker | Self::LaterAttempt)
    }
}

/// Best first, each with its place from 1. Equals share a place and keep their order, so places may run 1, 1, 3.
pub fn placed<T>(entrants: impl IntoIterator<Item = T>, score: impl Fn(&T) -> Score) -> Vec<(u32, T)> {
    let mut entrants: Vec<T> = entrants.into_iter().collect();
    entrants.sort_by_key(|entrant| score(entrant).order());
    let mut placed: Vec<(u32, T)> = Vec::new();
    for (entrant, position) in entrants.into_iter().zip(1..) {
        let tie = placed.last().filter(|(_, ahead)| score(ahead) == score(&entrant));
        placed.push((tie.map_or(position, |(place, _)| *place), entrant));
    }
    placed
}

/// The finished ones of all the attempts at one version of a puzzle: the ranked in order, then the rest.
/// A game at another level, or on a joint board, is left out, but makes the next one a later attempt.
pub fn puzzle_table(mut attempts: Vec<Attempt>) -> Vec<(Rank, Attempt, End)> {
    attempts.retain(|attempt| attempt.begun_at.is_some());
    // Copies of one game that parted on two devices began together. The first to finish counts, on every device.
    attempts.sort_by_key(|attempt| {
        let end = attempt.end.map(|end| (end.at, Score::of(&end.outcome, false).order()));
        (attempt.begun_at, end.is_none(), end)
    });
    let (mut players, mut ranking, mut rest) = (HashSet::new(), Vec::new(), Vec::new());
    for attempt in attempts {
        let is_earliest = players.insert(attempt.player.clone());
        match attempt.end {
            None => {}
            Some(end) if attempt.level != Level::Normal || end.outcome.together => {}
            Some(end) if end.by_maker => rest.push((Rank::Maker, attempt, end)),
            Some(end) if !is_earliest => rest.push((Rank::LaterAttempt, attempt, end)),
            Some(end) if !end.outcome.is_whole => rest.push((Rank::Unfinished, attempt, end)),
            Some(end) => ranking.push((attempt, end)),
        }
    }
    rest.sort_by_key(|(rank, _, end)| (rank.has_seen(), Score::of(&end.outcome, false).order()));
    let ranking = placed(ranking, |(_, end)| Score::of(&end.outcome, false)).into_iter();
    ranking.map(|(place, (attempt, end))| (Rank::Place(place), attempt, end)).chain(rest).collect()
}

/// Sums each player's rounds, each given with whether they had seen its answer. Everyone ranks.
pub fn evening_table<Who: Ord>(
    players: impl IntoIterator<Item = Who>,
    rounds: impl IntoIterator<Item = (Who, Outcome, bool)>,
) -> Vec<(Who, Total)> {
    let mut totals = BTreeMap::from_iter(players.into_iter().map(|who| (who, Total::default())));
    for (who, outcome, has_seen) in rounds {
        let (total, score) = (totals.entry(who).or_default(), Score::of(&outcome, has_seen));
        total.score.points = total.score.points.saturating_add(score.points);
        total.score.time_ms = total.score.time_ms.saturating_add(score.time_ms);
        total.score.moves = total.score.moves.saturating_add(score.moves);
        total.clears += usize::from(outcome.cleared);
        total.has_seen |= has_seen;
    }
    placed(totals, |(_, total)| total.score)
        .into_iter()
        .map(|(place, (who, total))| (who, Total { place, ..total }))
        .collect()
}
