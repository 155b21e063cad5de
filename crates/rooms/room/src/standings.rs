//! Draws up the scoreboard.

use std::{cmp::Reverse, collections::BTreeMap};

use jogak_session::{Guess, Rank, Score, Total, evening_table, placed};

use crate::{
    Finish, Room, RoundStep, Row, Scoreboard, SeatId, SeatTotal, Shown, Stage, awards::awards, room::COUNTDOWN_MS,
};

/// Sending everyone to everyone would grow with the square of the room.
const ROWS_FOR_A_GUEST: usize = 12;
/// More boards would be too small to follow.
const MOST_PLAYERS_WITH_PATCHES: usize = 60;
const FINISHES_TOLD: usize = 3;
const PICTURES_IN_A_KEEPSAKE: usize = 6;

impl Room {
    pub fn scoreboard(&self) -> Scoreboard {
        self.scoreboard_for(None)
    }

    /// The typed guesses of this round that the host could accept. They would tell a player of the place.
    pub fn refused_guesses(&self) -> Vec<(SeatId, Guess)> {
        let games = self.games.iter().filter(|_| self.plan.step != RoundStep::Finale);
        let guesses =
            games.flat_map(|(&seat, game)| game.guesses_to_show().into_iter().map(move |guess| (seat, guess)));
        guesses.filter(|(_, guess)| guess.refused.is_some()).collect()
    }

    pub(crate) fn scoreboard_for(&self, you: Option<SeatId>) -> Scoreboard {
        let (plan, order) = (&self.plan, self.order());
        let is_sent = |index: usize, seat: SeatId| index < ROWS_FOR_A_GUEST || you.is_none_or(|you| you == seat);
        let rows = order.iter().enumerate().filter(|(index, (seat, _))| is_sent(*index, *seat));
        let totals = if plan.step.is_show() { &self.totals.get_or_init(|| self.totals())[..] } else { &[] };
        let totals = totals.iter().enumerate().filter(|(index, total)| is_sent(*index, total.seat));
        Scoreboard {
            round: plan.round,
            rounds: plan.rounds.len(),
            game: self.round().puzzle.content.kind(),
            needs_map: plan.rounds.iter().any(|round| round.puzzle.pin().is_some()),
            stage: self.stage(you.is_some()),
            beats: self.beats(),
            beat: self.beat(),
            clock_ms: plan.clock_ms,
            deadline_ms: self.deadline_ms(),
            is_timed: plan.is_timed,
            time_up: (plan.step == RoundStep::Asking).then(|| self.round().shown()),
            is_together: plan.is_together,
            joint: self.joint_view(you.is_none()),
            is_ranked: self.is_ranked(),
            locked: plan.locked,
            players: order.len(),
            you,
            turn: plan.turn,
            rows: rows.map(|(_, &(seat, rank))| self.row(seat, rank, order.len())).collect(),
            finishes: self.finishes(),
            totals: totals.map(|(_, total)| total.clone()).collect(),
        }
    }

    pub(crate) fn is_ranked(&self) -> bool {
        let mut results = self.seats().flat_map(|(_, seat)| seat.results.values()).peekable();
        if results.peek().is_none() { !self.plan.is_joint } else { results.any(|played| !played.outcome.together) }
    }

    /// Only a player needs the picture before the reveal.
    fn stage(&self, is_for_player: bool) -> Stage {
        match self.plan.step {
            RoundStep::Lobby => Stage::Lobby,
            RoundStep::Loading => Stage::Loading { picture: self.round().board_picture().filter(|_| is_for_player) },
            RoundStep::Countdown => {
                Stage::Countdown { seconds: COUNTDOWN_MS.saturating_sub(self.plan.clock_ms).div_ceil(1_000) }
            }
            RoundStep::Playing | RoundStep::Asking => Stage::Playing,
            RoundStep::Reveal => Stage::Reveal(Box::new(self.round().answer())),
            RoundStep::Finale => Stage::Finale(self.keepsake_pictures()),
        }
    }

    /// Those who made the picture whole in their places, then the others by how far they are.
    fn order(&self) -> Vec<(SeatId, Option<Rank>)> {
        let (round, mut ranking, mut others) = (self.plan.round, Vec::new(), Vec::new());
        for (id, seat) in self.seats() {
            match seat.results.get(&round).filter(|played| played.outcome.is_whole && !played.outcome.together) {
                Some(played) => ranking.push((id, Score::of(&played.outcome, seat.seen.contains(&round)))),
                None => others.push((Reverse(self.games.get(&id).map_or(0, |game| game.percent)), id)),
            }
        }
        others.sort_unstable();
        let ranking = placed(ranking, |(_, score)| *score).into_iter();
        let ranking = ranking.map(|(place, (id, _))| (id, Some(Rank::Place(place))));
        ranking.chain(others.into_iter().map(|(_, id)| (id, None))).collect()
    }

