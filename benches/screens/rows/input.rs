//! From a pointer event to the view, and on to the DOM.

use std::{hint::black_box, time::Instant};

use anyhow::Result;
use jogak_input::{Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_session::{Batch, Session};

use super::{
    puzzles::{self, Kind},
    rig::Window,
    spread,
};

const EVENTS: u32 = 100_000;
const EVENTS_A_GESTURE: u32 = 20;

pub fn to_view() -> Result<()> {
    for kind in [Kind::Photo(6), Kind::Nonogram(40), Kind::Nonogram(126)] {
        let mut session = Session::new(&puzzles::content(kind, 1)?, None);
        let times = (1..=EVENTS).map(|number| {
            let batch = batch(number);
            let began = Instant::now();
            black_box(session.handle(&batch));
            began.elapsed().as_secs_f64() * 1e6
        });
        println!("| pointer event to view, {kind} | {} |", spread(&times.collect::<Vec<_>>(), 99, "µs"));
    }
    Ok(())
}

/// Gestures that begin all over the board and run to the right.
pub fn batch(number: u32) -> Batch {
    let (gesture, step, t) = (number / EVENTS_A_GESTURE, number % EVENTS_A_GESTURE, f64::from(number) * 8.0);
    let kind = match step {
        0 => PointerKind::Down,
        _ if step == EVENTS_A_GESTURE - 1 => PointerKind::Up,
        _ => PointerKind::Move,
    };
    let at = Point { x: f64::from(250 + gesture * 37 % 400 + step * 12), y: f64::from(250 + gesture * 91 % 640) };
    let event =
        PointerEvent { kind, pointer: Pointer { id: 1, device: PointerType::Touch }, primary: true, buttons: 1, at, t };
    Batch {
        number,
        seen: number - 1,
        t,
        stage: Size { width: 900.0, height: 900.0 },
        inputs: vec![event.into()],
        ..Batch::default()
    }
}

pub async fn to_dom() -> Result<()> {
    for kind in [Kind::Photo(6), Kind::Nonogram(40)] {
        let home = tempfile::tempdir()?;
        let app = Window::launch_with(home.path(), &[&puzzles::write(home.path(), kind, 0..1)?]).await?;
        app.play_opened().await?;
        app.until("document.querySelector('.board, .grid-paper')?.offsetWidth > 100").await?;
        let (drag, mut times) = (include_str!("to_dom.js").trim_end_matches([';', '\n']), [Vec::new(), Vec::new()]);
        for _ in 0..5 {
            for (times, is_baseline) in times.iter_mut().zip([false, true]) {
                times.extend(app.read::<Vec<f64>>(&format!("({drag})({is_baseline})")).await?);
            }
        }
        let [ours, bare] = times.map(|times| spread(&times, 99, "ms"));
        println!("| pointer event to updated DOM, real window, {kind} | {ours}; a bare round trip: {bare} |");
    }
    Ok(())
}
