//! The map, as a maker meets it.

use anyhow::Result;

use crate::rig::{Browser, Point, write_photo};

/// On the whole world, for a photo with no GPS.
async fn map_sheet() -> Result<(Browser, Point)> {
    let browser = Browser::open().await?;
    let photo = browser.folder.path().join("trip.jpg");
    write_photo(&photo)?;
    browser.picker.offer(vec![photo]);
    browser.press("Make a puzzle from a photo").await?;
    browser.press("Set the spot on the map").await?;
    let middle = browser.map().await?;
    Ok((browser, middle))
}

/// Waits for its end, which is the first frame after its time.
async fn flight(browser: &Browser) -> Result<()> {
    browser.frame().await?;
    browser.rest(1_000).await;
    browser.frame().await
}

async fn place(browser: &Browser, name: &str) -> Result<()> {
    browser.press("Use this spot").await?;
    browser
        .until(&format!("document.querySelector('.create input[placeholder=Gyeongbokgung]').value === {name:?}"))
        .await
}

#[tokio::test]
async fn a_spot_that_is_set_by_name_gives_the_place_and_can_be_moved() -> Result<()> {
    let (browser, _) = map_sheet().await?;
    browser.find_on_map("에펠탑").await?;
    place(&browser, "Eiffel Tower").await?;
    browser.press("See or move the spot").await?;
    browser.find_on_map("tokyo towe").await?;
    place(&browser, "Tokyo Tower").await
}

#[tokio::test]
async fn the_map_is_dragged_across_the_date_line_and_a_drag_puts_no_pin() -> Result<()> {
    let (browser, (x, y)) = map_sheet().await?;
    browser.find_on_map("Suva").await?;
    flight(&browser).await?;
    for _ in 0..4 {
        browser.press("Zoom out").await?;
    }
    flight(&browser).await?;
    let pin_x = "document.querySelector('.pushpin').getBoundingClientRect().x";
    let before: f64 = browser.read(pin_x).await?;
    browser.swipe((x + 200.0, y), (x - 200.0, y)).await?;
    browser.until(&format!("Math.abs({pin_x} + 400 - {before}) < 2")).await?;
    browser.sees("near Suva").await?;
    browser.find_on_map("Apia").await?;
    browser.sees("near Apia").await
}

#[tokio::test]
async fn the_keyboard_alone_moves_the_map_and_puts_the_pin() -> Result<()> {
    let (browser, _) = map_sheet().await?;
    browser.find_on_map("Dokdo").await?;
    browser.sees("near Dokdo").await?;
    flight(&browser).await?;
    browser.keys("---").await?;
    flight(&browser).await?;
    browser.keys(&("\u{e012}".repeat(4) + "\u{e007}")).await?;
    browser.until("!document.querySelector('dialog [role=status]').textContent.includes('Dokdo')").await
}

#[tokio::test]
#[ignore = "`cargo xtask screenshots` runs it"]
async fn screenshots() -> Result<()> {
    let (browser, _) = map_sheet().await?;
    for place in ["Seoul", "Paris"] {
        browser.set_system("en", "light").await?;
        browser.find_on_map(place).await?;
        browser.keys("++").await?;
        for zoom in 0..5 {
            for (language, theme) in [("en", "light"), ("ko", "light"), ("ko", "dark"), ("en", "dark")] {
                browser.set_system(language, theme).await?;
                browser.settle().await?;
                browser.shot(&format!("map-{place}-{zoom}-{language}-{theme}")).await?;
            }
            browser.keys("--").await?;
        }
    }
    Ok(())
}
