use std::{
    net::Ipv4Addr,
    ops::Deref,
    os::unix::fs::MetadataExt,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use fantoccini::wd::WebDriverCompatibleCommand;
use jogak_preview::Picker;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::{
    Page,
    process::{Process, connect, free_port},
};

const GUEST_HOST: &str = "party.local";

/// The UI in Chromium, on a tablet-sized touch screen.
pub struct Browser {
    page: Page,
    pub picker: Picker,
    _driver: Process,
    pub folder: TempDir,
}

impl Browser {
    /// On an empty device.
    pub async fn open() -> Result<Self> {
        Self::open_after(|_| Ok(())).await
    }

    /// `prepare` is given the data folder before the app opens it.
    pub async fn open_after(prepare: impl FnOnce(&Path) -> Result<()>) -> Result<Self> {
        let (browser, listener) = (Self::start().await?, TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?);
        let (url, data) = (format!("http://{}/", listener.local_addr()?), browser.folder.path().join("data"));
        std::fs::create_dir(&data)?;
        prepare(&data)?;
        tokio::spawn(jogak_preview::serve(listener, env!("JOGAK_BUNDLE").into(), data, browser.picker.clone()));
        browser.resize(1180, 820).await?;
        browser.page.0.goto(&url).await?;
        Ok(browser)
    }

    /// A room's guest on a phone. Loopback would count as secure, and hide what plain http lacks.
    pub async fn guest(url: &str) -> Result<Self> {
        let browser = Self::start().await?;
        browser.resize(390, 780).await?;
        browser.page.0.goto(&url.replace("127.0.0.1", GUEST_HOST)).await?;
        Ok(browser)
    }

    /// The phone of someone far away, on a blank page.
    pub async fn friend() -> Result<Self> {
        Self::guest("about:blank").await
    }

    pub async fn resize(&self, width: u32, height: u32) -> Result<()> {
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", screen).await.map(drop)
    }

    /// As if the system's settings had changed. `language` is a tag, and `theme` is `light` or `dark`.
    pub async fn set_system(&self, language: &str, theme: &str) -> Result<()> {
        let features = [("prefers-color-scheme", theme), ("prefers-reduced-motion", "reduce")];
        let features = features.map(|(name, value)| json!({ "name": name, "value": value }));
        self.devtools("Emulation.setEmulatedMedia", json!({ "features": features })).await?;
        let language =
            format!("Object.defineProperty(navigator, 'language', {{ value: '{language}', configurable: true }})");
        self.until(&format!("({language}, dispatchEvent(new Event('languagechange')))")).await
    }

    /// The browser's own text size, as its settings would change it.
    pub async fn set_text_size(&self, percent: u32) -> Result<()> {
        self.devtools("Page.enable", json!({})).await?;
        self.devtools("Page.setFontSizes", json!({ "fontSizes": { "standard": 16 * percent / 100 } })).await.map(drop)
    }

    pub async fn hold_calls(&self) -> Result<()> {
        self.hold_calls_while("true").await
    }

    /// Until they are released, keeps from the app every call but input that is made while `condition` holds.
    pub async fn hold_calls_while(&self, condition: &str) -> Result<()> {
        self.until(&format!(
            "window.fetch = ((real, held) => async (...args) => ({condition} && await held, real(...args)))\
            (fetch, new Promise(release => {{ window.release = release }}))"
        ))
        .await
    }

    pub async fn release_calls(&self) -> Result<()> {
        self.read("(release(), window.release = null)").await
    }

    /// Runs `script` on each `reply` to a `call` that is made from now on, before the page gets it. It may `await`.
    pub async fn rewrite_replies(&self, script: &str) -> Result<()> {
        self.until(&format!(
            "window.fetch = (real => async (...args) => {{
                const [reply, {{ call }}] = [await (await real(...args)).json(), JSON.parse(args[1].body).request];
                {script}
                return Response.json(reply);
            }})(fetch)"
        ))
        .await
    }

    pub async fn set_offline(&self, offline: bool) -> Result<()> {
        self.devtools("Network.enable", json!({})).await?;
        let conditions = json!({ "offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
        self.devtools("Network.emulateNetworkConditions", conditions).await.map(drop)
    }

    async fn start() -> Result<Self> {
        let (folder, picker) = (tempfile::tempdir()?, Picker::default());
        let port = free_port()?;
        let mut driver = Command::new("chromedriver");
        let driver =
            Process::start(driver.arg(format!("--port={port}")).env("TMPDIR", folder.path()).stdout(Stdio::null()))?;
        let mut args = vec!["--headless", "--disable-gpu", "--disable-quic", "--disable-background-networking"];
        args.extend(["--disable-component-update", "--disable-sync", "--no-first-run", "--accept-lang=en"]);
        let rules = format!("--host-resolver-rules=MAP {GUEST_HOST} 127.0.0.1");
        args.extend([&rules, "--no-proxy-server", "--hide-scrollbars"]);
        // Chromium refuses to start its sandbox as root.
        args.extend((folder.path().metadata()?.uid() == 0).then_some("--no-sandbox"));
        let page = Page(connect(port, json!({ "goog:chromeOptions": { "args": args } })).await?);

        let browser = Self { page, picker, _driver: driver, folder };
        browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 })).await?;
        if let Ok(most_ms) = std::env::var("JOGAK_LAG_MS") {
            let source = format!("{}\nlag({});", include_str!("lag.js"), most_ms.parse::<u32>()?);
            browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source })).await?;
        }
        Ok(browser)
    }

    pub async fn devtools(&self, command: &str, params: Value) -> Result<Value> {
        Ok(self.page.0.issue_cmd(DevTools(json!({ "cmd": command, "params": params }))).await?)
    }

    /// Where a socket can hear the page's DevTools events.
    #[allow(dead_code, reason = "the benchmarks use it")]
    pub async fn devtools_url(&self) -> Result<String> {
        let options = self.page.0.capabilities().and_then(|all| all.get("goog:chromeOptions"));
        let address = options.and_then(|options| options["debuggerAddress"].as_str()).context("no debugger")?;
        Ok(format!("ws://{address}/devtools/page/{}", String::from(self.page.0.window().await?)))
    }
}

impl Deref for Browser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &url::Url, session: Option<&str>) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap_or_default()))
    }

    fn method_and_body(&self, _: &url::Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}
