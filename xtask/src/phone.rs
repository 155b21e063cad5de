//! Builds the app for Android or iOS, in a project that Tauri's CLI generates under `gen`.

mod needs;
mod signing;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::toolchain::{Parts, Toolchain, WASM};
use crate::{cache, cross, folders, package, process};

const TAURI_CLI: &str = "2.13.1";
/// Each file, and its place beside the Info.plist. XcodeGen makes a resource of whatever lies there.
const IOS_RESOURCES: [(&str, &str); 2] =
    [("Info.ios.ko.strings", "ko.lproj/InfoPlist.strings"), ("PrivacyInfo.xcprivacy", "PrivacyInfo.xcprivacy")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phone {
    Android,
    Ios,
}

impl Phone {
    /// A project that is there keeps its files, and with them any signing that was set up.
    pub fn build(self, args: &[OsString]) -> Result<()> {
        needs::check(self)?;
        let toolchain = Toolchain::ensure(Parts { targets: self.targets(), components: &[] })?;
        let workspace = folders::workspace()?;
        let notices = package::write_notices()?;
        let script = install_cli()?;
        let tauri = |args: &[&str]| {
            let mut node = toolchain.command("node");
            // With that variable, the project would call back through a package.json that we lack.
            node.arg(&script).args(args).env_remove("npm_execpath").current_dir(&workspace);
            node
        };

        self.prepare(&workspace).context("could not prepare the project's folder")?;
        process::run(&mut tauri(&[self.name(), "init", "--ci", "--skip-targets-install"]))?;
        if self == Self::Android {
            signing::set_up(&workspace.join("gen/android")).context("could not set up signing")?;
        }
        // The CLI puts a phone's icons in the project, beside the folder that it is given.
        process::run(&mut tauri(&["icon", "icons/phone.json", "--output", "phone-icons"]))?;
        folders::remove(&workspace.join("phone-icons"))?;
        let mut config = package::config_with(&notices);
        // Without this, an Android package calls itself 1.0.
        config["version"] = env!("CARGO_PKG_VERSION").into();
        process::run(tauri(&[self.name(), "build", "--config", &config.to_string()]).args(args))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Android => "android",
            Self::Ios => "ios",
        }
    }

    fn targets(self) -> &'static [&'static str] {
        match self {
            Self::Android => {
                &[WASM, cross::ANDROID, "armv7-linux-androideabi", "i686-linux-android", "x86_64-linux-android"]
            }
            Self::Ios => &[WASM, cross::IOS, "aarch64-apple-ios-sim"],
        }
    }

    fn prepare(self, workspace: &Path) -> Result<()> {
        if self == Self::Ios {
            // Tauri's Xcode project lists this folder, and cannot be generated without it.
            folders::create(&workspace.join("src"))?;
            for (file, place) in IOS_RESOURCES {
                let place = workspace.join("gen/apple/jogak_iOS").join(place);
                folders::create(place.parent().context("a resource has no folder")?)?;
                fs::copy(workspace.join(file), place).with_context(|| format!("could not copy {file}"))?;
            }
        }
        Ok(())
    }
}

/// At a lasting path, because Gradle and Xcode call it back to compile the Rust.
fn install_cli() -> Result<PathBuf> {
    let folder = cache::folder()?.join(format!("tauri-cli-{TAURI_CLI}"));
    let mut npm = Command::new(process::NPM);
    npm.args(["install", "--prefer-offline", "--no-audit", "--no-fund", "--prefix"]).arg(&folder);
    process::run(npm.arg(format!("@tauri-apps/cli@{TAURI_CLI}")))?;
    Ok(folder.join("node_modules/@tauri-apps/cli/tauri.js"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_privacy_manifest_lies_where_it_lands_at_the_top_of_the_ios_app() {
        let clone = tempfile::tempdir().unwrap();
        for (file, _) in IOS_RESOURCES {
            fs::copy(folders::workspace().unwrap().join(file), clone.path().join(file)).unwrap();
        }
        Phone::Ios.prepare(clone.path()).unwrap();
        let manifest = fs::read_to_string(clone.path().join("gen/apple/jogak_iOS/PrivacyInfo.xcprivacy")).unwrap();
        assert!(manifest.contains("NSPrivacyAccessedAPITypes"));
    }
}
