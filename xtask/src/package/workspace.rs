//! What cargo knows of the workspace and its dependencies.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::PROGRAMS;
use crate::process;

#[derive(Deserialize)]
pub struct Workspace {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    #[serde(rename = "target_directory")]
    pub target: PathBuf,
    packages: Vec<Crate>,
}

#[derive(Default, Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub authors: Vec<String>,
    pub license: Option<String>,
    pub repository: Option<String>,
    pub manifest_path: PathBuf,
    /// Our own crates have none.
    pub source: Option<String>,
}

impl Workspace {
    pub fn read() -> Result<Self> {
        let json = process::read(Command::new("cargo").args(["metadata", "--locked", "--format-version=1"]))?;
        serde_json::from_str(&json).context("could not read cargo's metadata")
    }

    /// Other people's crates that are linked into a program or the UI, on any platform.
    pub fn shipped_crates(&self) -> Result<Vec<&Crate>> {
        // The metadata's own graph mixes in the features of tests and build scripts.
        let mut cargo = Command::new("cargo");
        cargo.args(["tree", "--locked", "--target=all", "--edges=normal,no-proc-macro", "--prefix=none"]);
        let tree =
            process::read(cargo.args(PROGRAMS.iter().chain(&["jogak-ui"]).flat_map(|name| ["--package", name])))?;
        Ok(self.foreign_crates_in(&tree))
    }

    fn foreign_crates_in(&self, tree: &str) -> Vec<&Crate> {
        let listed: HashSet<_> = tree.lines().filter_map(name_and_version).collect();
        let foreign = self.packages.iter().filter(|package| package.source.is_some());
        foreign.filter(|package| listed.contains(&(&package.name, &package.version))).collect()
    }
}

/// Reads `name v1.2.3`, whatever follows.
fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::package::notices;

    #[test]
    fn the_notices_cover_what_ships_and_leave_out_the_rest() {
        let workspace = Workspace::read().unwrap();
        let crates = workspace.shipped_crates().unwrap();
        let ships = |name| crates.iter().any(|package| package.name == name);
        for name in ["tauri", "leptos", "clap", "windows", "objc2"] {
            assert!(ships(name), "{name}");
        }
        for name in ["jogak-app", "fantoccini", "tauri-build", "serde_derive"] {
            assert!(!ships(name), "{name}");
        }
        let notices = notices::gather(&workspace.root, &crates).unwrap();
        for words in ["Independent JPEG Group", "SIL OPEN FONT LICENSE", "GeoNames", "Mozilla Public License"] {
            assert!(notices.contains(words), "{words}");
        }
    }
}
