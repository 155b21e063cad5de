//! Lets the app be type-checked for other systems on a machine with none of their SDKs.

pub const ANDROID: &str = "aarch64-linux-android";
pub const IOS: &str = "aarch64-apple-ios";
pub const MACOS: &str = "aarch64-apple-darwin";
pub const WINDOWS: &str = "x86_64-pc-windows-msvc";

/// Linux checks the other desktops too.
pub fn targets() -> &'static [&'static str] {
    if cfg!(target_os = "linux") { &[ANDROID, IOS, MACOS, WINDOWS] } else { &[ANDROID, IOS] }
}

/// The variables that `cargo check --target <target>` needs. A check links nothing, so build scripts
/// are talked out of compiling native code, or compile it for this machine.
pub fn stand_ins(target: &str) -> Vec<(&'static str, &'static str)> {
    // Overrides the feature that bundles SQLite. Finding none is no error.
    let mut variables = vec![("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1")];
    // For libwebp and ring, and to preprocess Windows' resource script.
    let archiver = if target == WINDOWS { concat!(env!("CARGO_MANIFEST_DIR"), "/empty-library.sh") } else { "ar" };
    let compiler = concat!(env!("CARGO_MANIFEST_DIR"), "/stand-in-cc.sh");
    variables.extend([("TARGET_CC", compiler), ("TARGET_AR", archiver), ("CRATE_CC_NO_DEFAULTS", "1")]);
    // Build scripts take this as the sign to skip their Objective-C and Swift.
    variables.extend([IOS, MACOS].contains(&target).then_some(("DOCS_RS", "1")));
    variables
}
