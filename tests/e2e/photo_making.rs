use anyhow::Result;

use crate::rig::{Browser, Style, write_photo};

#[tokio::test]
async fn a_puzzle_that_is_ready_after_its_form_was_left_only_joins_the_shelf() -> Result<()> {
    let browser = form_with_a_photo().await?;
    browser.hold_calls().await?;
    browser.press("Make the puzzle").await?;
    browser.press("Back").await?;
    browser.release_calls().await?;
    browser.sees("Your puzzles").await?;
    browser.lacks(".handover").await
}

#[tokio::test]
async fn leaving_the_handover_just_after_start_stays_at_home() -> Result<()> {
    let browser = form_with_a_photo().await?;
    browser.press("Make the puzzle").await?;
    browser.has(".handover").await?;
    browser.until("(window.errors = [], console.error = error => errors.push(String(error)))").await?;
    browser.press("Device owner").await?;
    browser.hold_calls().await?;
    browser.press("Start").await?;
    browser.press("Home").await?;
    browser.release_calls().await?;
    browser.rest(1_000).await;
    browser.sees("Your puzzles").await?;
    assert_eq!(browser.read::<String>("errors.join()").await?, "");
    Ok(())
}

#[tokio::test]
async fn an_edited_puzzle_does_not_grow_into_a_set() -> Result<()> {
    let browser = form_with_a_photo().await?;
    for button in ["Make the puzzle", "Home", "More about Puzzle 1", "Edit (shows the answer)"] {
        browser.press(button).await?;
    }
    browser.sees("Players must name it").await?;
    browser.picker.offer(vec![browser.folder.path().join("trip.jpg"); 2]);
    browser.press("Change photo").await?;
    browser.sees("This photo has no GPS").await?;
    browser.lacks(".round-tabs").await
}

#[tokio::test]
async fn a_tap_picks_the_subject_and_a_pinch_does_not() -> Result<()> {
    let browser = form_with_a_photo().await?;
    browser.press("Nonogram").await?;
    browser.has(".sketch .preview").await?;
    let centre = "(b => [b.x + b.width / 2, b.y + b.height / 2])";
    let (x, y): (f64, f64) =
        browser.read(&format!("{centre}(document.querySelector('.preview').getBoundingClientRect())")).await?;
    browser.land(0, (x - 40.0, y)).await?;
    browser.land(1, (x, y)).await?;
    browser.slide(&[(0, (x - 80.0, y)), (1, (x, y))]).await?;
    browser.lift(0, (x - 80.0, y)).await?;
    browser.lift(1, (x, y)).await?;
    browser.frame().await?;
    browser.lacks(".subject-pin").await?;
    browser.swipe((x, y), (x, y)).await?;
    browser.has(".subject-pin").await
}

#[tokio::test]
async fn a_pinch_zooms_the_photo_about_the_fingers() -> Result<()> {
    let browser = form_with_a_photo().await?;
    browser.settle().await?;
    let (left, top, width, height): (f64, f64, f64, f64) = browser
        .read("(b => [b.x, b.y, b.width, b.height])(document.querySelector('.preview').getBoundingClientRect())")
        .await?;
    let (x, y) = (left + width / 4.0, top + height / 4.0);
    browser.land(0, (x, y)).await?;
    browser.land(1, (x + 60.0, y)).await?;
    browser.slide(&[(1, (x + 120.0, y))]).await?;
    let shown =
        "(box => [box.x, box.y, box.width].map(Math.round))(document.querySelector('.preview svg').viewBox.baseVal)";
    browser.until(&format!("String({shown}) === '125,125,500'")).await
}

#[tokio::test]
async fn back_asks_before_it_drops_a_set() -> Result<()> {
    let browser = form_with_a_photo().await?;
    browser.press("Add photos").await?;
    browser.has("[aria-label='Round 2, no place']").await?;
    browser.press("Back").await?;
    browser.press("Keep working").await?;
    browser.has("[aria-label='Round 2, no place']").await?;
    browser.press("Back").await?;
    browser.press("Leave and lose it").await?;
    browser.sees("Photo puzzles").await
}

#[tokio::test]
async fn the_old_photos_answers_do_not_clear_the_new_one() -> Result<()> {
    let browser = form_with_a_photo().await?;
    browser.press("3×3").await?;
    browser.fill("Where was it taken?", "Seoul").await?;
    browser.press("More for this photo").await?;
    browser.fill("Also accept", "서울\n").await?;
    let first: String = browser.read("document.querySelector('.preview image').href.baseVal").await?;
    browser.press("Change photo").await?;
    browser.until(&format!("document.querySelector('.preview image').href.baseVal !== {first:?}")).await?;
    browser.fill("Where was it taken?", "Busan").await?;
    browser.press("Make the puzzle").await?;
    browser.start_as_owner().await?;
    browser.solve(0, &[Style::Drag]).await?;
    browser.fill("Where was this taken?", "서울\n").await?;
    browser.sees("Not there").await
}

async fn form_with_a_photo() -> Result<Browser> {
    let browser = Browser::open().await?;
    let photo = browser.folder.path().join("trip.jpg");
    write_photo(&photo)?;
    browser.picker.offer(vec![photo]);
    browser.press("Make a puzzle from a photo").await?;
    browser.has(".preview").await?;
    Ok(browser)
}
