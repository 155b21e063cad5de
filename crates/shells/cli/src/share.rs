use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, ensure};
use jogak_api::Calls;
use jogak_app::App;
use jogak_puzzle::ItemId;

use crate::{
    output,
    terminal::{self, Terminal, explain},
};

/// Send a puzzle or a set to someone who has only a browser
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("way").required(true))]
pub struct Args {
    /// A .jogak or nonogram file
    #[arg(value_name = "FILE.jogak")]
    file: PathBuf,
    /// Write one page that plays it offline
    #[arg(long, value_name = "OUT.html", group = "way")]
    out: Option<PathBuf>,
    /// Upload it sealed, and print the link
    #[arg(long, value_name = "URL", group = "way")]
    relay: Option<String>,
    /// Shown before the first puzzle
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    greeting: String,
    /// Keep the puzzle and its link in this data folder, where the app collects the results and can take the link back
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if let Some(out) = &args.out {
        terminal::require_pages()?;
        output::refuse_input(out, &args.file)?;
    }
    let app = Terminal { address: None, out: args.out.clone() }.open_app(args.data.as_deref())?;
    let (item, greeting) = (read(&app, args).with_context(|| args.file.display().to_string())?, args.greeting.clone());
    if let Some(out) = &args.out {
        app.export_page(item, greeting).map_err(explain).with_context(|| out.display().to_string())?;
    } else if let Some(relay) = &args.relay {
        let link = app.set_relay(relay.clone()).and_then(|_| app.send_link(item, greeting));
        writeln!(io::stdout(), "{}", link.map_err(explain).with_context(|| relay.clone())?.url)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn read(app: &App, args: &Args) -> anyhow::Result<ItemId> {
    let puzzles = terminal::read_puzzles(app, &args.file)?;
    if let [puzzle] = &puzzles[..] {
        return Ok(ItemId::Puzzle(puzzle.clone()));
    }
    let set = app.standings(puzzles[0].clone()).map_err(explain)?.item;
    ensure!(matches!(set, ItemId::Set(_)), "it holds {} puzzles that are no set", puzzles.len());
    Ok(set)
}
