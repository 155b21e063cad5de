//! Traces, grades and orders the built-in nonograms. It needs npm and rsvg-convert.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::{cache, folders, process};

/// Packages of `@iconify-json`.
const ICON_SETS: [(&str, &str); 4] =
    [("fa6-solid", "1.2.4"), ("game-icons", "1.2.4"), ("mdi", "1.2.3"), ("twemoji", "1.2.5")];

pub fn rebuild() -> Result<()> {
    for program in [process::NPM, "rsvg-convert"] {
        ensure!(process::is_on_path(program), "`nonograms` needs {program}; see docs/collection.md");
    }
    let folder = cache::folder()?.join("icon-sets");
    for (set, version) in ICON_SETS {
        unpack(set, version, &folder.join(set))?;
    }

    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folders::workspace()?);
    process::run(cargo.args(["run", "-p", "jogak-nonograms-builder", "--"]).arg(&folder).arg("assets/nonograms"))
}

/// Only data is read from the package; none of its code runs.
fn unpack(set: &str, version: &str, folder: &Path) -> Result<()> {
    folders::create(folder)?;
    let run = |program, args: &[&str]| process::run(Command::new(program).args(args).current_dir(folder));
    run(process::NPM, &["pack", "--silent", &format!("@iconify-json/{set}@{version}")])?;
    run("tar", &["-xzf", &format!("iconify-json-{set}-{version}.tgz"), "--strip-components=1", "package/icons.json"])
}
