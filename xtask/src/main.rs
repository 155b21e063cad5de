//! Takes a fresh clone to the running app or to passing tests, with Rust as the only prerequisite.

mod cache;
mod conda;
mod cross;
mod environment;
mod faults;
mod folders;
mod lint;
mod nonograms;
mod package;
mod packages;
mod phone;
mod places;
mod process;
mod system;
mod task;
mod tool;
mod toolchain;
mod web_lint;

use std::env;
use std::process::{Command, ExitCode};

use anyhow::Result;

use crate::task::Task;
use crate::toolchain::{Parts, Toolchain};

fn main() -> ExitCode {
    match Task::parse(env::args_os().skip(1)).and_then(perform) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            process::say(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    let mut command = match task {
        Task::Help => {
            println!("{}", task::USAGE);
            return Ok(());
        }
        Task::Faults { parts } => return faults::run(&parts),
        Task::Lint => return lint::run(),
        Task::Notices => return package::write_notices().map(drop),
        Task::Package => return package::build(),
        Task::Nonograms => return nonograms::rebuild(),
        Task::Places => return places::rebuild(),
        Task::Run { release, app_args } => {
            packages::ensure(&[packages::APP])?;
            let mut cargo = Toolchain::ensure(Parts::UI)?.cargo(&["run", "-p", "jogak"]);
            cargo.args(release.then_some("--release")).arg("--").args(app_args);
            cargo
        }
        Task::Test { args } => {
            let mut cargo = with_browsers("test")?;
            cargo.args(args);
            cargo
        }
        Task::Screenshots => {
            let folder = folders::workspace()?.join("target/screenshots");
            process::say(format_args!("the screenshots go to {}", folder.display()));
            let mut cargo = with_browsers("test")?;
            cargo.args(["--test", "e2e", "--", "--ignored", "screenshots"]).env("JOGAK_SHOTS", folder);
            cargo
        }
        Task::Bench { args } => {
            let mut cargo = with_browsers("bench")?;
            cargo.args(["--bench", "*", "--"]).args(args);
            cargo
        }
        Task::Phone { phone, args } => return phone.build(&args),
        Task::Preview { args } => {
            let mut cargo = Toolchain::ensure(Parts::UI)?.cargo(&["run", "-p", "jogak-preview"]);
            cargo.arg("--").args(args);
            cargo
        }
    };
    process::run(&mut command)
}

/// A cargo command over the whole workspace, on a machine that can drive the real window and Chromium.
fn with_browsers(subcommand: &str) -> Result<Command> {
    packages::ensure(&[packages::APP, packages::END_TO_END, &[packages::NPM]])?;
    Ok(Toolchain::ensure(Parts::UI)?.cargo(&[subcommand, "--workspace", "--locked"]))
}
