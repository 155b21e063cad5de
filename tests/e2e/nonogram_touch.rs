use std::collections::HashSet;

use anyhow::Result;
use jogak_nonogram::{Board, Mark, Spot};

use crate::rig::{Browser, Point, heart, write_nonogram};

/// A 40×40 board, and a point in its middle.
async fn large_board() -> Result<(Browser, Point)> {
    let browser = Browser::open().await?;
    let in_disc = |spot: Spot| spot.row.abs_diff(20).pow(2) + spot.col.abs_diff(20).pow(2) < 350;
    let picture = Board::from_fn(40, 40, |spot| if in_disc(spot) { Mark::BLACK } else { Mark::Crossed });
    let file = browser.folder.path().join("disc.non");
    write_nonogram(&file, &picture)?;
    browser.picker.offer(vec![file]);
    browser.press("Open a puzzle file").await?;
    browser.play_opened().await?;

    let middle = browser.cell(&picture, Spot { row: 20, col: 20 }).await?;
    Ok((browser, middle))
}

#[tokio::test]
async fn numbers_stand_in_the_same_places_during_a_pinch_and_after_it() -> Result<()> {
    // Whether each square of 6 pixels holds part of a number.
    const INKED: &str = "(clues => { const { width, height } = clues, inked = new Set();
        clues.getContext('2d').getImageData(0, 0, width, height).data.forEach((value, at) =>
            at % 4 === 3 && value > 100 && inked.add(Math.floor(at / 4 / width / 6) * 1000 + Math.floor(at / 4 % width / 6)));
        return [...inked] })(document.querySelector('canvas.clues'))";
    let (browser, (x, y)) = large_board().await?;
    let fingers = [(0, (x - 90.0, y + 25.0)), (1, (x + 70.0, y + 25.0))];
    browser.land(0, (x - 30.0, y)).await?;
    browser.land(1, (x + 30.0, y)).await?;
    browser.frame().await?;
    browser.slide(&fingers).await?;
    browser.catch_up().await?;
    browser.has("[aria-label='Show the whole board']:enabled").await?;
    let during: HashSet<u32> = browser.read(INKED).await?;
    for (finger, at) in fingers {
        browser.lift(finger, at).await?;
    }
    browser.catch_up().await?;
    let after: HashSet<u32> = browser.read(INKED).await?;
    let (shared, all) = (during.intersection(&after).count(), during.union(&after).count());
    assert!(all > 100 && shared * 10 > all * 7, "{shared} of {all} squares are shared");
    Ok(())
}

#[tokio::test]
async fn cells_painted_stroke_by_stroke_look_as_they_do_when_painted_at_once() -> Result<()> {
    const PIXELS: &str = "(cells => cells.getContext('2d').getImageData(0, 0, cells.width, cells.height).data)\
        (document.querySelector('canvas.cells'))";
    let (browser, (x, y)) = large_board().await?;
    browser.press("Zoom in").await?;
    let strokes = [("Fill", 0.0, (900.0, 0.0)), ("Cross", 30.0, (0.0, -900.0)), ("Fill", 0.0, (70.0, 0.0))];
    for ((tool, down, (across, along)), made) in strokes.into_iter().zip(1..) {
        browser.press(tool).await?;
        browser.land(0, (x, y + down)).await?;
        for share in [0.1, 1.0, 0.5] {
            browser.slide(&[(0, ((x + across * share).min(1170.0), (y + down + along * share).max(10.0)))]).await?;
            browser.frame().await?;
        }
        browser.lift(0, ((x + across * 0.5).min(1170.0), (y + down + along * 0.5).max(10.0))).await?;
        browser.counts_moves(made).await?;
    }
    browser.frame().await?;
    browser.until(&format!("window.piecemeal = {PIXELS}")).await?;
    let differs = format!("{PIXELS}.some((value, at) => at % 4 === 3 && Math.abs(value - piecemeal[at]) > 24)");
    browser.until("document.querySelector('canvas.cells').getContext('2d').reset() ?? true").await?;
    browser.until(&differs).await?;
    browser.until("document.querySelector('canvas.cells').dispatchEvent(new Event('contextrestored'))").await?;
    browser.until(&format!("!{differs}")).await
}

#[tokio::test]
async fn a_pinch_zooms_a_large_board_and_paints_nothing() -> Result<()> {
    let (browser, (x, y)) = large_board().await?;
    browser.has("[aria-label='Show the whole board']:disabled").await?;
    browser.land(0, (x - 30.0, y)).await?;
    browser.land(1, (x + 30.0, y)).await?;
    for reach in [45.0, 70.0, 100.0] {
        browser.slide(&[(0, (x - reach, y)), (1, (x + reach, y))]).await?;
    }
    browser.lift(0, (x - 100.0, y)).await?;
    browser.slide(&[(1, (x + 100.0, y + 80.0))]).await?;
    browser.lift(1, (x + 100.0, y + 80.0)).await?;
    browser.has("[aria-label='Show the whole board']:enabled").await?;

    // A stroke that comes after proves that all of the pinch has been handled.
    browser.land(0, (x, y)).await?;
    browser.slide(&[(0, (x + 170.0, y + 10.0))]).await?;
    browser.has(".run-counter:not(.unused)").await?;
    browser.shot("touch-pinch").await?;
    browser.lift(0, (x + 170.0, y + 10.0)).await?;
    browser.counts_moves(1).await?;
    browser.press("Undo").await?;
    browser.has("[aria-label=Undo]:disabled").await
}

