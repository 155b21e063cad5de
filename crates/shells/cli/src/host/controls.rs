use std::io::BufRead;

use anyhow::Context;
use jogak_api::{Calls, RoomNews};
use jogak_app::App;
use jogak_puzzle::Level;
use jogak_room::{RoomCommand, Stage};
use jogak_session::Name;

use crate::terminal::explain;

pub const HELP: &str = "Type start (or just Enter), more, stop, end, skip, finish, limit on|off, together on|off, accept NAME, easy|normal|hard NAME, lock, unlock, remove NAME or quit.";

/// At the end of the input the room stays open, as it must when run in the background.
pub fn obey(app: &App, input: impl BufRead) -> anyhow::Result<()> {
    // As bytes, because a terminal's backspace can leave half a character in a line.
    for line in input.split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if line.trim() == "quit" {
            return app.close_room().map_err(explain);
        }
        if let Err(error) = carry_out(app, line.trim()) {
            crate::output::warn(format_args!("{error:#}"));
        }
    }
    Ok(())
}

fn carry_out(app: &App, line: &str) -> anyhow::Result<()> {
    let RoomNews { board, refused, .. } = app.room().map_err(explain)?.context("the room is closed")?;
    let seat = |name: &str| {
        let row = board.rows.iter().find(|row| Name::fold(&row.name) == Name::fold(name.trim()));
        row.map(|row| row.seat).with_context(|| format!("nobody here is called {name:?}"))
    };
    let command = match line.split_once(' ').unwrap_or((line, "")) {
        ("" | "start" | "next", "") if matches!(board.stage, Stage::Loading { .. }) => RoomCommand::StopWaiting,
        ("" | "start" | "next", "") => RoomCommand::Start,
        ("end", "") => RoomCommand::EndRound,
        ("lock", "") => RoomCommand::Lock(true),
        ("unlock", "") => RoomCommand::Lock(false),
        ("more", "") => RoomCommand::AddTime,
        ("stop", "") => RoomCommand::StopClock,
        ("skip", "") => RoomCommand::Skip,
        ("finish", "") => RoomCommand::Finish,
        ("limit", switch @ ("on" | "off")) => RoomCommand::TimeLimit(switch == "on"),
        ("together", switch @ ("on" | "off")) => RoomCommand::Together(switch == "on"),
        ("remove", name) => RoomCommand::Remove(seat(name)?),
        ("accept", name) => {
            let seat = seat(name)?;
            let latest = refused.iter().rfind(|(of, _)| *of == seat).and_then(|(_, guess)| guess.refused);
            RoomCommand::Accept(seat, latest.with_context(|| format!("no answer of {name:?} was refused"))?)
        }
        (word, name) => {
            let level = Level::of_word(word).context(HELP)?;
            RoomCommand::SetLevel(seat(name)?, level)
        }
    };
    app.command_room(command).map_err(explain)
}
