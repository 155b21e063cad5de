use anyhow::Result;
use jogak_nonogram::{Board, Spot};

use crate::rig::{Browser, process::eventually, start_relay, write_nonogram, write_photo};

const NAMES: [&str; 3] = ["민아", "Bo", "이모"];

#[tokio::test(flavor = "multi_thread")]
async fn three_touch_guests_finish_each_game_on_one_board_while_one_drops_holding_a_piece() -> Result<()> {
    let (app, steps) = (Browser::open().await?, Board::from_rows(&["#....", "##...", "###..", "####.", "#####"])?);
    let (photo, file) = (app.folder.path().join("trip.jpg"), app.folder.path().join("stairs.non"));
    let relay = start_relay(&app.folder.path().join("relay"), None)?;
    write_photo(&photo)?;
    write_nonogram(&file, &steps)?;
    app.set_relay(relay.address()).await?;
    app.picker.offer(vec![file]);
    app.press("Open a puzzle file").await?;
    app.sees("Added 1 puzzle").await?;
    app.close_sheet().await?;
    app.picker.offer(vec![photo]);
    app.press("Make a puzzle from a photo").await?;
    app.fill("Where was it taken?", "Busan").await?;
    for button in ["Make the puzzle", "Play together", "One board for all", "Invite from afar"] {
        app.press(button).await?;
    }
    let (near, far) = (app.room_url().await?, app.copyable(".link-to-send").await?);
    app.close_sheet().await?;
    let guests @ [mina, bo, aunt] =
        &[Browser::guest(&near).await?, Browser::guest(&near).await?, Browser::guest(&far).await?];
    for (guest, name) in guests.iter().zip(NAMES) {
        guest.fill("Your name", &format!("{name}\n")).await?;
        app.sees(name).await?;
    }
    app.press("Start").await?;
    for guest in guests {
        move_for_all(guest, guests).await?;
    }
    app.has(".joint-frame .live-piece").await?;

    // Bo's phone freezes with the very piece that is needed next, and its connection stays open.
    let (_, from, to) = bo.next_move().await?;
    bo.land(0, from).await?;
    eventually(async || {
        bo.slide(&[(0, to)]).await?;
        anyhow::ensure!(mina.read::<bool>("!!document.querySelector('.held')").await?, "the hold is not shown");
        Ok(())
    })
    .await?;
    bo.devtools("Emulation.setScriptExecutionDisabled", serde_json::json!({ "value": true })).await?;
    // With its clock stopped a page has no heartbeat, and only the move itself can bring it to the screen.
    aunt.read::<bool>("!!(performance.now = (now => () => now)(performance.now()))").await?;
    mina.lacks(".held").await?;
    move_for_all(mina, &guests[2..]).await?;
    aunt.read::<bool>("delete performance.now").await?;
    bo.devtools("Emulation.setScriptExecutionDisabled", serde_json::json!({ "value": false })).await?;
    bo.devtools("Input.dispatchTouchEvent", serde_json::json!({ "type": "touchCancel", "touchPoints": [] })).await?;
    bo.reload().await?;
    for guest in guests.iter().cycle() {
        if move_for_all(guest, guests).await? {
            break;
        }
    }
    for guest in guests {
        guest.fill("Where was this taken?", "busan\n").await?;
    }
    app.step_to(".parts").await?;
    assert_eq!(aunt.texts(".points").await?.len(), 0);
    assert_eq!(app.texts(".parts .name").await?, NAMES);

    for button in ["Add a puzzle", "stairs", "Next round"] {
        app.press(button).await?;
    }
    aunt.press("Hint (10)").await?;
    mina.sees("이모 took a hint").await?;
    mina.sees("Hint (9)").await?;
    mina.has(".hint-button small[hidden]").await?;
    assert_eq!(app.read::<String>("document.querySelector('.watched-clues').textContent").await?, "1234554321");
    aunt.has(".explanation").await?;
    app.has(".joint-frame .pixels path[d^='M']").await?;
    let hinted = app.pixels(".joint-frame").await?;
    for (row, guest) in (0..5).filter(|&row| !hinted[Spot { row, col: 0 }].is_filled()).zip(guests.iter().cycle()) {
        guest
            .swipe(guest.cell(&steps, Spot { row, col: 0 }).await?, guest.cell(&steps, Spot { row, col: row }).await?)
            .await?;
    }
    app.step_to(".parts").await?;
    let filled: u32 =
        app.texts(".parts small").await?.iter().flat_map(|did| did.split(' ').nth(1)?.parse::<u32>().ok()).sum();
    assert_eq!(filled, 15);
    app.press("Go to the finale").await?;
    bo.sees("We did it together!").await
}

/// Waits until the others see it, and says whether it made the picture whole.
async fn move_for_all(mover: &Browser, others: &[Browser]) -> Result<bool> {
    let (mut board, (next, from, to)) = (mover.board().await?, mover.next_move().await?);
    board.play(next)?;
    mover.swipe(from, to).await?;
    for guest in others {
        eventually(async || {
            anyhow::ensure!(guest.board().await? == board, "the move has not arrived");
            Ok(())
        })
        .await?;
    }
    Ok(board.is_solved())
}

#[tokio::test]
async fn the_largest_board_is_zoomed_by_touch_on_a_phone_put_away_and_taken_up() -> Result<()> {
    let app = Browser::open().await?;
    app.resize(390, 780).await?;
    app.make_largest_puzzle().await?;
    for button in ["Play together", "One board for all", "playing too"] {
        app.press(button).await?;
    }
    app.fill("Your name", "Dad\n").await?;
    app.sees("1 player").await?;
    app.press("Start").await?;
    let mut board = app.board().await?;
    let (x, y) = app.centre(jogak_swap_puzzle::Cell(210)).await?;
    app.land(0, (x - 20.0, y)).await?;
    app.land(1, (x + 20.0, y)).await?;
    app.slide(&[(0, (x - 60.0, y)), (1, (x + 60.0, y))]).await?;
    app.lift(1, (x + 60.0, y)).await?;
    app.lift(0, (x - 60.0, y)).await?;
    app.until("document.querySelector('.board').getBoundingClientRect().width > 1000").await?;

    let next = jogak_swap_puzzle::Move { grabbed: jogak_swap_puzzle::Cell(210), target: jogak_swap_puzzle::Cell(231) };
    app.swipe(app.centre(next.grabbed).await?, app.centre(next.target).await?).await?;
    app.counts_moves(1).await?;
    board.play(next)?;
    assert_eq!(app.board().await?, board);
    for button in ["Back", "Put the board away"] {
        app.press(button).await?;
    }
    app.sees("Press again").await?;
    // Left alone, the confirmation lapses.
    for button in ["Put the board away", "Press again", "Go on together"] {
        app.press(button).await?;
    }
    let guest = Browser::guest(&app.room_url().await?).await?;
    guest.fill("Your name", "Kid\n").await?;
    app.sees("Going on with your board").await?;
    app.press("Start").await?;
    assert_eq!(guest.board().await?, board);

    // After a second round the room stays open at its finale, and the guest stays in it.
    for button in ["Host controls", "Add a puzzle", "Golden bridge", "Put the board away", "Press again"] {
        app.press(button).await?;
    }
    app.until("document.querySelectorAll('.live-piece').length === 9").await?;
    app.press("Put the board away").await?;
    app.press("Press again").await?;
    guest.has(".finale").await?;
    for button in ["Home", "Go on together", "Start"] {
        app.press(button).await?;
    }
    assert_eq!(guest.board().await?, board);
    Ok(())
}
