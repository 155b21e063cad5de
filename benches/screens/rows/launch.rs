//! From starting the program to a playable board, beside a Tauri window with nothing in it.

use std::{path::Path, time::Instant};

use anyhow::Result;
use jogak_api::Calls;
use jogak_app::{App, PickedFile};
use jogak_preview::Picker;
use tauri::WebviewUrl;

use super::{
    percentile,
    puzzles::{self, Kind},
    rig::Window,
};

/// The argument with which this program is the baseline.
pub const EMPTY_WINDOW: &str = "empty-window";
const LAUNCHES: usize = 9;

pub fn empty_window() -> Result<()> {
    let mut context = tauri::generate_context!();
    context.config_mut().app.windows[0].url = WebviewUrl::App("icon.svg".into());
    Ok(tauri::Builder::default().run(context)?)
}

pub async fn measure() -> Result<()> {
    let (this, app) = (std::env::current_exe()?, Path::new(env!("CARGO_BIN_EXE_jogak")));
    for stored in [1_000, 10_000] {
        let home = tempfile::tempdir()?;
        fill(home.path(), stored)?;
        let (mut empty, mut full) = (Vec::new(), Vec::new());
        for _ in 0..LAUNCHES {
            empty.push(time(&this, home.path(), &[EMPTY_WINDOW.as_ref()], "document.querySelector('svg')").await?);
            full.push(time(app, home.path(), &[], "document.querySelector('.board')?.offsetWidth > 100").await?);
        }
        let (empty, full) = (percentile(&empty, 50), percentile(&full, 50));
        println!(
            "| launch to a playable board, {stored} puzzles | {full:.0} ms, {:.2} times an empty window's {empty:.0} ms |",
            full / empty
        );
    }
    Ok(())
}

/// Leaves a game on screen, which the app then opens on.
fn fill(home: &Path, count: u64) -> Result<()> {
    let app = App::open(&home.join("app.jogak.puzzles"), Picker::default());
    for first in (0..count).step_by(50) {
        let file = puzzles::write(home, Kind::Photo(6), first..first + 50)?;
        app.receive(vec![PickedFile::at(&file)]);
        let opened =
            app.open_waiting().and_then(|opened| app.start(opened.unwrap_or_default().puzzles.remove(0).card.id));
        opened.map_err(|fault| anyhow::anyhow!("{fault:?}"))?;
        std::fs::remove_file(file)?;
    }
    Ok(())
}

pub async fn time(program: &Path, home: &Path, args: &[&Path], is_ready: &str) -> Result<f64> {
    let mut began = Instant::now();
    let window = Window::launch_program(program, home, args, |_| began = Instant::now()).await?;
    let wait = format!("new Promise(function poll(done) {{ ({is_ready}) ? done(true) : setTimeout(poll, 2, done) }})");
    window.until("document.URL !== 'about:blank'").await?;
    window.read::<bool>(&wait).await?;
    Ok(began.elapsed().as_secs_f64() * 1e3)
}
