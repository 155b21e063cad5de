//! Nonograms in colour, by touch.

use anyhow::{Context, Result};
use jogak_nonogram::{Board, Spot, play};
use jogak_puzzle::{builtin, games::Content};

use crate::rig::{Browser, tulip, write_house, write_nonogram};

async fn solve_with_a_hint(player: &Browser, picture: &Board) -> Result<()> {
    player.press("Hint (10)").await?;
    player.has(".explanation .clue-block").await?;
    player.press("Undo").await?;
    player.lacks(".explanation").await?;
    player.solve_in_colour(picture).await?;
    player.has(".origin-photo").await?;
    player.fill("Where was this taken?", "home\n").await
}

#[tokio::test]
async fn a_photo_becomes_a_colour_nonogram_that_is_solved_alone_and_in_a_room() -> Result<()> {
    let host = Browser::open().await?;
    host.press("Who is playing?").await?;
    host.fill("Your name", "Dad\n").await?;
    host.lacks("dialog").await?;
    let photo = host.folder.path().join("house.png");
    write_house(&photo)?;
    host.picker.offer(vec![photo]);
    host.press("Make a puzzle from a photo").await?;
    host.has(".preview").await?;
    host.press("Nonogram").await?;
    host.has(".sketch .pixels.coloured").await?;
    host.until("(document.querySelector('.slider input').focus(), true)").await?;
    host.keys(&"\u{e012}".repeat(18)).await?;
    host.until(
        "(box => Math.max(box.width, box.height) <= 12)(document.querySelector('.sketch .pixels').viewBox.baseVal)",
    )
    .await?;

    host.press("Touch up").await?;
    host.has(".underlay image").await?;
    host.press("Show the photo underneath").await?;
    host.lacks(".underlay image").await?;
    host.press("Done").await?;
    host.fill("Where was it taken?", "Home").await?;
    host.press("More for this photo").await?;
    host.fill("Puzzle name", "Our house").await?;
    let picture = host.pixels(".sketch .sketch-paper").await?;
    assert!((3..=6).contains(&picture.palette().colours().len()), "{:#?}", picture.to_text());
    host.press("Make the puzzle").await?;
    host.has(".handover .chip").await?;
    host.press("Dad").await?;
    host.press("Start").await?;
    solve_with_a_hint(&host, &picture).await?;
    host.sees("Cleared!").await?;

    host.press("Home").await?;
    host.press("Play together").await?;
    host.press("Our house").await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Bo\n").await?;
    host.press("Start").await?;
    guest.paper().await?;
    guest.reload().await?;
    guest.paper().await?;
    solve_with_a_hint(&guest, &picture).await?;
    let standings = guest.standings().await?;
    assert!(matches!(standings[..], [(_, 1_400..)]), "{standings:?}");
    Ok(())
}

#[tokio::test]
async fn the_lesson_leads_through_picking_a_colour_and_patterns_are_kept() -> Result<()> {
    let (browser, tulip) = (Browser::open().await?, tulip()?);
    browser.press(&builtin::packs()[1].title.en).await?;
    browser.press("How to play in colour").await?;
    let stroke = async |from: (usize, usize), to: (usize, usize)| {
        let [from, to] = [from, to].map(|(row, col)| Spot { row, col });
        browser.swipe(browser.cell(&tulip, from).await?, browser.cell(&tulip, to).await?).await
    };
    stroke((1, 0), (1, 4)).await?;
    browser.sees("need a gap").await?;
    for col in [0, 2, 4] {
        stroke((0, col), (0, col)).await?;
    }
    browser.sees("This row is green").await?;
    let number = (browser.paper().await?.0 - 15.0, browser.cell(&tulip, Spot { row: 3, col: 0 }).await?.1);
    browser.swipe(number, number).await?;
    browser.has(".swatch[aria-label=green][aria-pressed=true]").await?;

    browser.lacks(".swatch [stroke]").await?;
    browser.press("Patterns").await?;
    browser.has(".swatch [stroke]").await?;
    browser.catch_up().await?;
    browser.reload().await?;
    browser.has(".swatch [stroke]").await
}

#[tokio::test]
async fn a_crossing_hint_names_what_is_ruled_out() -> Result<()> {
    let browser = Browser::open().await?;
    browser.press("Who is playing?").await?;
    browser.fill("Your name", "Dad\n").await?;
    browser.lacks("dialog").await?;
    let file = browser.folder.path().join("pair.non");
    write_nonogram(&file, &Board::from_rows(&["colours #ffffff #d62828 #2456b8", "a.", ".b"])?)?;
    browser.picker.offer(vec![file]);
    browser.press("Open a puzzle file").await?;
    browser.play_opened().await?;
    browser.press("Hint (10)").await?;
    browser.sees("the rows that cross it rule out red").await?;
    browser.has(".explanation .struck").await
}

#[tokio::test]
async fn a_black_and_white_picture_that_is_found_by_the_filter_blooms_at_the_end() -> Result<()> {
    let blooms = |puzzle: &&jogak_puzzle::Puzzle| {
        matches!(&puzzle.content, Content::Nonogram(play::Content { bloom: Some(_), .. }))
    };
    let puzzle = builtin::packs().iter().flat_map(|pack| &pack.puzzles).find(blooms).context("none blooms")?;
    let (browser, card) = (Browser::open().await?, format!("[data-puzzle={}]", puzzle.id.0));
    browser.press("Find by size").await?;
    browser.press("Black and white").await?;
    browser.has(".found .card").await?;
    browser.press("Show more").await?;
    browser.until(&format!("(card => card && (card.click(), true))(document.querySelector('{card}'))")).await?;
    browser.paper().await?;
    browser.lacks(".bloom").await?;
    for button in ["Pause", "Give up", "Press again"] {
        browser.press(button).await?;
    }
    browser.has(".bloom .coloured").await?;
    browser.press("Home").await?;
    browser.has(".found .card").await?;
    browser.press("Show all packs").await?;
    browser.has(".pack").await
}
