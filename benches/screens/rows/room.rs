//! A full room on loopback, hosted by the real app. Each move is timed from its guest's socket to the host's DOM.

use std::{
    collections::HashMap,
    io::ErrorKind,
    net::TcpStream,
    thread,
    time::{Duration, Instant, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use jogak_puzzle::games::{self, Content};
use jogak_room::{GuestMessage, HostMessage, MAX_GUESTS, Stage};
use jogak_session::Action;
use jogak_swap_puzzle::{Cell, Move};
use tungstenite::{Message, WebSocket};

use super::{
    puzzles::{self, Kind},
    rig::Window,
    spread,
};

const MOVES: u32 = 120;
const PACE: Duration = Duration::from_millis(500);
/// Notes when each row's count of moves changes.
const WATCH: &str = "(window.seen = [], new MutationObserver(changes => changes.forEach(({ target }) =>
    seen.push([target.querySelector('strong').textContent, +target.dataset.moves, Date.now()])))
    .observe(document.body, { subtree: true, attributeFilter: ['data-moves'] }), true)";

pub async fn measure() -> Result<()> {
    let home = tempfile::tempdir()?;
    let app = Window::launch_with(home.path(), &[&puzzles::write(home.path(), Kind::Photo(6), 0..1)?]).await?;
    app.sees("Added 1 puzzle").await?;
    app.press("Close").await?;
    app.press("Play together").await?;
    app.press("No. 0").await?;
    let url = app.room_url().await?;
    let guests = Vec::from_iter((0..MAX_GUESTS).map(|number| {
        let url = url.clone();
        thread::spawn(move || play(&url, number))
    }));
    app.sees(&format!("{MAX_GUESTS} players")).await?;
    app.until(WATCH).await?;
    app.press("Start").await?;
    let sent =
        guests.into_iter().map(|guest| guest.join().ok().context("a guest panicked")?).collect::<Result<Vec<_>>>()?;
    app.has(".reveal").await?;

    let mut seen = HashMap::<String, Vec<(u32, f64)>>::new();
    for (name, moves, at) in app.read::<Vec<(String, u32, f64)>>("seen").await? {
        seen.entry(name).or_default().push((moves, at));
    }
    let mut delays = Vec::new();
    for (number, sent) in sent.iter().enumerate() {
        let seen = seen.get(&number.to_string()).context("a guest was never shown")?;
        for (at, made) in sent.iter().zip(1..) {
            delays.push(seen.iter().find(|(moves, _)| *moves >= made).context("a move was never shown")?.1 - at);
        }
    }

    app.control(&["Close the room", "Press again"]).await?;
    app.press("More about No. 0").await?;
    app.has("dialog .standings").await?;
    let kept = app
        .texts("dialog .standings:not(.totals) .score")
        .await?
        .iter()
        .filter(|score| score.contains("points"))
        .count();
    println!(
        "| {MAX_GUESTS} guests at 2 moves a second for a minute | to the host's DOM: {}; {kept} clears stored |",
        spread(&delays, 99, "ms")
    );
    ensure!(kept == MAX_GUESTS, "results were lost");
    Ok(())
}

/// Gives the time at which each of the paced moves was sent. Then it solves the puzzle.
fn play(url: &str, number: usize) -> Result<Vec<f64>> {
    let mut socket = join(url, number)?;
    let mut board = loop {
        match hear(&mut socket)? {
            Some(HostMessage::News { board, .. }) if matches!(board.stage, Stage::Loading { .. }) => {
                say(&mut socket, &GuestMessage::Ready { round: 0 })?
            }
            Some(HostMessage::Deal(deal)) => match deal.rules {
                Content::Photo(content) => break content.start,
                Content::Nonogram(_) => bail!("no photo puzzle"),
            },
            _ => {}
        }
    };

    let (began, mut sent) = (Instant::now() + PACE * number as u32 / MAX_GUESTS as u32, Vec::new());
    for made in 0..MOVES {
        listen_until(&mut socket, began + PACE * made)?;
        // Every tenth move is progress, so bars grow and rows change places. The others swap two pieces to and fro.
        let mut swaps = (1..36).map(|cell| Move { grabbed: Cell(cell), target: Cell(cell - 1) }).rev();
        let next = board
            .homeward_move()
            .filter(|_| made % 10 == 0)
            .or_else(|| swaps.find(|&swap| board.landing(swap).is_ok()));
        let next = next.context("no legal move")?;
        board.play(next)?;
        sent.push(SystemTime::UNIX_EPOCH.elapsed()?.as_secs_f64() * 1e3);
        say(&mut socket, &GuestMessage::Log { round: 0, from: made as usize, actions: vec![action(next)] })?;
    }
    listen_until(&mut socket, began + PACE * (MOVES + 2))?;
    let actions =
        std::iter::from_fn(|| board.homeward_move().filter(|&next| board.play(next).is_ok())).map(action).collect();
    say(&mut socket, &GuestMessage::Log { round: 0, from: MOVES as usize, actions })?;
    listen_until(&mut socket, Instant::now() + 4 * PACE)?;
    Ok(sent)
}

pub fn join(url: &str, number: usize) -> Result<WebSocket<TcpStream>> {
    let address = url.trim_start_matches("http://").split('/').next().context("an address")?;
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    let (mut socket, _) = tungstenite::client(url.replace("http", "ws").replace('#', "room/") + "/socket", stream)?;
    say(&mut socket, &GuestMessage::Join { key: format!("{number:016}"), name: Some(number.to_string()) })?;
    Ok(socket)
}

fn action(next: Move) -> Action {
    Action::Board(games::Action::Photo(jogak_swap_puzzle::Action::Move(next)))
}

pub fn say(socket: &mut WebSocket<TcpStream>, say: &GuestMessage) -> Result<()> {
    Ok(socket.send(serde_json::to_string(say)?.into())?)
}

pub fn hear(socket: &mut WebSocket<TcpStream>) -> Result<Option<HostMessage>> {
    match socket.read() {
        Ok(Message::Text(text)) => Ok(Some(serde_json::from_str(&text)?)),
        Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        other => Ok(other.map(|_| None)?),
    }
}

pub fn listen_until(socket: &mut WebSocket<TcpStream>, end: Instant) -> Result<()> {
    while let Some(left) = end.checked_duration_since(Instant::now()).filter(|left| !left.is_zero()) {
        socket.get_ref().set_read_timeout(Some(left))?;
        if let Some(HostMessage::Refused(fault)) = hear(socket)? {
            bail!("refused: {fault:?}");
        }
    }
    Ok(())
}
