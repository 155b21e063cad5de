use std::{
    io::{BufRead, BufReader},
    ops::Deref,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::{
    Page,
    process::{Process, connect, eventually, free_port, listening},
};

const APP: &str = env!("CARGO_BIN_EXE_jogak");
const HOME_VARIABLES: [&str; 4] = ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"];

/// The app as it ships, content security policy included, on a display of its own.
pub struct Window {
    page: Page,
    display: String,
    bus: String,
    // Dropped in this order, so the app goes before its display.
    driver: Process,
    _screen: Process,
}

impl Window {
    /// The app keeps all that it stores under `home`.
    pub async fn launch(home: &Path) -> Result<Self> {
        Self::launch_with(home, &[]).await
    }

    /// With files on its command line.
    pub async fn launch_with(home: &Path, files: &[&Path]) -> Result<Self> {
        Self::launch_program(APP.as_ref(), home, files, |_| ()).await
    }

    /// WebKit's own small browser, in place of the app.
    pub async fn browser(home: &Path) -> Result<Self> {
        Self::drive(json!({}), home, |_| ()).await
    }

    /// `on_start` is told the process group of all that is to come, just before the program starts.
    pub async fn launch_program(
        program: &Path,
        home: &Path,
        args: &[&Path],
        on_start: impl FnOnce(u32),
    ) -> Result<Self> {
        Self::drive(json!({ "webkitgtk:browserOptions": { "binary": program, "args": args } }), home, on_start).await
    }

    async fn drive(capabilities: Value, home: &Path, on_start: impl FnOnce(u32)) -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]).stdout(Stdio::piped());
        let mut screen = Process::start(&mut xvfb)?;
        let display = format!(":{}", first_line(&mut screen).context("Xvfb named no display")?);

        let port = free_port()?;
        let mut driver = Command::new("dbus-run-session");
        driver.args(["sh", "-c", r#"echo "$DBUS_SESSION_BUS_ADDRESS" && exec "$@" >/dev/null"#, "sh"]);
        driver.args(["WebKitWebDriver", "--host=127.0.0.1", &format!("--port={port}")]).stdout(Stdio::piped());
        driver.envs([("TAURI_WEBVIEW_AUTOMATION", "true"), ("TAURI_AUTOMATION", "true"), ("NO_AT_BRIDGE", "1")]);
        driver.envs([("DISPLAY", &*display), ("GDK_BACKEND", "x11"), ("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")]);
        driver.envs(HOME_VARIABLES.map(|name| (name, home)));
        let mut driver = Process::start(driver.env("JOGAK_ROOM_ADDRESS", "127.0.0.1:0"))?;
        let bus = first_line(&mut driver).context("D-Bus named no address")?;
        listening(port).await?;
        on_start(driver.0.id());
        Ok(Self { page: Page(connect(port, capabilities).await?), display, bus, driver, _screen: screen })
    }

    /// Starts the app once more on this desktop, as if `file` had been named in a shell in `home`.
    pub fn launch_again(&self, home: &Path, file: &str) -> Result<Process> {
        let mut app = Command::new(APP);
        app.arg(file).current_dir(home).envs(HOME_VARIABLES.map(|name| (name, home)));
        app.envs([("DISPLAY", &*self.display), ("GDK_BACKEND", "x11"), ("NO_AT_BRIDGE", "1")]);
        Process::start(app.env("DBUS_SESSION_BUS_ADDRESS", &self.bus))
    }

    /// Waits until this many windows of the app are on the display.
    pub async fn counts_windows(&self, count: usize) -> Result<()> {
        eventually(async || {
            let windows = self.xdotool(&["search", "--onlyvisible", "--name", "^Jogak$"])?;
            ensure!(windows.lines().count() == count, "the windows are {windows:?}");
            Ok(())
        })
        .await
    }

    /// Ends the app with no chance to save.
    pub fn kill(mut self) {
        self.driver.signal("KILL");
    }

    /// Answers the system's file dialog by typing a path into it.
    pub async fn pick(&self, path: &Path) -> Result<()> {
        let find = || self.xdotool(&["search", "--onlyvisible", "--name", "(Open|Save|Select) (File|Folder)"]);
        eventually(async || find()).await.context("waiting for the file dialog")?;
        // GTK drops keys that come before it is ready, so the path is typed until the dialog goes.
        eventually(async || {
            if let Ok(dialog) = find() {
                // Among its recent files, GTK takes no typed folder.
                self.xdotool(&["windowfocus", dialog.trim(), "sleep", "0.5", "key", "alt+Home", "sleep", "0.5"])?;
                self.xdotool(&["key", "ctrl+l", "ctrl+a"])?;
                self.xdotool(&["type", &path.to_string_lossy()])?;
                self.xdotool(&["sleep", "0.5", "key", "Return"])?;
                // Keys that came while it closed would go to the app.
                for _ in (0..50).take_while(|_| find().is_ok()) {
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
            ensure!(find().is_err(), "the file dialog is still open");
            Ok(())
        })
        .await?;
        // There is no window manager to hand the focus back.
        self.xdotool(&["search", "--onlyvisible", "--name", "^Jogak$", "windowfocus"]).map(drop)
    }

    /// Puts a file's bytes on the clipboard as that kind of data, and presses Ctrl+V. The clipboard's
    /// owner ends with the display.
    pub async fn paste(&self, kind: &str, path: &Path) -> Result<()> {
        let mut xclip = Command::new("xclip");
        xclip.env("DISPLAY", &self.display).args(["-selection", "clipboard", "-target", kind]).arg(path);
        ensure!(xclip.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success(), "xclip failed");
        self.xdotool(&["search", "--onlyvisible", "--name", "^Jogak$", "windowfocus", "--sync"])?;
        self.xdotool(&["key", "ctrl+v"]).map(drop)
    }

    fn xdotool(&self, args: &[&str]) -> Result<String> {
        let output = Command::new("xdotool").env("DISPLAY", &self.display).args(args).output()?;
        ensure!(output.status.success(), "xdotool {args:?}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }
}

impl Deref for Window {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

/// Leaves the pipe open, since what else the process starts may write to it.
fn first_line(process: &mut Process) -> Option<String> {
    BufReader::new(process.0.stdout.as_mut()?).lines().next()?.ok()
}
