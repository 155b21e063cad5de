use anyhow::Result;
use jogak_nonogram::{Board, Mark, Spot};

use crate::rig::{Browser, Window, write_pyramid};

#[tokio::test]
async fn a_photo_becomes_a_nonogram_that_is_solved_to_its_place() -> Result<()> {
    let home = tempfile::tempdir()?;
    let photo = home.path().join("pyramid.png");
    write_pyramid(&photo)?;
    let app = Window::launch(home.path()).await?;
    app.press("Make a puzzle from a photo").await?;
    app.pick(&photo).await?;
    let picture = app.choose_small_nonogram().await?;
    let [base, sky] = [(7, 6), (1, 1)].map(|(row, col)| picture[Spot { row, col }] == Mark::BLACK);
    assert!(base && !sky, "{:?}", picture.to_rows());
    app.fill("Where was it taken?", "Giza").await?;
    app.shot("window-sketch").await?;
    app.press("Make the puzzle").await?;
    app.start_as_owner().await?;

    app.paper().await?;
    app.lacks(".origin-photo").await?;
    app.draw(&picture, 0..picture.height(), 0).await?;
    app.until("getComputedStyle(document.querySelector('.origin-photo') ?? document.body).backgroundImage.includes('picture')").await?;
    app.fill("Where was this taken?", "giza\n").await?;
    app.sees("Cleared!").await
}

#[tokio::test]
async fn a_drawing_is_shaded_repaired_kept_across_a_reload_and_printed() -> Result<()> {
    let browser = Browser::open().await?;
    browser.press("Draw a nonogram").await?;
    let blank = Board::from_fn(15, 15, |_| Mark::Unknown);
    for at in [2, 6] {
        let cell = browser.cell(&blank, Spot { row: at, col: at }).await?;
        browser.swipe(cell, cell).await?;
    }
    browser.sees("the 4 shaded cells").await?;
    browser.reload().await?;
    browser.press("Draw a nonogram").await?;
    browser.press("Repair it").await?;
    browser.sees("Fair: it needs no guessing").await?;
    browser.press("Undo").await?;
    browser.press("Repair it").await?;
    browser.press("Done").await?;
    browser.fill("Puzzle name", "<Dots>").await?;
    let drawn: String = browser.read("localStorage.drawing").await?;
    browser.swipe((300.0, 700.0), (300.0, 700.0)).await?;
    browser.lacks("dialog").await?;
    browser.press("Done").await?;
    assert_eq!(browser.read::<String>("localStorage.drawing").await?, drawn, "a tap that closes a sheet draws nothing");
    browser.press("Save").await?;

    let page = browser.folder.path().join("dots.html");
    browser.picker.offer(vec![page.clone()]);
    browser.press("Print or export").await?;
    browser.press("Page to print").await?;
    browser.sees("Saved.").await?;
    assert!(std::fs::read_to_string(page)?.contains("&lt;Dots&gt;"));
    Ok(())
}
