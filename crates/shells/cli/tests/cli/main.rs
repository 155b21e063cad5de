//! The binary, run as a script would run it.

mod answer;
#[cfg(feature = "guest-page")]
mod host;
mod library;
mod make;
mod new;
mod nonogram;
mod photo;
mod replay;
#[cfg(feature = "guest-page")]
mod share;

use std::process::Command;

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

/// Runs in a new folder that holds `files`.
fn run(files: &[(&str, &[u8])], args: &[&str]) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).expect("a written file");
    }
    let output = Command::new(env!("CARGO_BIN_EXE_jogak-cli")).current_dir(&folder).args(args).output().expect("a run");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8 output");
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}
