//! Builds what is handed to users: the Debian package, and the licence notices for every platform.

mod deb;
mod notices;
mod workspace;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use self::deb::Deb;
use self::workspace::Workspace;
use crate::packages;
use crate::process::{self, say};
use crate::system::{Distribution, System};
use crate::toolchain::{Parts, Toolchain};

/// Each is the name of a package and of its one program.
const PROGRAMS: [&str; 2] = ["jogak", "jogak-cli"];
/// The About sheet fetches the file by this name.
const NOTICES: &str = "third-party-notices.txt";
const MAX_DEB_BYTES: u64 = 35_000_000;

pub fn build() -> Result<()> {
    ensure!(
        matches!(System::detect(), System::Linux(Distribution::Debian | Distribution::Ubuntu)),
        "a .deb is built on Debian or Ubuntu, whose package database gives its dependencies; \
         docs/installing.md has the other ways to install"
    );
    packages::ensure(&[packages::APP, packages::DEB])?;
    let workspace = Workspace::read()?;
    // Before the long build, because a crate with no licence text stops the package.
    let notices_file = write_notices()?;
    let notices = fs::read_to_string(&notices_file)?;

    let programs = build_programs(&config_with(&notices_file))?;
    let deb = Deb { root: &workspace.root, programs: &programs, notices: &notices, max_bytes: MAX_DEB_BYTES };
    let file = deb.pack(&workspace.target.join("package"))?;
    say(format_args!("wrote {} ({} bytes)", file.display(), fs::metadata(&file)?.len()));
    Ok(())
}

pub fn write_notices() -> Result<PathBuf> {
    let workspace = Workspace::read()?;
    let notices = notices::gather(&workspace.root, &workspace.shipped_crates()?)?;
    let folder = workspace.target.join("package");
    let file = folder.join(NOTICES);
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(&file, notices))
        .with_context(|| format!("could not write {}", file.display()))?;
    say(format_args!("wrote {}", file.display()));
    Ok(file)
}

/// Tauri's configuration for embedding the notices. The app's build script adds the UI to the list.
pub fn config_with(notices: &Path) -> Value {
    json!({ "build": { "frontendDist": [notices] } })
}

/// Returns their folder as cargo reports it, because the fallback toolchain has its own.
fn build_programs(config: &Value) -> Result<PathBuf> {
    let mut cargo = Toolchain::ensure(Parts::UI)?.cargo(&["build", "--release", "--locked"]);
    cargo.env("TAURI_CONFIG", config.to_string());
    cargo.arg("--message-format=json-render-diagnostics").args(PROGRAMS.iter().flat_map(|name| ["--package", name]));
    folder_of_programs(&process::read(&mut cargo)?).context("cargo reported no program")
}

fn folder_of_programs(messages: &str) -> Option<PathBuf> {
    let mut messages = messages.lines().filter_map(|line| line.parse::<Value>().ok());
    messages.find_map(|message| Some(Path::new(message["executable"].as_str()?).parent()?.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programs_are_where_cargo_says() {
        let messages = r#"{"reason":"compiler-artifact","executable":null}
            a line that a macro printed
            {"reason":"compiler-artifact","executable":"/other target/release/jogak-cli"}"#;
        assert_eq!(folder_of_programs(messages), Some("/other target/release".into()));
    }
}
