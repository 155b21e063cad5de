use std::{io::Write, process::ExitCode};

use jogak_question::Answers;

/// Judge a guess at a place: right, close, wider or wrong
#[derive(clap::Args)]
pub struct Args {
    /// The place where the photo was taken
    #[arg(long, value_name = "TEXT")]
    place: String,
    /// Another name that counts as right; may be repeated
    #[arg(long, value_name = "TEXT")]
    alias: Vec<String>,
    /// Something that holds the place, such as its country; may be repeated
    #[arg(long, value_name = "TEXT")]
    wider: Vec<String>,
    guess: String,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let answers = Answers::new([&args.place].into_iter().chain(&args.alias).map(String::as_str))?;
    writeln!(std::io::stdout(), "{}", answers.within(&args.wider).judge(&args.guess))?;
    Ok(ExitCode::SUCCESS)
}