/// Lifts the fingers where they are.
async fn is_zoomed_and_unpainted(browser: &Browser, fingers: &[(u32, Point)]) -> Result<()> {
    for &(finger, at) in fingers {
        browser.lift(finger, at).await?;
    }
    browser.catch_up().await?;
    browser.has("[aria-label='Show the whole board']:enabled").await?;
    browser.counts_moves(0).await
}

#[tokio::test]
async fn a_finger_that_comes_back_to_the_thumb_zooms_on() -> Result<()> {
    let (browser, (x, y)) = large_board().await?;
    let (thumb, finger) = ((0, (x - 70.0, y)), (1, (x + 200.0, y)));
    browser.land(0, (x - 30.0, y)).await?;
    browser.land(1, (x + 30.0, y)).await?;
    browser.slide(&[thumb, (1, (x + 70.0, y))]).await?;
    browser.slide(&[(1, (x - 40.0, y))]).await?;
    browser.lift(1, (x - 40.0, y)).await?;
    browser.has("[aria-label='Show the whole board']:disabled").await?;
    browser.rest(1_100).await;
    browser.land(1, (x + 30.0, y)).await?;
    browser.slide(&[finger]).await?;
    is_zoomed_and_unpainted(&browser, &[finger, thumb]).await
}

#[tokio::test]
async fn a_pinch_with_one_finger_beside_the_board_zooms() -> Result<()> {
    let (browser, _) = large_board().await?;
    let (x, y): Point =
        browser.read("(r => [r.x, r.y + 40])(document.querySelector('.help').getBoundingClientRect())").await?;
    browser.land(0, (x - 150.0, y + 200.0)).await?;
    browser.land(1, (x + 10.0, y)).await?;
    let spread = |by: f64| [(0, (x - 150.0 - by * 3.0, y + 200.0)), (1, (x + 10.0 + by, y))];
    for by in [30.0, 60.0, 90.0] {
        browser.slide(&spread(by)).await?;
        browser.frame().await?;
    }
    is_zoomed_and_unpainted(&browser, &spread(90.0)).await
}

#[tokio::test]
async fn a_finger_draws_and_undoes_beside_a_palm_that_slid_on_the_board_or_off_it() -> Result<()> {
    let (browser, (x, y)) = large_board().await?;
    for (palm, made) in [(x + 200.0, y + 150.0), (1_100.0, 200.0)].into_iter().zip(1..) {
        let settled = (palm.0, palm.1 + 40.0);
        browser.land(1, palm).await?;
        browser.slide(&[(1, settled)]).await?;
        browser.rest(3_100).await;
        browser.swipe((x, y), (x - 100.0, y)).await?;
        browser.counts_moves(made).await?;
        browser.tap(0, browser.spot_of("Undo").await?).await?;
        browser.has("[aria-label=Undo]:disabled").await?;
        browser.lift(1, settled).await?;
    }
    browser.catch_up().await?;
    browser.counts_moves(2).await
}

#[tokio::test]
async fn a_finger_draws_at_once_beside_a_broad_palm_that_lands_before_it_or_after() -> Result<()> {
    let (browser, (x, y)) = large_board().await?;
    let palm = (x + 200.0, y + 150.0);
    for (made, y, is_palm_first) in [(1, y, true), (2, y - 60.0, false)] {
        let mut touches = [(0, (x, y), 20.0), (1, palm, 120.0)];
        touches.rotate_left(is_palm_first.into());
        for (finger, at, width) in touches {
            browser.press_down(finger, at, width).await?;
        }
        browser.slide(&[(0, (x - 100.0, y))]).await?;
        browser.lift(0, (x - 100.0, y)).await?;
        browser.counts_moves(made).await?;
        browser.lift(1, palm).await?;
    }
    browser.catch_up().await?;
    browser.counts_moves(2).await
}

#[tokio::test]
async fn a_tap_straight_after_a_flicked_stroke_is_not_lost() -> Result<()> {
    let (browser, (x, y)) = large_board().await?;
    let home = browser.spot_of("Home").await?;
    browser.flick((x, y), (x - 250.0, y)).await?;
    browser.tap(0, home).await?;
    browser.sees("Your puzzles").await
}

#[tokio::test]
async fn the_lesson_leads_to_the_heart_and_points_out_a_mistake() -> Result<()> {
    let heart = heart()?;
    let browser = Browser::open().await?;
    browser.press("First steps").await?;
    browser.press("How to play").await?;
    browser.sees("drag across all five").await?;
    browser.mouse(&[browser.cell(&heart, Spot { row: 0, col: 0 }).await?]).await?;
    browser.sees("does not belong").await?;
    browser.press("Undo").await?;
    let mut made = 1;
    let steps = [(1, "says 5 too"), (2, "Columns count"), (3, "two blocks"), (0, "One cell to go"), (4, "Cleared!")];
    for (row, then) in steps {
        made = browser.draw(&heart, row..row + 1, made).await?;
        browser.sees(then).await?;
    }
    Ok(())
}
