//! Soft plucks on a pentatonic scale, made on the spot.

use std::cell::{Cell, LazyCell};

use jogak_game::Cue::{Blocked, Joined, LineFinished, Moved};
use jogak_question::Verdict;
use jogak_session::Cue;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::{play::GameLink, settings::Preferences};

const NOTE_GAP_S: f64 = 0.085;
const NOTE_LENGTH_S: f64 = 0.45;

thread_local! {
    /// Made at the first sound, since browsers allow none before the user's first gesture.
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
    static HAS_WAITED: Cell<bool> = const { Cell::new(false) };
}

/// In hertz, with 0 for a rest.
pub type Tune = &'static [f32];

pub fn play(preferences: Preferences, tune: Tune) {
    if untrack(|| preferences.read(|settings| settings.sound)) {
        // A game without sound is still a game.
        let _ = AUDIO.with(|audio| audio.as_ref().map(|audio| pluck(audio, tune)));
    }
}

pub fn follow(game: GameLink) {
    let preferences = Preferences::get();
    Effect::watch(
        move || game.cues.get(),
        move |cues, _, _| cues.last().map(|cue| play(preferences, tune(cue))),
        false,
    );
}

fn tune(cue: &Cue) -> Tune {
    match cue {
        Cue::Board(Moved) => &[],
        Cue::Board(Joined(_) | LineFinished) => &[587.3, 880.0],
        Cue::Board(Blocked) | Cue::Judged(Verdict::Wrong) => &[196.0],
        Cue::Judged(Verdict::Close | Verdict::Wider) => &[440.0, 493.9],
        Cue::Solved | Cue::Judged(Verdict::Right) => &[587.3, 659.3, 784.0, 880.0, 1174.7],
    }
}

fn pluck(audio: &AudioContext, tune: &[f32]) -> Result<(), JsValue> {
    let _ = audio.resume()?;
    // A screen that nobody has touched may make no sound, and would save it all up for the first touch.
    if audio.state() == AudioContextState::Suspended && HAS_WAITED.replace(true) {
        return Ok(());
    }
    for (index, &pitch) in tune.iter().enumerate().filter(|(_, pitch)| **pitch > 0.0) {
        let start = audio.current_time() + index as f64 * NOTE_GAP_S;
        let (string, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        string.set_type(OscillatorType::Triangle);
        string.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.0, start)?.linear_ramp_to_value_at_time(0.09, start + 0.008)?;
        volume.gain().exponential_ramp_to_value_at_time(0.0001, start + NOTE_LENGTH_S)?;
        string.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        string.start_with_when(start)?;
        string.stop_with_when(start + NOTE_LENGTH_S)?;
    }
    Ok(())
}
