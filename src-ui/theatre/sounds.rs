//! What the stage sounds like.

use jogak_room::{Beat, Scoreboard, Stage};
use leptos::prelude::*;

use super::wall::{LAST_SECONDS, seconds_left};
use crate::{
    settings::Preferences,
    sound::{self, Tune},
};

const ARRIVAL: Tune = &[659.3, 987.8];
const TICK: Tune = &[440.0];
const GO: Tune = &[880.0, 1174.7];
const FINISH: Tune = &[784.0, 880.0, 1174.7, 1568.0];
const TIME_UP: Tune = &[392.0, 0.0, 293.7, 0.0, 196.0];
const CURTAIN: Tune = &[293.7, 392.0, 440.0, 587.3];
const WONDERING: Tune = &[440.0, 0.0, 0.0, 493.9, 0.0, 0.0, 440.0, 0.0, 0.0, 587.3];
const ANSWER: Tune = &[587.3, 0.0, 880.0, 1174.7];
const COUNTING: Tune = &[
    0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 293.7, 329.6, 392.0, 440.0, 493.9, 587.3, 659.3, 784.0, 880.0, 987.8,
    1174.7,
];
const DRUMROLL: Tune = &[
    146.8, 0.0, 0.0, 146.8, 0.0, 0.0, 146.8, 0.0, 164.8, 0.0, 164.8, 0.0, 196.0, 196.0, 196.0, 196.0, 220.0, 220.0,
    220.0, 220.0, 246.9, 246.9, 246.9, 246.9, 293.7, 293.7,
];
const FANFARE: Tune = &[587.3, 587.3, 587.3, 0.0, 784.0, 0.0, 880.0, 0.0, 1174.7, 0.0, 880.0, 1174.7, 1568.0];

/// For the one screen that everyone hears.
pub fn follow(board: Memo<Scoreboard>) {
    let preferences = Preferences::get();
    let sound_when = move |moment: fn(&Scoreboard) -> Option<(u64, Tune)>| {
        let moment = Memo::new(move |_| moment(&board.read()));
        Effect::watch(
            move || moment.get(),
            move |now, _, _| now.map(|(_, tune)| sound::play(preferences, tune)),
            false,
        );
    };
    sound_when(|board| (board.stage == Stage::Lobby).then_some((board.players as u64, ARRIVAL)));
    sound_when(|board| Some((board.finishes.last()?.nth as u64, FINISH)));
    sound_when(|board| seconds_left(board).filter(|left| (1..=LAST_SECONDS).contains(left)).map(|left| (left, TICK)));
    sound_when(|board| match board.stage {
        Stage::Countdown { seconds } => Some((seconds, TICK)),
        Stage::Playing => {
            Some((0, board.time_up.as_ref().map_or(GO, |_| if board.joint.is_some() { FINISH } else { TIME_UP })))
        }
        _ => board.beat.map(|beat| (beat as u64, of_beat(beat))),
    });
}

fn of_beat(beat: Beat) -> Tune {
    match beat {
        Beat::Film | Beat::Photo | Beat::Awards => CURTAIN,
        Beat::Guesses => WONDERING,
        Beat::Place | Beat::Third | Beat::Second => ANSWER,
        Beat::Points => COUNTING,
        Beat::Drumroll => DRUMROLL,
        Beat::First | Beat::Parts => FANFARE,
    }
}
