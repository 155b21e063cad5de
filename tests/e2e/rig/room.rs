//! The host's side of a room, and what any stage shows.

use anyhow::Result;

use super::Page;

impl Page {
    /// Presses these in the host's controls, and leaves them closed.
    pub async fn control(&self, buttons: &[&str]) -> Result<()> {
        for button in [&["Host controls"], buttons].concat() {
            self.press(button).await?;
        }
        self.close_sheet().await
    }

    pub async fn close_sheet(&self) -> Result<()> {
        self.until("(document.querySelector('dialog')?.close(), !document.querySelector('dialog'))").await
    }

    /// Steps through a reveal or the finale, until `selector` is on the stage.
    pub async fn step_to(&self, selector: &str) -> Result<()> {
        self.has(".reveal, .finale").await?;
        // In one script, since a step that follows the wanted beat would pass it.
        let step = "window.callsUnderWay?.size || document.querySelector('.beats > :last-child').click()";
        self.until(&format!("document.querySelector({selector:?}) || ({step}, false)")).await
    }

    /// The names and totals after a round, best first.
    pub async fn standings(&self) -> Result<Vec<(String, u32)>> {
        self.has(".points[aria-busy=false]").await?;
        let row = "li => [li.style.transform, li.querySelector('.name').textContent, +li.querySelector('.score').textContent]";
        let mut rows: Vec<(String, String, u32)> =
            self.read(&format!("[...document.querySelectorAll('.points li')].map({row})")).await?;
        rows.sort();
        Ok(rows.into_iter().map(|(_, name, points)| (name, points)).collect())
    }

    /// From the host's stage at a reveal.
    pub async fn go_on(&self, button: &str) -> Result<()> {
        self.step_to(".points").await?;
        self.press(button).await
    }
}
