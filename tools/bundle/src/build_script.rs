//! What a build script must do to have the UI.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::{Bundle, Entry};

/// Set for lints and type checks, whose result never runs.
const SKIP: &str = "JOGAK_SKIP_UI";

impl Bundle {
    /// `root` leads from the script's package to the top of the repository.
    pub fn for_build_script(root: &str) -> Result<Self> {
        // `OUT_DIR` is `TARGET[/TRIPLE]/PROFILE/build/PACKAGE/out`. Finding `TARGET` lets builds for every
        // platform share one compiled UI.
        let mut target = variable("OUT_DIR")?.ancestors().nth(4).context("OUT_DIR is in no target folder")?.to_owned();
        if target.ends_with(variable("TARGET")?) {
            target.pop();
        }
        Ok(Self {
            root: variable("CARGO_MANIFEST_DIR")?.join(root),
            target,
            release: env::var("PROFILE")? == "release",
        })
    }

    /// Writes into a folder of `OUT_DIR`, which it returns, and has cargo watch the sources.
    pub fn write_for_build_script(&self, entry: Entry) -> Result<PathBuf> {
        let dist = variable("OUT_DIR")?.join("dist").join(entry.program());
        println!("cargo::rerun-if-env-changed={SKIP}");
        if env::var_os(SKIP).is_some() {
            fs::create_dir_all(&dist)?;
            fs::write(dist.join("index.html"), format!("Built with {SKIP}."))?;
            return Ok(dist);
        }
        // The folder too, or a new style sheet would go unseen.
        let others = ["src-ui", "Cargo.lock"].map(|path| self.root.join(path));
        for source in self.write(entry, &dist)?.into_iter().chain(others) {
            println!("cargo::rerun-if-changed={}", source.display());
        }
        Ok(dist)
    }
}

fn variable(name: &str) -> Result<PathBuf> {
    env::var_os(name).map(PathBuf::from).with_context(|| format!("{name} is not set"))
}
