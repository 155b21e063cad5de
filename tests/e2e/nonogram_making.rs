use anyhow::Result;
use jogak_nonogram::{Board, Mark, Spot, play};
use jogak_puzzle::{builtin, games::Content};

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
    let [base, sky] = [(7, 6), (1, 1)].map(|(row, col)| picture[Spot { row, col }] == Mark::Filled);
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

#[tokio::test]
async fn the_days_result_is_copied_without_its_subject() -> Result<()> {
    let browser = Browser::open().await?;
    browser.sees("Today").await?;
    // Noon on 1 March 2027, wherever the machine is.
    let day = 20_878;
    browser
        .until("(Date.prototype.getTime = () => 20878.5 * 864e5, Date.prototype.getTimezoneOffset = () => 0)")
        .await?;
    browser.press("Today").await?;
    let daily = builtin::daily(day);
    let Content::Nonogram(play::Content { solution: Some(picture), .. }) = &daily.content else {
        panic!("no nonogram")
    };
    browser.draw(picture, 0..picture.height(), 0).await?;
    browser.sees(&builtin::cleared_title(daily).en).await?;
    browser.until("(addEventListener('copy', () => { window.copied = String(getSelection()) }), true)").await?;
    browser.press("Copy").await?;
    browser.sees("Copied").await?;
    let copied: String = browser.read("window.copied").await?;
    assert!(
        copied.starts_with("Jogak 2027-03-01 (") && !copied.contains(&builtin::cleared_title(daily).en),
        "{copied}"
    );
    Ok(())
}

async fn form_with_a_pyramid() -> Result<(Browser, Board)> {
    let browser = Browser::open().await?;
    let photo = browser.folder.path().join("pyramid.png");
    write_pyramid(&photo)?;
    browser.picker.offer(vec![photo]);
    browser.press("Make a puzzle from a photo").await?;
    let picture = browser.choose_small_nonogram().await?;
    Ok((browser, picture))
}

#[tokio::test]
async fn a_touch_up_is_not_lost_to_back_or_to_a_tap_on_the_photo() -> Result<()> {
    let (browser, picture) = form_with_a_pyramid().await?;
    let corner = Spot { row: 7, col: 6 };
    browser.press("Touch up").await?;
    browser.mouse(&[browser.cell(&picture, corner).await?]).await?;
    browser.has("[aria-label=Undo]:enabled").await?;
    for button in ["Back", "Keep working", "Done"] {
        browser.press(button).await?;
    }
    browser.sees("Start again from the photo").await?;
    browser.lacks(".preview").await?;
    assert_ne!(browser.pixels(".sketch-paper").await?[corner], picture[corner]);
    Ok(())
}

#[tokio::test]
async fn rotating_and_at_once_making_saves_the_rotated_grid() -> Result<()> {
    let (browser, _) = form_with_a_pyramid().await?;
    browser.hold_calls().await?;
    browser.press("Rotate").await?;
    browser.press("Make the puzzle").await?;
    browser.release_calls().await?;
    browser.sees("Nonogram 9×12").await
}

#[tokio::test]
async fn shrinking_a_drawing_asks_before_it_cuts() -> Result<()> {
    let browser = Browser::open().await?;
    browser.press("Draw a nonogram").await?;
    browser
        .mouse(&[browser.cell(&Board::from_fn(15, 15, |_| Mark::Unknown), Spot { row: 14, col: 14 }).await?])
        .await?;
    browser.sees("Fair: it needs no guessing").await?;
    browser.press("Size").await?;
    browser.press("Fewer").await?;
    browser.sees("1 drawn cell does not fit").await?;
    browser.press("Close").await?;
    assert!(browser.read::<String>("localStorage.drawing").await?.contains('#'));
    Ok(())
}
