//! How large a shared page is.

use anyhow::Result;
use image::{Rgb, RgbImage};
use jogak_api::{Calls, PhotoForm, SetForm};
use jogak_app::App;
use jogak_preview::Picker;
use jogak_puzzle::{ItemId, builtin};
use jogak_question::{Ask, QuestionForm, Spot};
use jogak_swap_puzzle::Grid;
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::costs::failed;

pub fn measure() -> Result<()> {
    let (folder, picker, mut random) = (tempfile::tempdir()?, Picker::default(), StdRng::seed_from_u64(1));
    let (app, noise) = (App::in_memory(picker.clone()), folder.path().join("noise.png"));
    RgbImage::from_fn(2_048, 2_048, |_, _| Rgb(random.random())).save(&noise)?;
    picker.offer(vec![noise]);
    let drafts = app.pick_photos().map_err(failed)?.unwrap_or_default().drafts;
    let question = QuestionForm { ask: Ask::Pin, spot: Some(Spot::new(37.57, 126.98)), ..QuestionForm::default() };
    let rounds = drafts
        .into_iter()
        .map(|draft| PhotoForm { question: question.clone(), ..PhotoForm::blank(draft.picture, Grid::PRESETS[1]) });
    let heaviest = app.create_puzzles(SetForm { rounds: rounds.collect(), ..SetForm::default() }).map_err(failed)?.id;

    let mut sizes = Vec::new();
    for (number, item) in
        builtin::photos().iter().map(|puzzle| ItemId::Puzzle(puzzle.id.clone())).chain([heaviest]).enumerate()
    {
        let page = folder.path().join(format!("{number}.html"));
        picker.offer(vec![page.clone()]);
        app.export_page(item, String::new()).map_err(failed)?;
        sizes.push(page.metadata()?.len() as f64 / 1e6);
    }
    let (noise, empty) = (sizes.pop().unwrap_or(f64::NAN), jogak_guest_page::SHARE_PAGE.len() as f64 / 1e6);
    let (least, most) = (super::percentile(&sizes, 0), super::percentile(&sizes, 100));
    println!(
        "| a shared page | {least:.2} to {most:.2} MB with a shipped photo; {noise:.2} MB with noise and a pin; {empty:.2} MB empty |"
    );
    Ok(())
}
