use anyhow::Result;

use super::{Page, Point};

impl Page {
    /// Waits until the map is painted as it stands, and gives its middle.
    pub async fn map(&self) -> Result<Point> {
        self.frame().await?;
        self.has(".map-surface:not([data-busy]) .shown").await?;
        self.read(
            "(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector('.map').getBoundingClientRect())",
        )
        .await
    }

    /// Puts the pin on the first place that is found for `name`.
    pub async fn find_on_map(&self, name: &str) -> Result<()> {
        self.map().await?;
        self.fill("Find a place", &format!("{name}\n")).await?;
        self.has(".pushpin").await
    }
}
