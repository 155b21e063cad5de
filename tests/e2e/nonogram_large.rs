//! Large boards on a phone, and puzzles that line logic does not solve.

use anyhow::Result;
use jogak_nonogram::{Board, Clues, Mark, Spot, play};
use jogak_puzzle::{Label, Puzzle, PuzzleId, games::Content};
use jogak_store::{Additions, Store};

use crate::rig::{Browser, Point, write_nonogram};

async fn open(picture: &Board) -> Result<Browser> {
    let browser = Browser::open().await?;
    browser.resize(360, 640).await?;
    browser.press("Who is playing?").await?;
    browser.fill("Your name", "Dad\n").await?;
    browser.lacks("dialog").await?;
    let file = browser.folder.path().join("puzzle.non");
    write_nonogram(&file, picture)?;
    browser.picker.offer(vec![file]);
    browser.press("Open a puzzle file").await?;
    browser.play_opened().await?;
    browser.paper().await?;
    Ok(browser)
}

#[tokio::test]
async fn the_minimap_moves_the_view_and_the_pad_marks_one_cell() -> Result<()> {
    let frames = |Spot { row, col }| row.min(col).min(39 - row).min(39 - col) / 3 % 2 == 0;
    let browser = open(&Board::from_fn(40, 40, |spot| if frames(spot) { Mark::BLACK } else { Mark::Crossed })).await?;
    browser.lacks(".minimap").await?;
    browser.press("Down").await?;
    for _ in 0..3 {
        browser.press("Zoom in").await?;
    }
    browser.has(".minimap").await?;
    browser.settle().await?;
    let corner: Point = browser
        .read("(r => [r.right - 2, r.bottom - 2])(document.querySelector('.minimap').getBoundingClientRect())")
        .await?;
    browser.swipe(corner, corner).await?;
    browser.until("(([map, frame]) => Math.abs(map.right - frame.right) < 1)([...document.querySelectorAll('.minimap, .minimap > div')].map(it => it.getBoundingClientRect()))").await?;

    browser.press("Right").await?;
    browser.until("/^Blank. Row 3\\d/.test(document.querySelector('.table > .spoken').textContent)").await?;
    browser.press("Fill here").await?;
    browser.counts_moves(1).await?;
    browser.until("document.querySelector('.table > .spoken').textContent.startsWith('Filled')").await?;

    for button in ["Pencil", "Left", "Fill here", "Keep"] {
        browser.press(button).await?;
    }
    browser.catch_up().await?;
    browser.press("Hint (10)").await?;
    browser.has(".explanation").await?;
    browser.until("document.querySelector('.pad').offsetHeight > 0").await
}

#[tokio::test]
async fn being_stuck_leaves_the_pencils_buttons_and_ends_with_starting_over() -> Result<()> {
    let picture = Board::from_rows(&["#..", ".#.", "..#"])?;
    let browser = open(&picture).await?;
    browser.press("Pencil").await?;
    let cell = browser.cell(&picture, Spot { row: 0, col: 0 }).await?;
    browser.swipe(cell, cell).await?;
    browser.counts_moves(1).await?;
    browser.press("Hint (10)").await?;
    browser.sees("No more cells can be determined").await?;
    browser.has(".guess .button:enabled").await?;
    for button in ["Pause", "Start over"] {
        browser.press(button).await?;
    }
    browser.until("!document.body.innerText.includes('No more cells')").await
}

#[tokio::test]
async fn giving_up_promises_no_answer_where_none_is_known() -> Result<()> {
    let content = Content::Nonogram(play::Content::new(Clues::plain(vec![vec![1]; 2], vec![vec![1]; 2])?, None, None));
    let puzzles = vec![Puzzle::new(PuzzleId("undecided".into()), Label::typed("Undecided"), content)];
    let browser = Browser::open_after(|folder| {
        std::fs::create_dir_all(folder)?;
        Ok(Store::open(folder)?.keep(&Additions { puzzles, ..Additions::default() }, None)?)
    })
    .await?;
    for button in ["Undecided", "Pause", "Give up", "Press again"] {
        browser.press(button).await?;
    }
    browser.sees("No solution to this puzzle is known").await
}
