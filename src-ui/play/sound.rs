//! Soft plucks on a pentatonic scale, made on the spot.

use std::cell::LazyCell;

use jogak_game::Cue::{Blocked, Joined, LineFinished, Moved};
use jogak_question::Verdict;
use jogak_session::Cue;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::link::GameLink;
use crate::settings::Preferences;

const NOTE_GAP_S: f64 = 0.085;
const NOTE_LENGTH_S: f64 = 0.45;

thread_local! {
    /// Made at the first sound, since browsers allow none before the user's first gesture.
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

pub fn follow(game: GameLink) {
    let preferences = Preferences::get();
    let sound = move |cues: &Vec<Cue>, _: Option<&Vec<Cue>>, _| {
        if let Some(cue) = cues.last().filter(|_| untrack(|| preferences.read(|settings| settings.sound))) {
            // A game without sound is still a game.
            let _ = AUDIO.with(|audio| audio.as_ref().map(|audio| pluck(audio, tune(cue))));
        }
    };
    Effect::watch(move || game.cues.get(), sound, false);
}

/// In hertz.
fn tune(cue: &Cue) -> &'static [f32] {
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
    for (index, &pitch) in tune.iter().enumerate() {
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
