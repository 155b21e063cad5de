use anyhow::Result;

use crate::rig::{Browser, Style, write_photo};

#[tokio::test]
async fn a_double_tap_buys_one_hint_confirms_nothing_and_counts_one_guess() -> Result<()> {
    let browser = Browser::open().await?;
    let photo = browser.folder.path().join("photo.png");
    write_photo(&photo)?;
    browser.picker.offer(vec![photo]);
    browser.press("Make a puzzle from a photo").await?;
    browser.fill("Where was it taken?", "Busan").await?;
    browser.press("Make the puzzle").await?;
    browser.has(".handover").await?;
    browser.press("Device owner").await?;
    browser.rest(700).await;
    browser.double_tap("Start").await?;
    browser.board().await?;
    browser.sees("−50 points").await?;
    browser.double_tap("Hint (3)").await?;
    browser.catch_up().await?;
    browser.sees("Hint (2)").await?;
    browser.lacks(".selection path[d^='M']").await?;

    let made = browser.move_by_touch(0).await?;
    let made = browser.move_by_touch(made).await?;
    browser.double_tap("Undo").await?;
    browser.has("[aria-label=Undo]:disabled").await?;

    browser.solve(made, &[Style::Drag]).await?;
    browser.fill("Where was this taken?", "Oslo").await?;
    browser.double_tap("Answer").await?;
    browser.sees("Not there").await?;
    browser.fill("Where was this taken?", "Lima\n\n").await?;
    browser.double_tap("Give up").await?;
    browser.catch_up().await?;
    browser.press("Really give up").await?;
    browser.sees("2 wrong").await
}

#[tokio::test]
async fn a_double_tap_buys_one_nonogram_hint() -> Result<()> {
    let browser = Browser::open().await?;
    for button in ["First steps", "How to play", "Hint (10)"] {
        browser.press(button).await?;
    }
    browser.fill("Your name", "Mina\n").await?;
    browser.sees("Hint (9)").await?;
    browser.catch_up().await?;
    browser.double_tap("Hint (9)").await?;
    browser.catch_up().await?;
    browser.sees("Hint (8)").await
}

#[tokio::test]
async fn a_count_of_the_hints_that_comes_late_gives_none_back() -> Result<()> {
    const LATE_TEN: &str = "if (reply.Ok === 10) await new Promise(done => { window.letTenCome = done });";
    let browser = Browser::open().await?;
    browser.press("Who is playing?").await?;
    browser.fill("Your name", "Mina\n").await?;
    browser.lacks("dialog").await?;
    browser.press("First steps").await?;
    browser.rewrite_replies(LATE_TEN).await?;
    browser.press("How to play").await?;
    browser.until("window.letTenCome").await?;
    browser.read::<()>("document.querySelector('.hint-button').click()").await?;
    browser.has(".explanation").await?;
    browser.catch_up().await?;
    browser.until("(letTenCome(), !callsUnderWay.size)").await?;
    browser.frame().await?;
    browser.sees("Hint (9)").await
}

#[tokio::test]
async fn impatient_taps_add_one_round_and_start_it_without_a_complaint() -> Result<()> {
    let host = Browser::open().await?;
    host.press("Play together").await?;
    host.has(".card-face").await?;
    host.hold_calls().await?;
    host.press("Golden bridge").await?;
    host.press("Golden bridge").await?;
    host.release_calls().await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Bo\n").await?;
    host.sees("1 player").await?;
    assert!(!host.texts("h1").await?.concat().contains("Round"));

    host.hold_calls().await?;
    host.press("Start").await?;
    host.press("Start").await?;
    host.release_calls().await?;
    guest.board().await?;
    host.has(".race-head [role=timer]:not(:empty)").await?;
    host.lacks(".toast").await
}
