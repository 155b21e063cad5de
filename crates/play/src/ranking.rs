//! How results compare, on one device and in a room alike.

use crate::Outcome;

const LEAST_HINT_PENALTY_MS: u64 = 20_000;
const WRONG_GUESS_PENALTY_MS: u64 = 5_000;

/// What each hint adds to a game of this length: 20 s or a tenth of it, whichever is more.
pub fn hint_penalty_ms(time_ms: u64) -> u64 {
    LEAST_HINT_PENALTY_MS.max(time_ms / 10)
}

impl Outcome {
    /// The time, plus the penalties for hints and wrong guesses.
    pub fn penalised_ms(&self) -> u64 {
        let hints = hint_penalty_ms(self.time_ms).saturating_mul(self.hints.into());
        self.time_ms.saturating_add(hints).saturating_add(WRONG_GUESS_PENALTY_MS * u64::from(self.wrong_guesses))
    }
}

/// Clears first, by time with penalties, then by moves.
pub fn ranked<T>(entrants: impl IntoIterator<Item = T>, outcome: impl Fn(&T) -> Outcome) -> Vec<(u32, T)> {
    placed(entrants, |entrant| {
        let outcome = outcome(entrant);
        (!outcome.cleared, outcome.penalised_ms(), outcome.moves)
    })
}

/// Least first, each with its place from 1. Equals share a place and keep their order, so places may run 1, 1, 3.
pub fn placed<T, Key: Ord>(entrants: impl IntoIterator<Item = T>, merit: impl Fn(&T) -> Key) -> Vec<(u32, T)> {
    let mut entrants: Vec<T> = entrants.into_iter().collect();
    entrants.sort_by_key(&merit);
    let mut placed: Vec<(u32, T)> = Vec::new();
    for (entrant, position) in entrants.into_iter().zip(1..) {
        let tie = placed.last().filter(|(_, ahead)| merit(ahead) == merit(&entrant));
        placed.push((tie.map_or(position, |(place, _)| *place), entrant));
    }
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: Outcome = Outcome { cleared: true, time_ms: 60_000, moves: 9, hints: 0, wrong_guesses: 0 };

    #[test]
    fn a_hint_costs_twenty_seconds_or_a_tenth_and_a_wrong_guess_five() {
        assert_eq!(Outcome { hints: 2, wrong_guesses: 3, ..MINUTE }.penalised_ms(), 115_000);
        assert_eq!(Outcome { time_ms: 600_000, hints: 2, ..MINUTE }.penalised_ms(), 720_000);
    }

    #[test]
    fn clears_come_first_then_time_then_moves_and_equals_share_a_place() {
        let entrants = [
            ("gave up", Outcome { cleared: false, time_ms: 1, ..MINUTE }),
            ("hinted", Outcome { time_ms: 50_000, moves: 1, hints: 1, ..MINUTE }),
            ("more moves", Outcome { moves: 10, ..MINUTE }),
            ("one", MINUTE),
            ("other", MINUTE),
        ];
        let places: Vec<_> =
            ranked(entrants, |entrant| entrant.1).iter().map(|(place, entrant)| (*place, entrant.0)).collect();
        assert_eq!(places, [(1, "one"), (1, "other"), (3, "more moves"), (4, "hinted"), (5, "gave up")]);
    }
}
