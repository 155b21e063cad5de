//! The main thread's work for each frame of a gesture, in Chromium on a slowed processor.

use anyhow::Result;
use serde_json::json;

use super::{
    puzzles::{self, Kind},
    rig::{Browser, Point},
    spread,
    trace::Trace,
};

const MOVES: u32 = 400;

/// The least that a page can do: one element follows the finger, at once or after a word with the host.
const BARE_PAGE: &str =
    "document.body.innerHTML = '<div class=stage style=height:100vh><p style=will-change:transform>A</p></div>',
    window.follow = event => document.querySelector('p').style.transform = `translateX(${event.clientX}px)`";
const BASELINES: [(&str, &str); 2] = [
    ("baseline: one element follows the finger", "follow"),
    (
        "baseline: the same after a round trip",
        "event => __TAURI_INTERNALS__.invoke('play', {}).catch(() => follow(event))",
    ),
];

pub async fn measure() -> Result<()> {
    for (name, listener) in BASELINES {
        let browser = Browser::open().await?;
        browser.sees("First steps").await?;
        browser.read::<()>(&format!("({BARE_PAGE}, addEventListener('pointermove', {listener}))")).await?;
        gesture(&browser, name, |swing| vec![(0, (590.0 + 200.0 * swing, 400.0))]).await?;
    }
    for kind in [
        Kind::Photo(6),
        Kind::Photo(12),
        Kind::Photo(20),
        Kind::HalfDone(20),
        Kind::Nonogram(40),
        Kind::Nonogram(100),
        Kind::Colour(40),
    ] {
        let browser = Browser::open().await?;
        browser.picker.offer(vec![puzzles::write(browser.folder.path(), kind, 0..1)?]);
        browser.press("Open a puzzle file").await?;
        browser.play_opened().await?;
        browser.until("document.querySelector('.board, .grid-paper')?.offsetWidth > 100").await?;
        let middle = "(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector('.board, .grid-paper').getBoundingClientRect())";
        let (x, y): Point = browser.read(middle).await?;
        if let Kind::Nonogram(side) | Kind::Colour(side) = kind {
            draw_upper_half(&browser, side).await?;
        }

        let name = if kind.is_photo() { "drag" } else { "stroke" };
        // Half of a board is as wide as the board, and can only go down.
        let finger = |swing: f64| {
            if let Kind::HalfDone(_) = kind {
                (x, y - 100.0 + 200.0 * swing.abs())
            } else {
                (x + 200.0 * swing, y + 10.0)
            }
        };
        gesture(&browser, &format!("{name}, {kind}"), |swing| vec![(0, finger(swing))]).await?;
        if matches!(kind, Kind::Photo(20)) || !kind.is_photo() {
            gesture(&browser, &format!("pinch, {kind}"), pinch((x, y))).await?;
        }
    }
    Ok(())
}

pub fn pinch((x, y): Point) -> impl Fn(f64) -> Vec<(u32, Point)> {
    move |swing| [(0, -1.0), (1, 1.0)].map(|(id, side)| (id, (x + side * (40.0 + 90.0 * swing.abs()), y))).into()
}

/// An empty board would be too easy to paint. Made-up events are much quicker than the driver's.
async fn draw_upper_half(browser: &Browser, side: usize) -> Result<()> {
    let strokes = browser.strokes(&puzzles::rings(side), 0..side / 2).await?;
    let send = "([clientX, clientY], end) => dispatchEvent(new PointerEvent(end ? 'pointerup' : 'pointerdown', \
        { pointerType: 'mouse', isPrimary: true, buttons: 1 - end, clientX, clientY }))";
    // Any sooner, a stroke that starts where Play was would count as a second press of it.
    browser.rest(1_000).await;
    browser.read::<()>(&format!("{}.forEach(stroke => stroke.forEach({send}))", json!(strokes))).await?;
    browser.counts_moves(strokes.len() as u32).await
}

/// `fingers` places them for a swing between -1 and 1. Each move follows as soon as the page has taken the last.
pub async fn gesture(browser: &Browser, name: &str, fingers: impl Fn(f64) -> Vec<(u32, Point)>) -> Result<()> {
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 })).await?;
    for (finger, at) in fingers(0.0) {
        browser.land(finger, at).await?;
    }
    let trace = Trace::start(browser).await?;
    for step in 1..=MOVES {
        browser.slide(&fingers((f64::from(step) / 12.0).sin())).await?;
    }
    let frames = trace.frames()?;
    for (finger, at) in fingers(0.0) {
        browser.lift(finger, at).await?;
    }
    let (each, count) = (spread(&frames, 95, "ms"), frames.len());
    let a_move = frames.iter().sum::<f64>() / f64::from(MOVES);
    println!("| {name} | script, style and layout in {count} frames: {each}; mean for a move {a_move:.1} ms |");
    Ok(())
}
