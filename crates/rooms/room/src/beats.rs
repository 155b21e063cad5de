//! The reveal and the finale are told a part at a time, on every screen at once.

use serde::{Deserialize, Serialize};

use crate::{Refusal, Room, RoundStep};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    /// The time-lapse of a joint board.
    Film,
    Photo,
    Guesses,
    Place,
    /// Who joined what on it.
    Parts,
    Points,
    Drumroll,
    Third,
    Second,
    First,
    Awards,
}

#[derive(Default)]
pub(crate) struct Telling {
    /// Among the step's beats.
    index: usize,
    pub shown_ms: u64,
    /// The host has gone back to it, and so wants to stay.
    is_held: bool,
}

impl Beat {
    fn length_ms(self) -> u64 {
        match self {
            Self::Drumroll => 2_500,
            Self::Photo | Self::Third | Self::Second => 3_500,
            Self::Guesses | Self::First => 5_000,
            Self::Film | Self::Place | Self::Parts | Self::Points | Self::Awards => 7_000,
        }
    }
}

impl Telling {
    /// For a show that has been seen.
    pub fn at_end() -> Self {
        Self { index: usize::MAX, ..Self::default() }
    }
}

impl Room {
    /// Those that have something to tell.
    pub(crate) fn beats(&self) -> Vec<Beat> {
        let beats = match self.plan.step {
            RoundStep::Reveal => {
                let has_answers = self.games.values().any(|game| game.has_answered());
                let (is_joint, is_ranked) = (self.joint.is_some(), self.is_ranked());
                let opening = [(Beat::Film, is_joint), (Beat::Photo, !is_joint), (Beat::Guesses, has_answers)];
                [opening, [(Beat::Place, true), (Beat::Parts, is_joint), (Beat::Points, is_ranked)]].concat()
            }
            RoundStep::Finale if !self.is_ranked() => vec![(Beat::Awards, true)],
            RoundStep::Finale => {
                let players = self.seats().count();
                let places = [(Beat::Third, players >= 3), (Beat::Second, players >= 2), (Beat::First, true)];
                [&[(Beat::Drumroll, true)][..], &places, &[(Beat::Awards, true)]].concat()
            }
            _ => Vec::new(),
        };
        beats.into_iter().filter_map(|(beat, is_told)| is_told.then_some(beat)).collect()
    }

    pub(crate) fn beat(&self) -> Option<Beat> {
        let beats = self.beats();
        beats.get(self.telling.index).or(beats.last()).copied()
    }

    pub(crate) fn tell(&mut self, beat: Beat) -> Result<(), Refusal> {
        let index = self.beats().iter().position(|&other| other == beat).ok_or(Refusal::NotNow)?;
        self.telling = Telling { index, shown_ms: 0, is_held: Some(beat) < self.beat() };
        Ok(())
    }

    /// Says whether the beat has changed.
    pub(crate) fn tell_on(&mut self, by_ms: u64) -> bool {
        let Some(beat) = self.beat().filter(|_| by_ms > 0) else { return false };
        self.telling.shown_ms += by_ms;
        // The host may want to accept the answer of someone who never got the place.
        let is_disputed = || beat == Beat::Place && self.games.values().any(|game| game.is_still_refused());
        let is_over = self.telling.shown_ms >= beat.length_ms() && !self.telling.is_held && !is_disputed();
        let next = self.beats().into_iter().find(|&next| is_over && next > beat);
        next.is_some_and(|next| self.tell(next).is_ok())
    }
}
