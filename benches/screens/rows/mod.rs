mod costs;
mod frames;
mod input;
mod joint;
mod launch;
mod memory;
mod photo_box;
mod places;
mod puzzles;
#[path = "../../../tests/e2e/rig/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest of it")]
mod rig;
mod room;
mod sharing;
mod trace;

use anyhow::Result;

pub fn run() -> Result<()> {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    if filter == launch::EMPTY_WINDOW {
        return launch::empty_window();
    }
    let wanted = |name: &str| name.contains(&filter);
    println!("| what | measured |\n| --- | --- |");
    tokio::runtime::Runtime::new()?.block_on(async {
        if wanted("input") {
            input::to_view()?;
            input::to_dom().await?;
        }
        if wanted("costs") {
            costs::measure()?;
        }
        if wanted("frames") {
            frames::measure().await?;
        }
        if wanted("places") {
            places::measure()?;
        }
        if wanted("box") {
            photo_box::measure().await?;
        }
        if wanted("map") {
            places::map_frames().await?;
        }
        if wanted("launch") {
            launch::measure().await?;
        }
        if wanted("room") {
            room::measure().await?;
        }
        if wanted("joint") {
            joint::measure().await?;
        }
        if wanted("sharing") {
            sharing::measure()?;
        }
        if wanted("memory") {
            memory::measure().await?;
        }
        Ok(())
    })
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get((sorted.len() * percent / 100).min(sorted.len().saturating_sub(1))).copied().unwrap_or(f64::NAN)
}

fn spread(samples: &[f64], percent: usize, unit: &str) -> String {
    format!("median {:.1} {unit}, p{percent} {:.1} {unit}", percentile(samples, 50), percentile(samples, percent))
}
