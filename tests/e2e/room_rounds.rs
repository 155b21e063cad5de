//! Each kind of puzzle, played in a room to its result with no reload.

use anyhow::Result;

use crate::rig::{Browser, heart, write_pyramid};

#[tokio::test]
async fn a_puzzle_that_is_made_from_the_choice_of_rounds_goes_straight_to_the_room() -> Result<()> {
    let app = Browser::open().await?;
    let photo = app.folder.path().join("trip.jpg");
    crate::rig::write_photo(&photo)?;
    app.picker.offer(vec![photo]);
    app.press("Play together").await?;
    app.has(".title-bar").await?;
    for button in ["Make a puzzle from a photo", "Make the puzzle"] {
        app.press(button).await?;
    }
    app.has(".qr").await
}

#[tokio::test]
async fn a_guest_and_the_host_play_each_kind_of_puzzle_to_its_result() -> Result<()> {
    let host = Browser::open().await?;
    let photo = host.folder.path().join("pyramid.png");
    write_pyramid(&photo)?;
    host.picker.offer(vec![photo]);
    host.press("Make a puzzle from a photo").await?;
    let pyramid = host.choose_small_nonogram().await?;
    host.fill("Where was it taken?", "Giza").await?;
    host.press("Make the puzzle").await?;
    host.press("Play together").await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Bo\n").await?;
    host.press("playing too").await?;
    host.fill("Your name", "Dad\n").await?;
    host.sees("2 players").await?;

    host.press("Start").await?;
    for player in [&guest, &host] {
        player.draw(&pyramid, 0..pyramid.height(), 0).await?;
        player.has(".origin-photo").await?;
        player.fill("Where was this taken?", "giza\n").await?;
        player.sees("Giza").await?;
    }

    next_round(&host, &["First steps", "No. 3"]).await?;
    let flag = jogak_nonogram::Board::from_rows(&["#####", "#####", "#####", "#....", "#...."])?;
    guest.draw(&flag, 0..5, 0).await?;
    guest.sees("Cleared!").await?;
    guest.sees("Flag").await?;
    host.draw(&flag, 0..5, 0).await?;

    next_round(&host, &["A busy bee"]).await?;
    guest.solve_by_touch(0).await?;
    guest.sees("Cleared!").await?;
    host.solve_by_touch(0).await?;
    assert!(guest.standings().await?.iter().all(|(_, points)| *points > 1_200));
    Ok(())
}

#[tokio::test]
async fn a_guest_who_was_offline_as_the_next_round_began_comes_back_to_it() -> Result<()> {
    let host = Browser::open().await?;
    host.press("Play together").await?;
    host.press("A busy bee").await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Bo\n").await?;
    host.press("Start").await?;
    guest.move_by_touch(0).await?;
    guest.set_offline(true).await?;
    host.sees("away").await?;
    host.control(&["Call time now", "Press again"]).await?;
    next_round(&host, &["First steps", "How to play"]).await?;
    host.press("Start without waiting").await?;
    host.has(".race-head [role=timer]:not(:empty)").await?;

    guest.set_offline(false).await?;
    guest.draw(&heart()?, 0..5, 0).await?;
    guest.has(".reveal").await?;
    assert!(host.standings().await?[0].1 > 400);
    Ok(())
}

#[tokio::test]
async fn a_picture_that_failed_is_fetched_again_and_a_silent_room_is_given_up() -> Result<()> {
    let host = Browser::open().await?;
    host.press("Play together").await?;
    host.press("Golden bridge").await?;
    host.control(&["Lock the room"]).await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.sees("The room is locked").await?;
    host.control(&["Lock the room"]).await?;
    guest.lacks(".notice").await?;
    guest.fill("Your name", "Bo\n").await?;

    let block =
        async |urls: &[&str]| guest.devtools("Network.setBlockedURLs", serde_json::json!({ "urls": urls })).await;
    guest.devtools("Network.enable", serde_json::json!({})).await?;
    block(&["*/picture/*"]).await?;
    host.press("Start").await?;
    guest.until("document.querySelector('[hidden] > img')?.complete").await?;
    block(&[]).await?;
    guest.board().await?;

    guest.set_offline(true).await?;
    guest.sees("Keep playing").await?;
    let box_of = |selector: &str| format!("document.querySelector('{selector}').getBoundingClientRect()");
    guest.until(&format!("{}.top >= {}.bottom", box_of(".race-strip"), box_of(".toolbar"))).await?;
    host.control(&["Close the room", "Press again"]).await?;
    guest.set_offline(false).await?;
    for (seconds, words) in [(20, "No answer"), (100, "The room cannot be found")] {
        guest
            .until(&format!(
                "performance.now = (real => () => real() + {seconds}e3)(performance.now.bind(performance))"
            ))
            .await?;
        guest.sees(words).await?;
    }
    guest.lacks(".board").await
}

async fn next_round(host: &Browser, way_to_puzzle: &[&str]) -> Result<()> {
    host.step_to(".points").await?;
    for button in [&["Add a puzzle"], way_to_puzzle, &["Next round"]].concat() {
        host.press(button).await?;
    }
    Ok(())
}
