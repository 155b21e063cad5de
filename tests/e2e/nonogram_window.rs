use anyhow::Result;
use jogak_nonogram::{Board, Spot};

use crate::rig::{Window, write_nonogram};

#[tokio::test]
async fn an_opened_puzzle_is_won_with_a_mistake_hint_and_a_line_hint() -> Result<()> {
    let home = tempfile::tempdir()?;
    let picture = Board::from_rows(&["######", "#....#", "#.##.#", "#....#", "######", ".#..#."])?;
    let file = home.path().join("television.non");
    write_nonogram(&file, &picture)?;
    let app = Window::launch(home.path()).await?;
    app.press("Open a puzzle file").await?;
    app.pick(&file).await?;
    app.sees("Fair: line logic alone solves it").await?;
    app.play_opened().await?;

    app.mouse(&[app.cell(&picture, Spot { row: 1, col: 2 }).await?]).await?;
    app.counts_moves(1).await?;
    app.press("Hint (10)").await?;
    app.fill("Your name", "Mina\n").await?;
    app.sees("Row 2, column 3 was a mistake").await?;
    app.press("Hint (9)").await?;
    app.sees("Row 1 (6): the blocks fit in only one way").await?;
    app.sees("Hint (8)").await?;
    app.shot("window-hint").await?;

    app.draw(&picture, 1..6, 1).await?;
    app.sees("Cleared!").await?;
    app.sees("2 used").await?;
    app.shot("window-nonogram-result").await
}

#[tokio::test]
async fn a_killed_app_comes_back_with_its_board_its_undo_history_and_no_hints() -> Result<()> {
    const CELLS: &str = "document.querySelector('canvas.cells').toDataURL()";
    let home = tempfile::tempdir()?;
    let app = Window::launch(home.path()).await?;
    app.press("Who is playing?").await?;
    app.fill("Your name", "민아\n").await?;
    app.lacks("dialog").await?;
    app.sees("민아").await?;
    let file = home.path().join("stairs.non");
    let stairs: Vec<String> = (0..24).map(|row| "#".repeat(20 - row / 2) + &".".repeat(row / 2)).collect();
    write_nonogram(&file, &Board::from_rows(&stairs)?)?;
    app.press("Open a puzzle file").await?;
    app.pick(&file).await?;
    app.play_opened().await?;
    for left in (1..=10).rev() {
        app.press(&format!("Hint ({left})")).await?;
    }
    app.sees("Hint (0)").await?;
    app.has(".explanation").await?;
    app.catch_up().await?;
    let before: String = app.read(CELLS).await?;
    app.kill();

    let app = Window::launch(home.path()).await?;
    app.sees("Hint (0)").await?;
    app.has(".hint-button:disabled").await?;
    app.until(&format!("{CELLS} === '{before}'")).await?;
    app.press("Undo").await?;
    app.until(&format!("{CELLS} !== '{before}'")).await?;
    app.has(".hint-button:disabled").await
}
