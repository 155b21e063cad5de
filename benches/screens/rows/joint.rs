//! Twenty players on one 20×20 board, on loopback. One is a real page, and each move of the others is timed from
//! its socket to that page's DOM.

use std::{
    collections::HashMap,
    thread,
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use jogak_puzzle::games::{self, Content};
use jogak_room::{GuestMessage, HostMessage, Stage};
use jogak_session::changes_between;
use jogak_swap_puzzle::{Board, Cell, Move};

use super::{
    puzzles::{self, Kind},
    rig::Browser,
    room::{hear, join, listen_until, say},
    spread,
};

const SOCKETS: u16 = 19;
const MOVES: u32 = 120;
const PACE: Duration = Duration::from_millis(500);
/// Notes when each piece changes its cell.
const WATCH: &str = "(window.seen = [], new MutationObserver(changes => changes.forEach(({ target }) =>
    seen.push([+target.dataset.cell, Date.now()]))).observe(document.querySelector('.board'), { subtree: true, attributeFilter: ['data-cell'] }), true)";

pub async fn measure() -> Result<()> {
    let app = Browser::open().await?;
    app.picker.offer(vec![puzzles::write(app.folder.path(), Kind::Photo(20), 0..1)?]);
    app.press("Open a puzzle file").await?;
    app.sees("Added 1 puzzle").await?;
    for button in ["Close", "Play together", "One board for all", "No. 0"] {
        app.press(button).await?;
    }
    let url = app.room_url().await?;
    let page = Browser::guest(&url).await?;
    page.fill("Your name", "Page\n").await?;
    let players = Vec::from_iter((0..SOCKETS).map(|number| {
        let url = url.clone();
        thread::spawn(move || play(&url, number))
    }));
    app.sees("20 players").await?;
    app.press("Start").await?;
    page.until(WATCH).await?;
    // The stage is another device's work.
    app.visit("about:blank").await?;
    let sent = tokio::task::spawn_blocking(|| {
        players.into_iter().map(|player| player.join().ok().context("a player panicked")?).collect::<Result<Vec<_>>>()
    })
    .await??;

    let mut seen = HashMap::<u16, Vec<f64>>::new();
    page.read::<Vec<(u16, f64)>>("seen")
        .await?
        .into_iter()
        .for_each(|(cell, at)| seen.entry(cell).or_default().push(at));
    let mut delays = Vec::new();
    for (cell, sent) in sent {
        let seen = seen.remove(&cell.0).unwrap_or_default();
        ensure!(seen.len() == sent.len(), "{} of {} moves were shown", seen.len(), sent.len());
        delays.extend(seen.iter().zip(sent).map(|(seen, sent)| seen - sent));
    }
    println!(
        "| 20 players on one board, at 2 moves a second for a minute | to another's DOM: {} |",
        spread(&delays, 99, "ms")
    );
    Ok(())
}

/// Swaps two pieces of its own row to and fro, with a hand that moves as a page's would. Gives one of their cells,
/// and the time at which each move was sent.
fn play(url: &str, row: u16) -> Result<(Cell, Vec<f64>)> {
    let mut socket = join(url, row.into())?;
    let mut board = loop {
        match hear(&mut socket)? {
            Some(HostMessage::News { board, .. }) if matches!(board.stage, Stage::Loading { .. }) => {
                say(&mut socket, &GuestMessage::Ready { round: 0 })?
            }
            Some(HostMessage::Board(news)) => match news.whole.context("no board")?.rules {
                Content::Photo(content) => break content.start,
                Content::Nonogram(_) => bail!("no photo puzzle"),
            },
            _ => {}
        }
    };
    let cells = |board: &Board| Vec::from_iter(board.pieces().iter().map(|piece| piece.0));
    let stays_loose = |swap: &Move| {
        let mut after = board.clone();
        after.play(*swap).is_ok()
            && [&board, &after]
                .iter()
                .all(|board| [swap.grabbed, swap.target].iter().all(|&cell| board.groups().members(cell).len() == 1))
    };
    // Odd rows keep to the right, so that no two players' pieces touch.
    let first = 20 * row + row % 2 * 11;
    let swap = (first..first + 7)
        .map(|cell| Move { grabbed: Cell(cell), target: Cell(cell + 2) })
        .find(stays_loose)
        .context("no loose pieces")?;

    let (began, mut sent) = (Instant::now() + 10 * PACE + PACE * u32::from(row) / u32::from(SOCKETS), Vec::new());
    for made in 0..MOVES {
        for step in 0..3 {
            listen_until(&mut socket, began + PACE * made + PACE * step / 4)?;
            say(
                &mut socket,
                &GuestMessage::Hand {
                    round: 0,
                    at: swap.grabbed.index() + step as usize,
                    holds: Some(swap.grabbed.index()),
                },
            )?;
        }
        listen_until(&mut socket, began + PACE * made + PACE * 3 / 4)?;
        let before = cells(&board);
        board.play(swap)?;
        let (action, changes) =
            (games::Action::Photo(jogak_swap_puzzle::Action::Move(swap)), changes_between(&before, &cells(&board)));
        sent.push(SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1e3);
        say(&mut socket, &GuestMessage::Move { round: 0, number: made + 1, action, changes, hints: 0 })?;
    }
    listen_until(&mut socket, Instant::now() + 4 * PACE)?;
    Ok((swap.grabbed, sent))
}
