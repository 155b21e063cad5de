use anyhow::Result;
use jogak_swap_puzzle::{Board, Cell};
use serde_json::json;

use crate::rig::{Browser, Point, Style, write_photo};

/// A game in the page, with a move to make, the board that it leads to, and a spot for a palm.
struct Scene {
    browser: Browser,
    from: Point,
    to: Point,
    palm: Point,
    after: Board,
}

impl Scene {
    async fn open() -> Result<Self> {
        let browser = Browser::open().await?;
        browser.press("A busy bee").await?;
        let (next, from, to) = browser.next_move().await?;
        let mut after = browser.board().await?;
        let aside = after.grid().cells().filter(|cell| ![next.grabbed, next.target].contains(cell)).last();
        let palm = browser.centre(aside.unwrap_or(Cell(0))).await?;
        after.play(next)?;
        Ok(Self { browser, from, to, palm, after })
    }

    async fn ends_with_that_move_and_no_ghost(&self) -> Result<()> {
        self.browser.counts_moves(1).await?;
        assert_eq!(self.browser.board().await?, self.after);
        self.browser.lacks(".ghost, .lifted, .landing path[d^='M'], .selection path[d^='M']").await
    }
}

#[tokio::test]
async fn a_palm_mid_drag_changes_nothing() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    browser.land(0, *from).await?;
    browser.slide(&[(0, *to)]).await?;
    browser.has(".landing path[d^='M']").await?;

    browser.land(1, *palm).await?;
    browser.slide(&[(1, *from)]).await?;
    browser.lift(1, *from).await?;
    browser.has(".ghost").await?;
    browser.counts_moves(0).await?;

    browser.lift(0, *to).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn a_release_that_is_wholly_lost_heals_on_the_next_touch() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    browser.lose_next("pointerup").await?;
    browser.lose_next("touchend").await?;
    browser.swipe(*palm, *from).await?;
    browser.has(".ghost").await?;
    browser.counts_moves(0).await?;

    browser.swipe(*from, *to).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn a_ghost_goes_with_the_last_touch() -> Result<()> {
    let Scene { browser, from, to, .. } = &Scene::open().await?;
    browser.lose_next("pointerup").await?;
    browser.land(0, *from).await?;
    browser.slide(&[(0, *to)]).await?;
    browser.has(".ghost").await?;
    browser.lift(0, *to).await?;
    browser.lacks(".ghost").await?;
    browser.counts_moves(0).await
}

#[tokio::test]
async fn a_finger_drags_and_presses_buttons_beside_a_palm_that_slid_as_it_settled() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    let settled = (palm.0 - 18.0, palm.1);
    browser.land(1, *palm).await?;
    browser.slide(&[(1, settled)]).await?;
    browser.rest(1_100).await;
    browser.swipe(*from, *to).await?;
    browser.counts_moves(1).await?;
    browser.tap(0, browser.spot_of("Hint").await?).await?;
    browser.sees("Hint (2)").await?;
    browser.lift(1, settled).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn a_palm_that_lands_just_before_the_finger_does_not_swallow_its_drag() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    browser.land(1, *palm).await?;
    browser.rest(200).await;
    browser.swipe(*from, *to).await?;
    browser.lift(1, *palm).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn a_lost_release_heals_while_a_thumb_stays_down() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    browser.land(1, (4.0, 400.0)).await?;
    browser.lose_next("pointerup").await?;
    browser.swipe(*palm, *from).await?;
    browser.has(".ghost").await?;
    browser.rest(1_100).await;
    browser.swipe(*from, *to).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn a_tap_straight_after_a_flick_is_not_lost() -> Result<()> {
    let Scene { browser, from, to, .. } = &Scene::open().await?;
    let hint = browser.spot_of("Hint").await?;
    browser.flick(*from, *to).await?;
    browser.tap(0, hint).await?;
    browser.sees("Hint (2)").await?;
    browser.counts_moves(1).await
}

#[tokio::test]
async fn a_pen_takes_the_board_from_a_palm() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    browser.land(0, *palm).await?;
    browser.pen("mousePressed", *from).await?;
    browser.lift(0, *palm).await?;
    browser.pen("mouseMoved", *to).await?;
    browser.pen("mouseReleased", *to).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn a_palm_does_not_take_the_board_from_a_pen() -> Result<()> {
    let scene @ Scene { browser, from, to, palm, .. } = &Scene::open().await?;
    browser.pen("mousePressed", *from).await?;
    browser.pen("mouseMoved", *to).await?;
    browser.swipe(*palm, *from).await?;
    browser.pen("mouseReleased", *to).await?;
    scene.ends_with_that_move_and_no_ghost().await
}

#[tokio::test]
async fn the_enter_that_ends_a_korean_syllable_is_no_guess() -> Result<()> {
    let browser = Browser::open().await?;
    let photo = browser.folder.path().join("photo.png");
    write_photo(&photo)?;
    browser.picker.offer(vec![photo]);
    browser.press("Make a puzzle from a photo").await?;
    browser.fill("Where was it taken?", "서울").await?;
    for button in ["3×3", "Make the puzzle"] {
        browser.press(button).await?;
    }
    browser.start_as_owner().await?;
    browser.solve(0, &[Style::Drag]).await?;

    browser.fill("Where was this taken?", "서").await?;
    let enter = json!({ "type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13 });
    browser
        .devtools("Input.imeSetComposition", json!({ "text": "우", "selectionStart": 1, "selectionEnd": 1 }))
        .await?;
    browser.devtools("Input.dispatchKeyEvent", enter.clone()).await?;
    browser.devtools("Input.insertText", json!({ "text": "울" })).await?;
    browser.lacks(".verdict .notice").await?;
    browser.devtools("Input.dispatchKeyEvent", enter).await?;
    browser.sees("Cleared!").await
}
