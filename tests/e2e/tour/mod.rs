//! Walks through every screen, each taken once to audit them and once to photograph them.

mod audit;
mod far_away;
mod together;
mod walk;

use anyhow::{Result, ensure};

use self::{audit::Audit, walk::Route};
use crate::rig::Browser;

const SIZES: [(u32, u32); 4] = [(360, 640), (820, 1180), (1180, 820), (1920, 1080)];

macro_rules! routes {
    ($($name:ident: $route:ident),*) => {$(
        mod $name {
            #[tokio::test]
            async fn every_screen_passes_axe_fits_at_double_text_size_and_speaks_both_languages() -> anyhow::Result<()> {
                super::audit(super::Route::$route).await
            }

            #[tokio::test]
            #[ignore = "`cargo xtask screenshots` runs it"]
            async fn screenshots() -> anyhow::Result<()> {
                super::photograph(super::Route::$route).await
            }
        }
    )*};
}

routes!(an_evening: Evening, alone: Alone, from_afar: FarAway, one_board: Together);

async fn audit(route: Route) -> Result<()> {
    let (audit, mut findings) = (Audit::new()?, Vec::new());
    walk::walk(route, async |browser, screen| {
        findings.extend(audit.check(browser).await?.into_iter().map(|finding| format!("{screen}: {finding}")));
        Ok(())
    })
    .await?;
    ensure!(findings.is_empty(), "{}", findings.join("\n"));
    Ok(())
}

async fn photograph(route: Route) -> Result<()> {
    walk::walk(route, async |browser: &Browser, screen| {
        for (width, height) in SIZES {
            browser.resize(width, height).await?;
            for (language, theme) in [("en", "light"), ("ko", "light"), ("ko", "dark"), ("en", "dark")] {
                browser.set_system(language, theme).await?;
                browser.settle().await?;
                browser.shot(&format!("{screen}-{width}x{height}-{language}-{theme}")).await?;
            }
        }
        Ok(())
    })
    .await
}
