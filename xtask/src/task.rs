//! The command line.

use std::ffi::OsString;

use anyhow::{Result, bail};

use crate::phone::Phone;

pub const USAGE: &str = "\
Usage: cargo xtask <task>

  run [--release] [-- ARGS]  build and start the app
  android [ARGS]             build and sign for Android; ARGS go to `tauri android build`
  ios [ARGS]                 build for iOS, on a Mac; ARGS go to `tauri ios build`
  test [ARGS]                run the tests; ARGS go to `cargo test`
  faults [PARTS]             run the long tests under faults, and the fuzzers; see docs/faults.md
  lint                       check formatting, lints, and that the other systems compile
  screenshots                photograph every screen at four sizes, in both languages and themes
  bench [ROW]                measure speed and memory in release builds, beside the peers on PATH
  preview [PORT] [FILES]     serve the UI to a plain browser; --data FOLDER keeps its store
  package                    build a .deb with the app and jogak-cli
  notices                    gather the licences that must go with a copy of the app
  nonograms                  trace and grade new built-in nonograms; needs npm and rsvg-convert
  places                     rebuild the place names and the map; needs Debian 12 with pip, npm and micromamba

Each task first installs what it needs and is missing. Tools that are kept outside the clone
go to $JOGAK_CACHE, or to `jogak` in your cache folder.";

#[derive(Debug, PartialEq)]
pub enum Task {
    Run { release: bool, app_args: Vec<OsString> },
    Test { args: Vec<OsString> },
    Faults { parts: Vec<OsString> },
    Lint,
    Notices,
    Package,
    Nonograms,
    Places,
    Screenshots,
    Bench { args: Vec<OsString> },
    Preview { args: Vec<OsString> },
    Phone { phone: Phone, args: Vec<OsString> },
    Help,
}

impl Task {
    pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Self> {
        let Some(name) = args.next() else {
            return Ok(Self::Help);
        };
        let mut alone = |task| match args.next() {
            Some(extra) => bail!("`{}` takes no arguments, but got {extra:?}", name.display()),
            None => Ok(task),
        };
        Ok(match name.to_str() {
            Some("run") => {
                let mut release = false;
                for option in args.by_ref().take_while(|arg| arg != "--") {
                    if option != "--release" {
                        bail!("`run` has no option {option:?}; the app's arguments go after `--`");
                    }
                    release = true;
                }
                Self::Run { release, app_args: args.collect() }
            }
            Some("test") => Self::Test { args: args.collect() },
            Some("faults") => Self::Faults { parts: args.collect() },
            Some("lint") => alone(Self::Lint)?,
            Some("notices") => alone(Self::Notices)?,
            Some("package") => alone(Self::Package)?,
            Some("nonograms") => alone(Self::Nonograms)?,
            Some("screenshots") => alone(Self::Screenshots)?,
            Some("bench") => Self::Bench { args: args.collect() },
            Some("places") => alone(Self::Places)?,
            Some("preview") => {
                let mut args = args.peekable();
                args.next_if(|arg| arg == "--");
                Self::Preview { args: args.collect() }
            }
            Some("android") => Self::Phone { phone: Phone::Android, args: args.collect() },
            Some("ios") => Self::Phone { phone: Phone::Ios, args: args.collect() },
            Some("help" | "--help" | "-h") => Self::Help,
            _ => bail!("there is no task {name:?}\n\n{USAGE}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Vec<OsString> {
        line.split_whitespace().map(OsString::from).collect()
    }

    fn parse(line: &str) -> Option<Task> {
        Task::parse(words(line).into_iter()).ok()
    }

    #[test]
    fn run_keeps_its_own_option_apart_from_the_apps() {
        let run = |release, line| Some(Task::Run { release, app_args: words(line) });
        assert_eq!(parse("run"), run(false, ""));
        assert_eq!(parse("run --release -- a b"), run(true, "a b"));
        assert_eq!(parse("run -- --release"), run(false, "--release"));
    }

    #[test]
    fn test_and_preview_pass_their_arguments_on() {
        assert_eq!(parse("test drag -- --exact"), Some(Task::Test { args: words("drag -- --exact") }));
        for line in ["preview --port 80", "preview -- --port 80"] {
            assert_eq!(parse(line), Some(Task::Preview { args: words("--port 80") }));
        }
    }

    #[test]
    fn mistakes_are_refused() {
        for line in ["rnu", "run --relase", "run photo.jpg", "lint --fix", "places all", "package rpm"] {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
