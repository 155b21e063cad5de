//! The app's own room, with a terminal for its screen.

mod changes;
mod controls;
mod screen;
mod terminal;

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

use anyhow::{Context, bail, ensure};
use jogak_api::{Calls, Event};
use jogak_app::{App, PickedFile};
use jogak_puzzle::ItemId;
use jogak_room::RoomCommand;

use self::{
    changes::Changes,
    terminal::{PAGE, Terminal, explain},
};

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
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    ensure!(!PAGE.is_empty(), "this build has no guest page; install it with its default features");
    let shell = Terminal { address: args.bind };
    let app = Arc::new(match &args.data {
        Some(folder) => App::open(folder, shell),
        None => App::in_memory(shell),
    });
    let shelf = app.shelf().map_err(explain)?;
    shelf.trouble.map_or(Ok(()), |trouble| Err(explain(trouble)))?;
    if !shelf.room_is_open {
        let mut rounds = Vec::new();
        for file in &args.files {
            rounds.extend(read(&app, PickedFile::at(file)).with_context(|| file.display().to_string())?);
        }
        app.open_room(rounds).map_err(explain)?;
    }
    if args.no_limit {
        app.command_room(RoomCommand::TimeLimit(false)).map_err(explain)?;
    }

    let invite = app.invite().map_err(explain)?;
    let in_colour = io::stdout().is_terminal();
    io::stdout().write_all(screen::invite(&invite, in_colour).as_bytes())?;
    let controlled = app.clone();
    let obeying = thread::spawn(move || controls::obey(&controlled, io::stdin().lock()));
    show_until_closed(&app, Changes::after(&invite, in_colour))?;
    // The room is out of sight before its last results are written.
    obeying.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
    Ok(ExitCode::SUCCESS)
}

fn read(app: &App, file: PickedFile) -> anyhow::Result<Vec<ItemId>> {
    app.receive(vec![file]);
    let mut opened = app.open_waiting().map_err(explain)?.unwrap_or_default();
    if let Some(refusal) = opened.refused.pop() {
        return Err(explain(refusal));
    }
    if opened.puzzles.is_empty() {
        bail!("it holds no puzzle; `jogak-cli new` makes one from a photo");
    }
    Ok(opened.puzzles.into_iter().map(|puzzle| ItemId::Puzzle(puzzle.card.id)).collect())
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