    fn row(&self, id: SeatId, rank: Option<Rank>, players: usize) -> Row {
        let (plan, seat, game) = (&self.plan, self.seat(id), self.games.get(&id));
        let joint_moves = self.joint.as_ref().map(|joint| joint.board.moves_by(&seat.name));
        let revealed = game.filter(|_| plan.step == RoundStep::Reveal);
        let racing = game.filter(|_| plan.step.is_race() && players <= MOST_PLAYERS_WITH_PATCHES);
        Row {
            seat: id,
            name: seat.name.clone(),
            look: seat.look,
            level: seat.level,
            is_host: seat.player.is_some(),
            online: seat.is_online() || plan.is_passed,
            ready: seat.is_ready_for(plan.round),
            has_seen: seat.seen.contains(&plan.round),
            moves: joint_moves.or(game.map(|game| game.session.moves())).unwrap_or(0),
            percent: game.map_or(0, |game| game.percent),
            patches: racing.map(|game| game.patches.clone()),
            outcome: seat.results.get(&plan.round).map(|played| played.outcome),
            rank,
            pin: revealed.and_then(|game| game.session.pin()),
            guesses: revealed.map(|game| game.guesses_to_show()).unwrap_or_default(),
        }
    }

    fn finishes(&self) -> Vec<Finish> {
        let games =
            self.games.iter().filter(|_| self.plan.step.is_race() && !self.plan.is_passed && self.joint.is_none());
        let mut whole = Vec::from_iter(games.filter_map(|(&id, game)| Some((game.session.whole_after_ms()?, id))));
        whole.sort_unstable();
        let latest = whole.iter().zip(1..).skip(whole.len().saturating_sub(FINISHES_TOLD));
        latest
            .map(|(&(_, id), nth)| Finish { nth, name: self.seat(id).name.clone(), look: self.seat(id).look })
            .collect()
    }

    /// Spread evenly over the rounds that were played.
    fn keepsake_pictures(&self) -> Vec<Shown> {
        let played = Vec::from_iter(self.played_rounds());
        let count = played.len().min(PICTURES_IN_A_KEEPSAKE);
        (0..count).map(|index| self.plan.rounds[played[index * played.len() / count]].shown()).collect()
    }

    fn played_rounds(&self) -> impl Iterator<Item = usize> {
        (0..=self.plan.round).filter(|round| self.seats().any(|(_, seat)| seat.results.contains_key(round)))
    }

    fn totals(&self) -> Vec<SeatTotal> {
        let (mut table, before) = (self.table(self.plan.round + 1), BTreeMap::from_iter(self.table(self.plan.round)));
        if !self.is_ranked() {
            table.sort_by_key(|(id, _)| *id);
        }
        let mut awards = if self.plan.step == RoundStep::Finale { self.awards(&table) } else { Vec::new() }.into_iter();
        let total = |(id, total)| {
            let (seat, before) = (self.seat(id), before[&id]);
            let (place_before, points_before) = (before.place, before.score.points);
            SeatTotal {
                seat: id,
                name: seat.name.clone(),
                look: seat.look,
                total,
                place_before,
                points_before,
                award: awards.next(),
            }
        };
        table.into_iter().map(total).collect()
    }

    fn awards(&self, table: &[(SeatId, Total)]) -> Vec<crate::Award> {
        let mut lowest = BTreeMap::new();
        for (id, total) in self.played_rounds().flat_map(|round| self.table(round + 1)) {
            lowest.entry(id).and_modify(|place| *place = total.place.max(*place)).or_insert(total.place);
        }
        let is_ranked = self.is_ranked();
        let climbed = |id, total: &Total| {
            lowest.get(id).filter(|_| is_ranked).map_or(0, |place: &u32| place.saturating_sub(total.place))
        };
        awards(&Vec::from_iter(table.iter().map(|(id, total)| (self.seat(*id), climbed(id, total)))))
    }

    /// After that many rounds.
    fn table(&self, rounds: usize) -> Vec<(SeatId, Total)> {
        let games = self.seats().flat_map(|(id, seat)| {
            seat.results.range(..rounds).map(move |(round, played)| (id, played.outcome, seat.seen.contains(round)))
        });
        evening_table(self.seats().map(|(id, _)| id), games)
    }
}
