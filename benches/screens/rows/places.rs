//! What the place question costs: its data, the map's frames, and making a set.

use std::{fs, path::Path, time::Instant};

use anyhow::{Context, Result, anyhow};
use image::{codecs::jpeg::JpegEncoder, imageops};
use jogak_api::{Calls, PhotoForm, SetForm, Whereabouts};
use jogak_app::{App, PickedFile};
use jogak_preview::Picker;
use jogak_question::{Ask, QuestionForm};
use jogak_swap_puzzle::Grid;

use super::{
    frames::{gesture, pinch},
    percentile,
    rig::{Browser, located, write_trip},
};

const MAP: &str = "map.bin";

pub fn measure() -> Result<()> {
    sizes()?;
    ten_photos()
}

pub async fn map_frames() -> Result<()> {
    for (place, zoom_outs) in [("Seoul", 0), ("Paris", 5)] {
        let browser = Browser::open().await?;
        browser.picker.offer(write_trip(browser.folder.path(), &[(37.5, 127.0)])?);
        browser.press("Make a puzzle from a photo").await?;
        browser.press("See or move the spot").await?;
        browser.find_on_map(place).await?;
        browser.keys(&"-".repeat(zoom_outs)).await?;
        let ((x, y), name) = (browser.map().await?, format!("map, {place}, zoomed out {zoom_outs} times"));
        gesture(&browser, &format!("pan, {name}"), |swing| vec![(0, (x + 400.0 * swing, y + 100.0 * swing))]).await?;
        gesture(&browser, &format!("pinch, {name}"), pinch((x, y))).await?;
    }
    Ok(())
}

fn sizes() -> Result<()> {
    let first_load = jogak_guest_page::FILES.iter().filter(|(name, ..)| *name != MAP);
    let first_load: usize = first_load.map(|(_, _, gzipped)| gzipped.len()).sum();
    println!("| a guest's first load, gzipped, without the photo and the map | {} KB |", first_load / 1_000);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/places");
    let size = |name| fs::metadata(folder.join(name)).map(|file| file.len() as f64 / 1e6);
    let all = size(MAP)? + size("atlas.bin")? + size("landmarks.tsv")?;
    println!("| the map; all place data | {:.2} MB; {all:.2} MB |", size(MAP)?);
    Ok(())
}

/// From the files to a set that can be played, beside importing the same files and no more.
fn ten_photos() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let tile = image::load_from_memory(include_bytes!("../../../assets/photos/mountain-trail.jpg"))?.into_rgb8();
    let mut files = Vec::new();
    for day in 1..=10 {
        let (mut pixels, mut jpeg) = (image::RgbImage::new(4_032, 3_024), Vec::new());
        imageops::tile(&mut pixels, &imageops::crop_imm(&tile, 40 * day, 0, 1_200, 1_200).to_image());
        JpegEncoder::new_with_quality(&mut jpeg, 85).encode_image(&pixels)?;
        files.push(folder.path().join(format!("{day}.jpg")));
        let (lat, lon) = (35.0 + 0.25 * f64::from(day), 129.0 - 0.2 * f64::from(day));
        fs::write(&files[files.len() - 1], located(&jpeg, day, lat, lon))?;
    }
    for ask in [Ask::Pin, Ask::Choices] {
        let (mut imports, mut sets) = (Vec::new(), Vec::new());
        for _ in 0..7 {
            let began = Instant::now();
            for file in &files {
                jogak_photo::import(&fs::read(file)?)?;
            }
            imports.push(began.elapsed().as_secs_f64() * 1e3);

            let data = tempfile::tempdir()?;
            let (app, began) = (App::open(data.path(), Picker::default()), Instant::now());
            app.receive(files.iter().map(|file| PickedFile::at(file)).collect());
            make_set(&app, ask)?;
            sets.push(began.elapsed().as_secs_f64() * 1e3);
        }
        let (import, set) = (percentile(&imports, 50), percentile(&sets, 50));
        println!(
            "| ten 12 MP photos to a set, {ask:?} | {set:.0} ms, {:.2} times their import's {import:.0} ms |",
            set / import
        );
    }
    Ok(())
}

fn make_set(app: &App, ask: Ask) -> Result<()> {
    let mut rounds = Vec::new();
    for draft in app.open_waiting().map_err(|fault| anyhow!("{fault:?}"))?.context("nothing was opened")?.drafts {
        let Whereabouts::At(spot, places) = draft.whereabouts else { return Err(anyhow!("a photo has no GPS")) };
        let question =
            QuestionForm { ask, spot: Some(spot), ..QuestionForm::typed(&places.first().context("no place")?.en) };
        rounds.push(PhotoForm { question, ..PhotoForm::blank(draft.picture, Grid::PRESETS[1]) });
    }
    app.create_puzzles(SetForm { rounds, ..SetForm::default() }).map(drop).map_err(|fault| anyhow!("{fault:?}"))
}
