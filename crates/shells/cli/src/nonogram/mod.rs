mod board_file;
mod check;
mod convert;
mod hint;
mod make;
mod picture;
mod puzzle_file;
mod watch;

use std::process::ExitCode;

/// Make and check nonograms, get hints for them and convert them
#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Hint(hint::Args),
    Make(make::Args),
    Convert(convert::Args),
}

pub fn run(command: &Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check(args) => check::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Make(args) => make::run(args),
        Command::Convert(args) => convert::run(args),
    }
}
