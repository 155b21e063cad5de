use std::{fs, io::Write, path::PathBuf, process::ExitCode};

use anyhow::Context;
use jogak_swap_puzzle::{Trace, TraceEnd};
use serde_json::json;

/// Replay pointer traces on a photo puzzle, and print how each ends as a line of JSON
#[derive(clap::Args)]
pub struct Args {
    /// One trace a line
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let file = args.file.display().to_string();
    let bytes = fs::read(&args.file).with_context(|| file.clone())?;
    let text = jogak_nonogram_files::decode(&bytes);
    anyhow::ensure!(!text.trim().is_empty(), "{file}: the file holds no trace");

    let mut code = ExitCode::SUCCESS;
    let mut out = std::io::stdout().lock();
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        match replay(line) {
            Ok(end) => writeln!(out, "{}", serde_json::to_string(&end)?)?,
            Err(cause) => {
                let error = format!("line {}: {cause}", index + 1);
                crate::output::warn(format_args!("{file}: {error}"));
                writeln!(out, "{}", json!({ "file": file, "error": error }))?;
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn replay(line: &str) -> Result<TraceEnd, String> {
    // The parser sees one line at a time, so its own line number would mislead.
    let trace: Trace = serde_json::from_str(line).map_err(|error| error.to_string().replace(" line 1 ", " "))?;
    trace.replay().map_err(|error| error.to_string())
}
