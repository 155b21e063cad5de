//! Today's puzzles and the calendar, as the clock and the time zone change.

use anyhow::Result;
use jogak_nonogram::play;
use jogak_puzzle::{builtin, games::Content};
use serde_json::json;

use crate::rig::Browser;

/// 1 March 2027.
const DAY: i64 = 20_878;

/// In hours from the start of `DAY` in Greenwich.
async fn set_clock(browser: &Browser, hours: f64, zone: &str) -> Result<()> {
    browser.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": zone })).await?;
    browser.until(&format!("(Date.prototype.getTime = () => ({DAY} * 24 + {hours}) * 36e5)")).await
}

async fn solve(browser: &Browser, day: i64) -> Result<()> {
    let daily = builtin::daily(day);
    let Content::Nonogram(play::Content { solution: Some(picture), .. }) = &daily.content else {
        panic!("no nonogram")
    };
    if picture.palette().is_plain() {
        browser.draw(picture, 0..picture.height(), 0).await?;
    } else {
        browser.solve_in_colour(picture).await?;
    }
    browser.sees(&builtin::cleared_title(daily).en).await
}

async fn copied(browser: &Browser) -> Result<String> {
    browser
        .until(
            "(addEventListener('copy', () => { window.copied = String(getSelection()) }), window.copied = null, true)",
        )
        .await?;
    browser.press("Copy").await?;
    browser.until("window.copied").await?;
    browser.read("window.copied").await
}

#[tokio::test]
async fn the_days_result_is_copied_without_its_subject_and_tells_a_second_try() -> Result<()> {
    let browser = Browser::open().await?;
    browser.sees("Today").await?;
    set_clock(&browser, 12.0, "UTC").await?;
    browser.press("Today").await?;
    solve(&browser, DAY).await?;
    let first = copied(&browser).await?;
    assert!(
        first.starts_with("Jogak 2027-03-01 (") && !first.contains(&builtin::cleared_title(builtin::daily(DAY)).en),
        "{first}"
    );

    browser.press("Home").await?;
    browser.press("Today").await?;
    assert_eq!(copied(&browser).await?, first);
    browser.press("Play again").await?;
    browser.lacks(".result").await?;
    solve(&browser, DAY).await?;
    assert!(!first.contains("first try") && copied(&browser).await?.contains("not the first try"));
    Ok(())
}

#[tokio::test]
async fn the_day_turns_over_at_the_players_midnight_and_survives_a_flight_and_a_wrong_clock() -> Result<()> {
    let browser = Browser::open().await?;
    browser.sees("Today").await?;
    set_clock(&browser, 14.99, "Asia/Seoul").await?;
    browser.press("Today").await?;
    solve(&browser, DAY).await?;
    browser.press("Home").await?;
    let shows = async |is_solved: bool, streak: &str| {
        browser
            .until(&format!("document.querySelector('.banners').innerText.includes('tomorrow') === {is_solved}"))
            .await?;
        browser.sees(streak).await
    };
    shows(true, "1 day in a row").await?;
    set_clock(&browser, 15.01, "Asia/Seoul").await?;
    shows(false, "1 day in a row").await?;
    set_clock(&browser, 15.01, "America/Los_Angeles").await?;
    shows(true, "1 day in a row").await?;
    set_clock(&browser, -24.0 * DAY as f64, "America/Los_Angeles").await?;
    shows(false, "Play the days that you missed").await?;
    set_clock(&browser, 36.0, "UTC").await?;
    shows(false, "1 day in a row").await?;

    browser.press("Calendar").await?;
    assert_eq!(browser.texts(".month > button:enabled").await?.len(), 2);
    browser.press("The month before").await?;
    browser.sees("28 February 2027").await?;
    browser.press("Nonogram").await?;
    solve(&browser, DAY - 1).await?;
    browser.press("Home").await?;
    browser.sees("2 days in a row").await
}
