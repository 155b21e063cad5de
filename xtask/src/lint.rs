//! Every check that needs no running code, the quickest first.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::tool::{ACTIONLINT, CARGO_DENY};
use crate::toolchain::{Component, Parts, Toolchain, WASM};
use crate::{cross, folders, packages, process, web_lint};

/// Has the app's build script leave the UI out.
const SKIP_UI: &str = "JOGAK_SKIP_UI";

pub fn run() -> Result<()> {
    packages::ensure(&[packages::APP, packages::LINT, packages::CROSS])?;
    let toolchain = Toolchain::ensure(Parts {
        targets: &[WASM, cross::ANDROID, cross::IOS, cross::MACOS, cross::WINDOWS],
        components: &[Component::Rustfmt, Component::Clippy],
    })?;

    let workspace = folders::workspace()?;
    process::run(
        Command::new("shellcheck")
            .args([".ci/run", "xtask/empty-library.sh", "xtask/stand-in-cc.sh"])
            .current_dir(&workspace),
    )?;
    lint_workflows(&workspace)?;
    check_dependencies(&workspace)?;
    web_lint::run(&workspace)?;
    process::run(&mut toolchain.cargo(&["fmt", "--all", "--check"]))?;
    process::run(toolchain.cargo(&["fmt", "--check"]).current_dir(workspace.join("fuzz")))?;

    for scope in [&["--workspace", "--all-targets"][..], &["-p", "jogak-ui", "--target", WASM]] {
        let mut clippy = toolchain.cargo(&["clippy", "--locked"]);
        process::run(clippy.args(scope).args(["--", "--deny", "warnings"]).env(SKIP_UI, "1"))?;
    }
    for target in cross::targets() {
        let mut check = toolchain.cargo(&["check", "--locked", "-p", "jogak", "--lib"]);
        process::run(check.args(["--target", target]).env(SKIP_UI, "1").envs(cross::stand_ins(target)))?;
    }
    Ok(())
}

/// Names the files, because actionlint finds them itself only in a git clone.
fn lint_workflows(workspace: &Path) -> Result<()> {
    let folder = fs::read_dir(workspace.join(".github/workflows")).context("could not list the workflows")?;
    let files = folder.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    process::run(ACTIONLINT.command()?.args(files))
}

/// Advisories are left out: they need the network, and would fail a commit that passed yesterday.
fn check_dependencies(workspace: &Path) -> Result<()> {
    let mut deny = CARGO_DENY.command()?;
    process::run(deny.args(["--workspace", "--locked", "check", "licenses", "bans", "sources"]).current_dir(workspace))
}
