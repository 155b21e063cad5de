//! The SDKs come under licences that the user has to accept, so they are named and never installed.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use super::Phone;
use crate::process::{answer, is_on_path};

/// The first whose libraries load on devices with 16 KB memory pages.
const OLDEST_NDK: u32 = 28;

/// Fails with all that is missing, and how to get it.
pub fn check(phone: Phone) -> Result<()> {
    let node = (is_on_path("node"), "Node.js with npm, for Tauri's CLI: https://nodejs.org");
    let needs = match phone {
        Phone::Android => android(|name| env::var_os(name).map(PathBuf::from), is_on_path("java")),
        Phone::Ios => ios(),
    };
    let missing = unmet(needs.into_iter().chain([node]));
    ensure!(missing.is_empty(), "building for {} needs:\n  - {}", phone.name(), missing.join("\n  - "));
    Ok(())
}

/// Whether it is met, and what to say if not.
type Need = (bool, &'static str);

fn unmet(needs: impl IntoIterator<Item = Need>) -> Vec<&'static str> {
    needs.into_iter().filter_map(|(is_met, advice)| (!is_met).then_some(advice)).collect()
}

/// Looks where Tauri's CLI looks. Gradle fetches the platform and the build tools by itself.
fn android(variable: impl Fn(&str) -> Option<PathBuf>, has_java: bool) -> Vec<Need> {
    let sdk = variable("ANDROID_HOME").or_else(|| variable("ANDROID_SDK_ROOT")).filter(|sdk| sdk.is_dir());
    let newest_ndk = || sdk.as_ref()?.join("ndk").read_dir().ok()?.flatten().map(|ndk| ndk.path()).max();
    let ndk = variable("NDK_HOME").or_else(newest_ndk);
    vec![
        (
            has_java || variable("JAVA_HOME").is_some_and(|java| java.is_dir()),
            "a JDK, 17 or later, on PATH or in JAVA_HOME; Android Studio has one",
        ),
        (sdk.is_some(), "the Android SDK, in ANDROID_HOME: https://developer.android.com/studio"),
        (
            ndk.and_then(|ndk| ndk_release(&ndk)).is_some_and(|release| release >= OLDEST_NDK),
            "the Android NDK, r28 or later, in the SDK or in NDK_HOME: sdkmanager \"ndk;29.0.13846066\"",
        ),
    ]
}

fn ndk_release(ndk: &Path) -> Option<u32> {
    let properties = fs::read_to_string(ndk.join("source.properties")).ok()?;
    let revision = properties.lines().find_map(|line| line.strip_prefix("Pkg.Revision"))?;
    revision.trim_start_matches([' ', '=']).split('.').next()?.parse().ok()
}

fn ios() -> Vec<Need> {
    vec![
        (cfg!(target_os = "macos"), "a Mac"),
        (
            answer("xcrun --sdk iphoneos --show-sdk-path").is_some(),
            "Xcode with the iOS SDK, from the App Store; then `sudo xcode-select --switch /Applications/Xcode.app`",
        ),
        (is_on_path("xcodegen"), "XcodeGen: brew install xcodegen"),
        (is_on_path("pod"), "CocoaPods: brew install cocoapods"),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_missing_part_of_androids_tools_is_named() {
        let sdk = tempfile::tempdir().unwrap();
        let missing = |variables: &[&str], has_java| {
            let needs = android(|name| variables.contains(&name).then(|| sdk.path().into()), has_java);
            unmet(needs).iter().filter_map(|advice| advice.split(',').next()).collect::<Vec<_>>()
        };
        assert_eq!(missing(&[], false), ["a JDK", "the Android SDK", "the Android NDK"]);
        assert_eq!(missing(&["ANDROID_HOME", "JAVA_HOME"], false), ["the Android NDK"]);

        let install_ndk = |revision: &str| {
            let ndk = sdk.path().join("ndk").join(revision);
            fs::create_dir_all(&ndk).unwrap();
            fs::write(ndk.join("source.properties"), format!("Pkg.Desc = NDK\nPkg.Revision = {revision}\n")).unwrap();
        };
        install_ndk("27.3.13750724");
        assert_eq!(missing(&["ANDROID_HOME"], true), ["the Android NDK"]);
        install_ndk("28.0.13004108");
        assert!(missing(&["ANDROID_SDK_ROOT"], true).is_empty());
        assert_eq!(missing(&["ANDROID_HOME", "NDK_HOME"], true), ["the Android NDK"]);
    }
}
