//! Both games from Home to the result with no pointer at all, and what a screen reader is told on the way.

use anyhow::{Context, Result};
use jogak_nonogram::Mark;
use jogak_swap_puzzle::{Cell, Grid};

use crate::rig::{Browser, Page, heart};

const ENTER: &str = "\u{e007}";
const LEFT: &str = "\u{e012}";
const UP: &str = "\u{e013}";
const RIGHT: &str = "\u{e014}";
const DOWN: &str = "\u{e015}";

#[tokio::test]
async fn a_photo_puzzle_is_cleared_by_keyboard_alone() -> Result<()> {
    let page = Browser::open().await?;
    page.tab_and_enter("Golden bridge").await?;
    let (grid, mut cursor, mut moves) = (page.board().await?.grid(), Cell(0), 0);
    page.keys(LEFT).await?;
    says(&page, "Row 1, column 1").await?;
    while let Some(next) = page.board().await?.homeward_move() {
        page.keys(&(arrows(grid, cursor, next.grabbed) + ENTER)).await?;
        says(&page, "picked up").await?;
        page.keys(&(arrows(grid, next.grabbed, next.target) + ENTER)).await?;
        (cursor, moves) = (next.target, moves + 1);
        page.counts_moves(moves).await?;
        page.until("/Moved|Joined|is whole/.test(document.querySelector('.table > .spoken').textContent)").await?;
    }
    page.tab_and_enter("Budapest").await?;
    page.sees("Not there").await?;
    page.tab_and_enter("Cincinnati").await?;
    page.until("document.activeElement.textContent.includes('Cleared!')").await?;
    page.tab_and_enter("Next puzzle").await?;
    page.counts_moves(0).await
}

#[tokio::test]
async fn a_nonogram_is_solved_by_keyboard_alone() -> Result<()> {
    let page = Browser::open().await?;
    page.tab_and_enter("First steps").await?;
    page.tab_and_enter("How to play").await?;
    page.paper().await?;
    page.keys(LEFT).await?;
    says(&page, "Row 1, clue 1").await?;
    says(&page, "Column 1, clue 2").await?;
    let heart = heart()?;
    let last = heart.spots().filter(|&spot| heart[spot] == Mark::BLACK).last().context("a filled cell")?;
    for spot in heart.spots().take_while(|&spot| spot <= last) {
        let fill = if heart[spot] == Mark::BLACK { "f" } else { "" };
        let onwards = if spot.col == 4 { DOWN.to_owned() + &LEFT.repeat(4) } else { RIGHT.into() };
        page.keys(&format!("{fill}{onwards}")).await?;
    }
    page.until("document.activeElement.textContent.includes('Cleared!')").await?;
    page.sees("Heart").await
}

async fn says(page: &Page, words: &str) -> Result<()> {
    page.until(&format!("document.querySelector('.table > .spoken[role=status]').textContent.includes('{words}')"))
        .await
}

fn arrows(grid: Grid, from: Cell, to: Cell) -> String {
    let step = grid.step(from, to);
    let run = |by: i16, back: &str, on: &str| if by < 0 { back } else { on }.repeat(by.unsigned_abs().into());
    run(step.right, LEFT, RIGHT) + &run(step.down, UP, DOWN)
}
