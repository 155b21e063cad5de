//! The long versions of the tests under faults, and the fuzzers.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::tool::CARGO_FUZZ;
use crate::{folders, process};

/// Each is a name, and how to run it.
const PARTS: [(&str, Part); 9] = [
    ("pointers", Part::Tests(&["-p", "jogak-session", "--test", "play", OPTIMISED_PLAY, "faults::"])),
    ("kills", Part::OfHost(&["kills::"])),
    ("disks", Part::OfHost(&["disks::"])),
    ("damage", Part::OfHost(&["damage::"])),
    ("limits", Part::OfHost(&["--release", "limits::"])),
    ("fuzz-nonogram-file", Part::Fuzzer("nonogram-file")),
    ("fuzz-parcel", Part::Fuzzer("parcel")),
    ("fuzz-relay", Part::Fuzzer("relay")),
    ("fuzz-room", Part::Fuzzer("room")),
];

/// Quick enough, and with its overflow checks on.
const OPTIMISED_PLAY: &str = "--config=profile.dev.package.jogak-session.opt-level=2";
const FUZZ_LIMITS: [&str; 4] = ["-max_total_time=600", "-timeout=10", "-rss_limit_mb=1000", "-max_len=16384"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    /// With arguments for `cargo test`.
    Tests(&'static [&'static str]),
    OfHost(&'static [&'static str]),
    Fuzzer(&'static str),
}

pub fn run(names: &[OsString]) -> Result<()> {
    let workspace = folders::workspace()?;
    choose(names)?.into_iter().try_for_each(|part| process::run(part.command(&workspace)?.current_dir(&workspace)))
}

/// The start of a name will do, so `fuzz` is all of the fuzzers.
fn choose(names: &[OsString]) -> Result<Vec<Part>> {
    let fits = |part: &str, name: &OsString| name.to_str().is_some_and(|name| part.starts_with(name));
    for name in names {
        let known = PARTS.map(|(part, _)| part);
        ensure!(known.iter().any(|part| fits(part, name)), "`faults` has no part {name:?}; try {}", known.join(", "));
    }
    let is_chosen = |part| names.is_empty() || names.iter().any(|name| fits(part, name));
    Ok(PARTS.into_iter().filter(|&(part, _)| is_chosen(part)).map(|(_, part)| part).collect())
}

impl Part {
    fn command(self, workspace: &Path) -> Result<Command> {
        match self {
            Self::Tests(args) => Ok(long_tests(args)),
            Self::OfHost(args) => {
                ensure!(cfg!(target_os = "linux"), "the host's faults are tested on Linux only");
                Ok(long_tests(&[&["-p", "jogak-app", "--test", "faults"], args].concat()))
            }
            Self::Fuzzer(target) => fuzzer(target, workspace),
        }
    }
}

fn long_tests(args: &[&str]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--locked"]).args(args).args(["--", "--nocapture"]).env("JOGAK_LONG_FAULTS", "1");
    cargo
}

fn fuzzer(target: &str, workspace: &Path) -> Result<Command> {
    // So that the versions under test are those that ship.
    fs::copy(workspace.join("Cargo.lock"), workspace.join("fuzz/Cargo.lock")).context("could not copy Cargo.lock")?;
    let mut fuzz = CARGO_FUZZ.command()?;
    // Sanitizers need a nightly compiler, and our parsers have no unsafe code.
    fuzz.args(["run", "--sanitizer", "none", "--codegen-units", "16", target, "--"]).args(FUZZ_LIMITS);
    Ok(fuzz)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(line: &str) -> Result<Vec<Part>> {
        choose(&line.split_whitespace().map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn parts_are_chosen_by_the_start_of_their_names() {
        assert_eq!(chosen("").unwrap().len(), PARTS.len());
        assert_eq!(chosen("fuzz").unwrap().len(), 4);
        assert_eq!(chosen("fuzz-room kills").unwrap(), [Part::OfHost(&["kills::"]), Part::Fuzzer("room")]);
        assert!(chosen("kills fuss").unwrap_err().to_string().contains("fuss"));
    }
}
