use std::io::BufRead;

use anyhow::{Context, bail};
use jogak_api::Calls;
use jogak_app::App;
use jogak_room::{RoomCommand, Stage};
use jogak_session::Name;

use super::terminal::explain;

pub const HELP: &str = "Type start (or just Enter), end, lock, unlock, remove NAME or quit.";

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
    let board = app.room().map_err(explain)?.context("the room is closed")?.board;
    let command = match line.split_once(' ').unwrap_or((line, "")) {
        ("" | "start" | "next", "") if matches!(board.stage, Stage::Loading { .. }) => RoomCommand::StopWaiting,
        ("" | "start" | "next", "") => RoomCommand::Start,
        ("end", "") => RoomCommand::EndRound,
        ("lock", "") => RoomCommand::Lock(true),
        ("unlock", "") => RoomCommand::Lock(false),
        ("remove", name) => {
            let row = board.rows.iter().find(|row| Name::fold(&row.name) == Name::fold(name.trim()));
            RoomCommand::Remove(row.with_context(|| format!("nobody here is called {name:?}"))?.seat)
        }
        _ => bail!(HELP),
    };
    app.command_room(command).map_err(explain)
}
