//! What each task needs from the system, and what every system calls it.

use super::{LinuxPackages, Need};
use crate::process::{self, answer, is_on_path};

pub const APP: &[Need] = &[
    Need::on_linux("a C compiler", || is_on_path("cc"), LinuxPackages::new("build-essential", "gcc", "base-devel")),
    Need::on_linux("nasm", || is_on_path("nasm"), LinuxPackages::new("nasm", "nasm", "nasm")),
    Need::on_linux(
        "pkg-config",
        || is_on_path("pkg-config"),
        LinuxPackages::new("pkg-config", "pkgconf-pkg-config", "pkgconf"),
    ),
    Need::on_linux(
        "the development files of WebKitGTK 4.1",
        || answer("pkg-config --exists webkit2gtk-4.1").is_some(),
        LinuxPackages::new("libwebkit2gtk-4.1-dev", "webkit2gtk4.1-devel", "webkit2gtk-4.1"),
    ),
    Need::on_linux(
        "the development files of D-Bus",
        || answer("pkg-config --exists dbus-1").is_some(),
        LinuxPackages::new("libdbus-1-dev", "dbus-devel", "dbus"),
    ),
    Need {
        what: "the WebView2 runtime",
        is_met: has_webview2,
        linux: None,
        macos_command: None,
        windows_command: Some("winget install Microsoft.EdgeWebView2Runtime"),
    },
];

pub const END_TO_END: &[Need] = &[
    Need::on_linux(
        "Xvfb",
        || is_on_path("Xvfb") && is_on_path("xauth"),
        LinuxPackages::new("xvfb xauth", "xorg-x11-server-Xvfb xorg-x11-xauth", "xorg-server-xvfb xorg-xauth"),
    ),
    Need::on_linux(
        "dbus-run-session",
        || is_on_path("dbus-run-session"),
        LinuxPackages::new("dbus-x11", "dbus-daemon", "dbus"),
    ),
    Need::on_linux(
        "WebKitWebDriver",
        || is_on_path("WebKitWebDriver"),
        LinuxPackages::new("webkit2gtk-driver", "/usr/bin/WebKitWebDriver", "webkitgtk-6.0"),
    ),
    Need::on_linux("xdotool", || is_on_path("xdotool"), LinuxPackages::new("xdotool", "xdotool", "xdotool")),
    Need::on_linux("xclip", || is_on_path("xclip"), LinuxPackages::new("xclip", "xclip", "xclip")),
    Need::on_linux(
        "nats-server",
        // Debian puts it where a user's PATH does not look.
        || is_on_path("nats-server") || answer("/usr/sbin/nats-server --version").is_some(),
        LinuxPackages::new("nats-server", "nats-server", "nats-server"),
    ),
    Need::on_linux(
        "Chromium with chromedriver",
        has_chromium,
        LinuxPackages {
            debian: "chromium chromium-driver",
            ubuntu: "chromium-browser chromium-chromedriver",
            fedora: "chromium chromedriver",
            arch: "chromium",
        },
    ),
    Need::on_linux(
        "a system font with Hangul",
        || answer("fc-list :lang=ko").is_some_and(|fonts| !fonts.is_empty()),
        LinuxPackages::new(
            "fontconfig fonts-noto-cjk",
            "fontconfig google-noto-sans-cjk-fonts",
            "fontconfig noto-fonts-cjk",
        ),
    ),
];

/// Tauri compiles the icon and the manifest of a Windows program even for a type check.
pub const CROSS: &[Need] =
    &[Need::on_linux("llvm-rc", || is_on_path("llvm-rc"), LinuxPackages::new("llvm", "llvm", "llvm"))];

pub const NPM: Need = Need {
    what: "npm",
    is_met: || is_on_path(process::NPM),
    linux: Some(LinuxPackages::new("npm", "nodejs-npm", "npm")),
    macos_command: Some("brew install node"),
    windows_command: Some("winget install OpenJS.NodeJS.LTS"),
};

pub const LINT: &[Need] = &[
    Need {
        what: "ShellCheck",
        is_met: || is_on_path("shellcheck"),
        linux: Some(LinuxPackages::new("shellcheck", "ShellCheck", "shellcheck")),
        macos_command: Some("brew install shellcheck"),
        windows_command: Some("winget install koalaman.shellcheck"),
    },
    NPM,
];

pub const DEB: &[Need] = &[Need::on_linux(
    "dpkg-shlibdeps",
    || is_on_path("dpkg-shlibdeps"),
    LinuxPackages::new("dpkg-dev", "dpkg-dev", "dpkg"),
)];

/// Runs them, because Ubuntu's packages put wrappers on PATH even when the snap is absent.
pub fn has_chromium() -> bool {
    let runs = |program| answer(&format!("{program} --version")).is_some();
    runs("chromedriver") && ["chromium", "chromium-browser", "google-chrome"].into_iter().any(runs)
}

fn has_webview2() -> bool {
    const CLIENT: &str = r"Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}";
    [r"HKLM\SOFTWARE\WOW6432Node", r"HKLM\SOFTWARE", r"HKCU\Software"]
        .into_iter()
        .any(|root| answer(&format!(r"reg query {root}\{CLIENT} /v pv")).is_some())
}
