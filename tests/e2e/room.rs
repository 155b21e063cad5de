use anyhow::{Context, Result};
use jogak_nonogram::{Board, Spot};

use crate::rig::{Browser, Page, Style, Window, write_nonogram, write_photo};

const NAMES: [&str; 3] = ["민아", "<i>Bo</i>", "Cy"];

#[tokio::test]
async fn the_app_hosts_three_touch_guests_through_a_round_of_each_game() -> Result<()> {
    let home = tempfile::tempdir()?;
    let (photo, file) = (home.path().join("trip.jpg"), home.path().join("stairs.non"));
    let steps = Board::from_rows(&["#....", "##...", "###..", "####.", "#####"])?;
    write_photo(&photo)?;
    write_nonogram(&file, &steps)?;
    let app = Window::launch(home.path()).await?;
    app.press("Open a puzzle file").await?;
    app.pick(&file).await?;
    app.sees("Added 1 puzzle").await?;
    app.press("Close").await?;
    app.press("Make a puzzle from a photo").await?;
    app.pick(&photo).await?;
    app.has(".preview").await?;
    app.press("3×3").await?;
    app.fill("Where was it taken?", "Busan").await?;
    app.press("Make the puzzle").await?;
    app.press("Play together").await?;

    let url = app.room_url().await?;
    let typed = url.split_once('#').context("a token")?.0;
    let guests @ [mina, bo, cy] =
        &[Browser::guest(&url).await?, Browser::guest(&url).await?, Browser::guest(typed).await?];
    cy.fill("Code", &format!("{}\n", app.texts(".code").await?[0])).await?;
    for (guest, name) in guests.iter().zip(NAMES) {
        assert!(!guest.read::<bool>("isSecureContext").await?);
        guest.fill("Your name", &format!("{name}\n")).await?;
        app.sees(name).await?;
    }
    app.shot("window-lobby").await?;
    app.press("Start").await?;

    let shuffle = mina.board().await?;
    assert_eq!([bo.board().await?, cy.board().await?], [shuffle.clone(), shuffle]);
    let (made, left_as) = (bo.move_by_touch(0).await?, bo.board().await?);
    bo.reload().await?;
    assert_eq!(bo.board().await?, left_as);
    cy.set_offline(true).await?;
    cy.sees("Reconnecting").await?;
    let moves = cy.solve_by_touch(0).await?;
    cy.sees("Handing it in").await?;
    cy.shot("guest-offline").await?;
    mina.solve_by_touch(0).await?;
    name_the_place(mina).await?;
    app.sees("away").await?;
    app.until("!document.body.innerText.includes('Busan') && !document.querySelector('img[src*=picture]')").await?;
    app.shot("window-race").await?;
    bo.solve_by_touch(made).await?;
    name_the_place(bo).await?;
    cy.set_offline(false).await?;
    name_the_place(cy).await?;
    app.sees("Busan").await?;
    assert_eq!(names(&app).await?, NAMES);

    app.press("Add a puzzle").await?;
    app.press("stairs").await?;
    app.press("Next round").await?;
    draw(bo, &steps).await?;
    bo.sees("Cleared!").await?;
    cy.press("Hint (10)").await?;
    cy.sees("Hint (9)").await?;
    cy.press("Undo").await?;
    draw(cy, &steps).await?;
    cy.sees("Cleared!").await?;
    app.control(&["Call time now", "Press again"]).await?;
    for screen in [&*app, mina] {
        assert_eq!(names(screen).await?, [NAMES[1], NAMES[2], NAMES[0]]);
    }
    app.press("Go to the finale").await?;
    app.step_to(".awards").await?;
    app.shot("window-finale").await?;
    let keepsake = home.path().join("evening.jpg");
    app.press("Keepsake").await?;
    app.press("Save the picture").await?;
    app.pick(&keepsake).await?;
    app.sees("is saved").await?;
    let saved = std::fs::read(keepsake)?;
    let is_metadata = |part: &[u8]| matches!(part, [0xFF, 0xE1..=0xEF | 0xFE, ..]);
    assert!(!jogak_photo::jpeg_parts(&saved).any(is_metadata));
    assert_eq!(image::load_from_memory(&saved)?.width(), 1_800);
    app.close_sheet().await?;

    app.press("Close the room").await?;
    app.press("Press again").await?;
    mina.sees("The room has closed").await?;
    app.press("More about Puzzle 2").await?;
    app.sees(NAMES[2]).await?;
    assert_eq!(app.texts(".standings .who strong").await?[..3], NAMES);
    assert!(app.texts(".standings .who .note").await?[2].contains(&format!("{moves} move")));
    Ok(())
}

#[tokio::test]
async fn the_host_plays_along_and_removes_a_guest() -> Result<()> {
    let host = Browser::open().await?;
    host.press("Play together").await?;
    host.press("Golden bridge").await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Stranger\n").await?;
    host.sees("1 player").await?;
    host.press("playing too").await?;
    host.fill("Your name", "stranger\n").await?;
    host.sees("A guest has your name").await?;
    host.fill("Your name", "Dad\n").await?;
    host.sees("2 players").await?;
    for button in ["Host controls", "Remove Stranger", "Remove from the room"] {
        host.press(button).await?;
    }
    guest.sees("has removed you").await?;
    host.close_sheet().await?;
    host.sees("1 player").await?;
    host.press("Start").await?;
    host.press("Hint (3)").await?;
    let made = host.move_by_touch(0).await?;
    host.press("Back").await?;
    host.has("[data-moves='1']").await?;
    host.reload().await?;
    host.sees("Hint (2)").await?;
    host.solve(made, &[Style::Drag]).await?;
    host.press("Give up").await?;
    host.press("Press again").await?;
    host.sees("+ place 0").await
}

async fn names(screen: &Page) -> Result<Vec<String>> {
    Ok(screen.standings().await?.into_iter().map(|(name, _)| name).collect())
}

async fn name_the_place(guest: &Browser) -> Result<()> {
    guest.fill("Where was this taken?", "busan\n").await?;
    guest.has(".result.cleared, .reveal").await
}

/// One stroke a row, by touch.
async fn draw(guest: &Browser, steps: &Board) -> Result<()> {
    for row in 0..steps.height() {
        guest
            .swipe(guest.cell(steps, Spot { row, col: 0 }).await?, guest.cell(steps, Spot { row, col: row }).await?)
            .await?;
        guest.counts_moves(row as u32 + 1).await?;
    }
    Ok(())
}
