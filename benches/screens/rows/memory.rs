//! An evening's games in one window.

use std::fs;

use anyhow::Result;

use super::{
    percentile,
    rig::{Style, Window, heart},
};

/// A pair is a photo puzzle and a nonogram, which would take a family about a minute each.
const PAIRS_AN_HOUR: usize = 30;
/// The first hours also fill the webview's caches, and would hide a slow leak.
const HOURS: usize = 10;

pub async fn measure() -> Result<()> {
    let (home, mut group) = (tempfile::tempdir()?, 0);
    let app = Window::launch_program(env!("CARGO_BIN_EXE_jogak").as_ref(), home.path(), &[], |id| group = id).await?;
    for hour in 1..=HOURS {
        // Garbage and textures come and go, so one reading would say little.
        let mut readings = Vec::new();
        for _ in 0..PAIRS_AN_HOUR {
            play_pair(&app).await?;
            readings.push(megabytes(group)?);
        }
        let [least, median, most] = [0, 50, 100].map(|percent| percentile(&readings, percent));
        let (games, heap) = (2 * PAIRS_AN_HOUR * hour, app.heap_bytes().await? as f64 / 1e6);
        println!(
            "| memory, up to game {games} | median {median:.0} MB, from {least:.0} to {most:.0}; the UI's heap {heap:.1} MB |"
        );
    }
    Ok(())
}

async fn play_pair(app: &Window) -> Result<()> {
    app.press("Golden bridge").await?;
    app.solve(0, &[Style::Drag]).await?;
    app.press("Cincinnati").await?;
    app.sees("Cleared!").await?;
    app.press("Home").await?;
    app.press("First steps").await?;
    app.press("How to play").await?;
    app.draw(&heart()?, 0..5, 0).await?;
    app.sees("Cleared!").await?;
    app.press("Home").await?;
    app.press("All puzzles").await
}

/// The anonymous memory of a process group, which leaves out its programs and libraries.
fn megabytes(group: u32) -> Result<f64> {
    let kilobytes = |folder: fs::DirEntry| {
        let stat = fs::read_to_string(folder.path().join("stat")).ok()?;
        (stat.rsplit_once(") ")?.1.split(' ').nth(2)? == group.to_string()).then_some(())?;
        let sizes = fs::read_to_string(folder.path().join("smaps_rollup")).ok()?;
        sizes.lines().find_map(|line| line.strip_prefix("Pss_Anon:"))?.split_whitespace().next()?.parse::<f64>().ok()
    };
    Ok(fs::read_dir("/proc")?.flatten().filter_map(kilobytes).sum::<f64>() / 1e3)
}
