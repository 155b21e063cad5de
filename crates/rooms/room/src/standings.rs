//! Draws up the scoreboard.

use std::cmp::Reverse;

use jogak_session::{Rank, Score, evening_table, placed};

use crate::{Room, RoundStep, Row, Scoreboard, SeatId, SeatTotal, Stage, room::COUNTDOWN_MS};

/// Sending everyone to everyone would grow with the square of the room.
const ROWS_FOR_A_GUEST: usize = 12;

impl Room {
    pub fn scoreboard(&self) -> Scoreboard {
        let (plan, rows) = (&self.plan, self.rows());
        Scoreboard {
            round: plan.round,
            rounds: plan.rounds.len(),
            game: self.round().puzzle.content.kind(),
            needs_map: plan.rounds.iter().any(|round| round.puzzle.pin().is_some()),
            stage: self.stage(),
            clock_ms: plan.clock_ms,
            locked: plan.locked,
            players: rows.len(),
            you: None,
            rows,
            totals: if plan.step == RoundStep::Reveal { self.totals() } else { Vec::new() },
        }
    }

    pub(crate) fn scoreboard_for(&self, you: SeatId) -> Scoreboard {
        fn first_and_own<T>(list: Vec<T>, is_own: impl Fn(&T) -> bool) -> Vec<T> {
            let kept = list.into_iter().enumerate().filter(|(index, row)| *index < ROWS_FOR_A_GUEST || is_own(row));
            kept.map(|(_, row)| row).collect()
        }
        let board = self.scoreboard();
        let rows = first_and_own(board.rows, |row| row.seat == you);
        let totals = first_and_own(board.totals, |total| total.seat == you);
        Scoreboard { you: Some(you), rows, totals, ..board }
    }

    pub(crate) fn stage(&self) -> Stage {
        match self.plan.step {
            RoundStep::Lobby => Stage::Lobby,
            RoundStep::Loading => Stage::Loading { picture: self.round().board_picture() },
            RoundStep::Countdown => {
                Stage::Countdown { seconds: COUNTDOWN_MS.saturating_sub(self.plan.clock_ms).div_ceil(1_000) }
            }
            RoundStep::Playing => Stage::Playing,
            RoundStep::Reveal => Stage::Reveal(Box::new(self.round().answer())),
        }
    }

    /// Those who made the picture whole in their places, then the others by how far they are.
    fn rows(&self) -> Vec<Row> {
        let (round, mut ranking, mut others) = (self.plan.round, Vec::new(), Vec::new());
        for (id, seat) in self.seats() {
            let session = self.games.get(&id).map(|game| &game.session);
            let row = Row {
                seat: id,
                name: seat.name.clone(),
                is_host: seat.player.is_some(),
                online: seat.is_online(),
                ready: seat.is_ready_for(round),
                has_seen: seat.seen.contains(&round),
                moves: session.map_or(0, |session| session.moves()),
                percent: session.map_or(0, |session| session.percent()),
                outcome: seat.results.get(&round).copied(),
                rank: None,
                pin: session.filter(|_| self.plan.step == RoundStep::Reveal).and_then(|session| session.pin()),
            };
            match row.outcome.filter(|outcome| outcome.is_whole) {
                Some(outcome) => ranking.push((Score::of(&outcome, row.has_seen), row)),
                None => others.push(row),
            }
        }
        others.sort_by_key(|row| Reverse(row.percent));
        let ranking = placed(ranking, |(score, _)| *score).into_iter();
        ranking.map(|(place, (_, row))| Row { rank: Some(Rank::Place(place)), ..row }).chain(others).collect()
    }

    fn totals(&self) -> Vec<SeatTotal> {
        let rounds = self.seats().flat_map(|(id, seat)| {
            seat.results.iter().map(move |(round, outcome)| (id, *outcome, seat.seen.contains(round)))
        });
        let totals = evening_table(self.seats().map(|(id, _)| id), rounds).into_iter();
        totals.map(|(seat, total)| SeatTotal { seat, name: self.seat(seat).name.clone(), total }).collect()
    }
}
