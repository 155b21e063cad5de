//! A small award for everyone. Each says something true of their evening.

use std::cmp::Reverse;

use jogak_session::{Outcome, Score, Session};
use serde::{Deserialize, Serialize};

use crate::Seat;

/// What the evening remembers of one finished game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Played {
    pub outcome: Outcome,
    pub whole_after_ms: Option<u64>,
    pub pin_km: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub feat: Feat,
    /// In the unit that its feat names.
    pub figure: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// Places climbed since their lowest.
    Comeback,
    /// Kilometres.
    ClosestPin,
    /// Seconds.
    QuickestPicture,
    /// Places got.
    MostPlaces,
    /// Moves to a whole picture.
    FewestMoves,
    /// Moves in all the races.
    MostMoves,
    /// Kilometres.
    FarthestPin,
    /// Places got with no wrong guess.
    FirstTry,
    /// Pictures made whole with no hint.
    NoHints,
    /// Points.
    BestRound,
    /// Moves on joint boards, where nobody is ranked.
    Teamwork,
    /// For someone who has no result of their own.
    Company,
}

/// Only whoever did best at one of these can have it.
const RECORDS: [Feat; 7] = [
    Feat::Comeback,
    Feat::ClosestPin,
    Feat::QuickestPicture,
    Feat::MostPlaces,
    Feat::FewestMoves,
    Feat::MostMoves,
    Feat::FarthestPin,
];
const OWN_FEATS: [Feat; 4] = [Feat::FirstTry, Feat::NoHints, Feat::BestRound, Feat::Teamwork];

impl Played {
    pub(crate) fn of(session: &Session) -> Option<Self> {
        let pin_km = session.pin_km().map(|km| km.round() as u32);
        Some(Self { outcome: session.outcome()?, whole_after_ms: session.whole_after_ms(), pin_km })
    }
}

/// For these seats, best first, each with the places that it has climbed.
pub(crate) fn awards(players: &[(&Seat, u32)]) -> Vec<Award> {
    let mut awards = vec![None; players.len()];
    for feat in RECORDS.into_iter().filter(|_| players.len() > 1) {
        let figures = Vec::from_iter(players.iter().map(|&(seat, climbed)| feat.figure(seat, climbed)));
        let is_least = matches!(feat, Feat::ClosestPin | Feat::QuickestPicture | Feat::FewestMoves);
        let best = if is_least { figures.iter().flatten().min() } else { figures.iter().flatten().max() };
        // Of equals, the one who is furthest from the podium.
        let mut holders =
            (0..players.len()).filter(|&index| figures[index].as_ref() == best && awards[index].is_none());
        if let Some((index, &figure)) = holders.next_back().zip(best) {
            awards[index] = Some(Award { feat, figure });
        }
    }
    let mut given = [0; OWN_FEATS.len()];
    let mut own_award = |seat: &Seat| {
        let earned = (0..OWN_FEATS.len()).filter_map(|index| Some((index, OWN_FEATS[index].figure(seat, 0)?)));
        let (index, figure) = earned.max_by_key(|&(index, _)| Reverse((given[index], index)))?;
        given[index] += 1;
        Some(Award { feat: OWN_FEATS[index], figure })
    };
    let company = Award { feat: Feat::Company, figure: 0 };
    awards
        .into_iter()
        .zip(players)
        .map(|(award, (seat, _))| award.or_else(|| own_award(seat)).unwrap_or(company))
        .collect()
}

impl Feat {
    /// `None` if they have done nothing of the kind. A place that they knew from before does not count.
    fn figure(self, seat: &Seat, climbed: u32) -> Option<u32> {
        let games = || seat.results.values();
        let unseen = || seat.results.iter().filter(|(round, _)| !seat.seen.contains(round)).map(|(_, played)| played);
        let places = || unseen().filter(|played| played.outcome.has_place());
        let pictures = || games().filter(|played| played.outcome.is_whole && !played.outcome.together);
        let moves = |together| {
            games().filter(|played| played.outcome.together == together).map(|played| played.outcome.moves).sum()
        };
        let count: u32 = match self {
            Self::ClosestPin => return unseen().filter_map(|played| played.pin_km).min(),
            Self::QuickestPicture => {
                return pictures().filter_map(|played| Some((played.whole_after_ms? / 1_000) as u32)).min();
            }
            Self::FewestMoves => return pictures().map(|played| played.outcome.moves).min(),
            Self::Comeback => climbed,
            Self::MostPlaces => places().count() as u32,
            Self::MostMoves => moves(false),
            Self::Teamwork => moves(true),
            Self::FarthestPin => {
                unseen().filter(|played| !played.outcome.has_place()).filter_map(|played| played.pin_km).max()?
            }
            Self::FirstTry => places().filter(|played| played.outcome.wrong_guesses == 0).count() as u32,
            Self::NoHints => pictures().filter(|played| played.outcome.hints == 0).count() as u32,
            Self::BestRound => seat
                .results
                .iter()
                .filter(|(_, played)| !played.outcome.together)
                .map(|(round, played)| Score::of(&played.outcome, seat.seen.contains(round)).points)
                .max()?,
            Self::Company => 0,
        };
        (count > 0).then_some(count)
    }
}
