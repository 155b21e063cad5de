use std::path::Path;

use anyhow::Result;
use jogak_relay::{Config, Limits, Relay};

use super::Page;

/// On loopback, with the page that `jogak-cli relay` serves.
pub fn start_relay(data: &Path, nats: Option<String>) -> Result<Relay> {
    let (bind, page) = (([127, 0, 0, 1], 0).into(), jogak_guest_page::RELAY_FILES);
    Ok(Relay::start(Config { bind, data: data.into(), nats, page, limits: Limits::default(), is_behind_proxy: false })?)
}

impl Page {
    /// From Home.
    pub async fn set_relay(&self, address: impl std::fmt::Display) -> Result<()> {
        self.press("Settings").await?;
        self.press("Links and distant guests").await?;
        self.fill("s address", &format!("http://{address}\n")).await?;
        self.sees("The relay answers").await?;
        self.close_sheet().await
    }

    /// The link or the result that is there to be copied.
    pub async fn copyable(&self, within: &str) -> Result<String> {
        let selector = format!("{within} .copyable p");
        self.has(&selector).await?;
        Ok(self.texts(&selector).await?.remove(0))
    }

    pub async fn visit(&self, url: &str) -> Result<()> {
        Ok(self.0.goto(url).await?)
    }
}
