//! The app's own room, with a terminal for its screen.

mod changes;
mod controls;
mod screen;

use std::{
    io::{self, IsTerminal, Write},
    net::SocketAddr,
    panic,
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
    thread,
    time::Duration,
};

use anyhow::Context;
use jogak_api::{Calls, Event};
use jogak_app::App;
use jogak_puzzle::ItemId;
use jogak_room::RoomCommand;

use self::changes::Changes;
use crate::terminal::{self, Terminal, explain};

const REDRAW_DELAY: Duration = Duration::from_millis(200);

/// Run a room. The first line of output is the address to join at
#[derive(clap::Args)]
pub struct Args {
    /// The rounds, in order: .jogak or nonogram files
    #[arg(required = true, value_name = "FILE.jogak")]
    files: Vec<PathBuf>,
    /// Where to listen; port 0 picks a free one [default: this machine's address on the local network]
    #[arg(long, value_name = "ADDRESS:PORT")]
    bind: Option<SocketAddr>,
    /// Keep results in this folder, and go on with a room that was left open there
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Let each round run until everyone is done
    #[arg(long)]
    no_limit: bool,
    /// Have everyone play on one board, in place of a race
    #[arg(long)]
    together: bool,
    /// Also print a link by which distant guests join through this relay
    #[arg(long, value_name = "URL")]
    relay: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    terminal::require_pages()?;
    let app = Arc::new(Terminal { address: args.bind, out: None }.open_app(args.data.as_deref())?);
    if let Some(relay) = &args.relay {
        app.set_relay(relay.clone()).map_err(explain).with_context(|| relay.clone())?;
    }
    if app.room().map_err(explain)?.is_none() {
        let mut rounds = Vec::new();
        for file in &args.files {
            rounds.extend(terminal::read_puzzles(&app, file).with_context(|| file.display().to_string())?);
        }
        app.open_room(rounds.into_iter().map(ItemId::Puzzle).collect()).map_err(explain)?;
    }
    if args.together {
        app.command_room(RoomCommand::Together(true)).map_err(explain)?;
    }
    if args.no_limit {
        app.command_room(RoomCommand::TimeLimit(false)).map_err(explain)?;
    }

    let invite = app.invite().map_err(explain)?;
    let in_colour = io::stdout().is_terminal();
    io::stdout().write_all(screen::invite(&invite, in_colour).as_bytes())?;
    if args.relay.is_some() {
        writeln!(io::stdout(), "From afar: {}", app.invite_from_afar().map_err(explain)?)?;
    }
    let controlled = app.clone();
    let obeying = thread::spawn(move || controls::obey(&controlled, io::stdin().lock()));
    show_until_closed(&app, Changes::after(&invite, in_colour))?;
    // The room is out of sight before its last results are written.
    obeying.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
    Ok(ExitCode::SUCCESS)
}

/// The room goes on even if nobody reads what is printed.
fn show_until_closed(app: &App, mut changes: Changes) -> anyhow::Result<()> {
    let mut seen = None;
    loop {
        let stream = app.events(seen).map_err(explain)?;
        for event in stream.events {
            match event {
                Event::Room(None) => return Ok(()),
                Event::Room(Some(news)) => {
                    _ = io::stdout().write_all(changes.describe(&news, || app.invite()).as_bytes())
                }
                Event::Progress(_) | Event::FilesWaiting | Event::PhotoBox(_) => {}
            }
        }
        seen = Some(stream.version);
        thread::sleep(REDRAW_DELAY);
    }
}
