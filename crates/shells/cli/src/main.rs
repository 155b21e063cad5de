//! `jogak-cli`. Bad input exits 1 and wrong usage 2; a verdict is a result, and exits 0.

mod answer;
mod host;
mod library;
mod new;
mod nonogram;
mod output;
mod photo;
mod relay;
mod replay;
mod share;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

/// Jogak for puzzle authors, bug reports and scripts.
#[derive(Parser)]
#[command(version)]
enum Command {
    Replay(replay::Args),
    Answer(answer::Args),
    Photo(photo::Args),
    New(new::Args),
    Host(host::Args),
    Share(share::Args),
    Relay(relay::Args),
    Library(library::Args),
    #[command(subcommand)]
    Nonogram(nonogram::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Replay(args) => replay::run(&args),
        Command::Answer(args) => answer::run(&args),
        Command::Photo(args) => photo::run(&args),
        Command::New(args) => new::run(&args),
        Command::Host(args) => host::run(&args),
        Command::Share(args) => share::run(&args),
        Command::Relay(args) => relay::run(args),
        Command::Library(args) => library::run(&args),
        Command::Nonogram(command) => nonogram::run(&command),
    };
    match result {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// The reader has had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
