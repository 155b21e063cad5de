use std::{path::PathBuf, process::ExitCode};

use anyhow::Context;

use super::puzzle_file::{Output, Pick};
use crate::output;

/// Write a puzzle as .non, as webpbn XML or as a page to print
#[derive(clap::Args)]
pub struct Args {
    /// .non, webpbn XML, .g, .nin, .mk, .cwd, or a file of Tatham or puzz.link addresses
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The format follows its extension: .non, .xml, or .html to print
    #[arg(value_name = "OUT", value_parser = Output::parser())]
    output: Output,
    #[command(flatten)]
    pick: Pick,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let read = args.pick.open(&args.input).with_context(|| args.input.display().to_string())?;
    // The rest of a set, and all that a read does not hold, would be lost.
    output::refuse_input(&args.output.path, &args.input)?;
    args.output.write(&read)?;
    Ok(ExitCode::SUCCESS)
}
