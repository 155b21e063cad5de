//! What the photo box costs: filling it, dealing from it, and having it.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use jogak_api::{Calls, Event};
use jogak_app::App;
use jogak_preview::Picker;
use jogak_puzzle::{Day, PictureId};
use jogak_question::Spot;
use jogak_session::Batch;
use jogak_store::{BoxPhoto, Picture, Store};

use super::{
    costs::failed,
    input, launch, percentile,
    rig::{Browser, Page, write_gallery},
    spread,
};

const PHOTO: &[u8] = include_bytes!("../../../assets/photos/mountain-trail.jpg");
const THUMBNAIL: &[u8] = include_bytes!("../../../assets/photos/mountain-trail.thumb.jpg");
const FRAME: Duration = Duration::from_millis(8);
const HOME_IS_READY: &str =
    "document.querySelector('.pack') && document.querySelector('.hero').innerText.includes('00 photos')";

pub async fn measure() -> Result<()> {
    filling()?;
    for count in [500, 5_000] {
        let home = tempfile::tempdir()?;
        let data = home.path().join("app.jogak.puzzles");
        stock(&data, count)?;
        let mut launches = Vec::new();
        for _ in 0..9 {
            launches.push(launch::time(env!("CARGO_BIN_EXE_jogak").as_ref(), home.path(), &[], HOME_IS_READY).await?);
        }
        let app = App::open(&data, Picker::default());
        let homes = (0..21).map(|_| time_ms(|| app.shelf().and_then(|_| app.events(None)).map(drop).map_err(failed)));
        let (launch, reply) = (percentile(&launches, 50), percentile(&homes.collect::<Result<Vec<_>>>()?, 50));
        drop(app);
        let browser = Browser::open_after(|own| Ok(fs::rename(&data, own)?)).await?;
        let deals = spread(&deals(&browser).await?, 95, "ms");
        println!(
            "| {count} photos in the box | launch to Home {launch:.0} ms; its replies {reply:.1} ms; a surprise: {deals} |"
        );
    }
    Ok(())
}

fn time_ms(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let began = Instant::now();
    work().map(|()| began.elapsed().as_secs_f64() * 1e3)
}

/// Forty 12 MP photos go in while a finger drags.
fn filling() -> Result<()> {
    let (folder, picker) = (tempfile::tempdir()?, Picker::default());
    picker.offer(write_gallery(&folder.path().join("gallery"), 40, 4_032)?);
    let app = App::open(&folder.path().join("data"), picker);
    let (game, mut numbers) = (app.surprise().map_err(failed)?.number, 1..);
    let mut drag = |number_of_moves: usize| -> Result<Vec<f64>> {
        let one_move = |number| {
            thread::sleep(FRAME);
            time_ms(|| app.play(&Batch { game, ..input::batch(number) }).map(drop).map_err(failed)).map(|ms| ms * 1e3)
        };
        numbers.by_ref().take(number_of_moves).map(one_move).collect()
    };
    let idle = drag(1_000)?;
    // It resets the peak.
    fs::write("/proc/self/clear_refs", "5")?;
    let (mut busy, began) = (Vec::new(), Instant::now());
    app.fill_box(false).map_err(failed)?;
    let is_filling = |event: &Event| matches!(event, Event::PhotoBox(news) if news.filling.waiting > 0);
    while app.events(None).map_err(failed)?.events.iter().any(is_filling) {
        busy.extend(drag(20)?);
    }
    let status = fs::read_to_string("/proc/self/status")?;
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
    println!(
        "| filling the box | {:.0?} a photo; peak {} MB |",
        began.elapsed() / 40,
        peak.context("no peak")? / 1_000
    );
    println!(
        "| a drag's event to its reply | idle: {}; while filling: {} |",
        spread(&idle, 99, "µs"),
        spread(&busy, 99, "µs")
    );
    Ok(())
}

/// One photo under many ids, dates and spots.
fn stock(folder: &Path, count: u16) -> Result<()> {
    fs::create_dir_all(folder)?;
    let (mut store, size) = (Store::open(folder)?, image::load_from_memory(THUMBNAIL)?);
    for number in 0..count {
        let id = PictureId(format!("{number:032x}"));
        let photo = BoxPhoto {
            picture: id.clone(),
            fingerprint: number.into(),
            aspect: f64::from(size.width()) / f64::from(size.height()),
            date: Day::of_number(17_000 + i64::from(number % 2_000)),
            spot: Some(Spot::new(35.2 + f64::from(number % 230) / 100.0, 127.0 + f64::from(number % 190) / 100.0)),
        };
        store.add_to_box(&photo, &Picture { id, jpeg: PHOTO.into(), thumbnail: THUMBNAIL.into() })?;
    }
    Ok(())
}

/// From the press to the frame after the board has its size and its photo is decoded.
async fn deals(page: &Page) -> Result<Vec<f64>> {
    let mut times = Vec::new();
    for _ in 0..20 {
        page.until(HOME_IS_READY).await?;
        // Or the press would count as the second half of a double one.
        tokio::time::sleep(Duration::from_millis(600)).await;
        times.push(page.read(&format!("({})()", include_str!("deal.js").trim_end_matches([';', '\n']))).await?);
        page.press("Home").await?;
    }
    Ok(times)
}
