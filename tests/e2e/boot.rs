//! What the page says when the UI cannot start.

use anyhow::Result;
use serde_json::json;

use crate::rig::Browser;

const HEADINGS: [&str; 2] = ["Jogak cannot start", "조각을 열 수 없어요"];
const OLD: [&str; 2] = ["an old browser", "브라우저가 오래되었거나"];
const FAILED: [&str; 2] = ["did not load", "불러오지 못했어요"];
const NO_SCRIPTS: [&str; 2] = ["Turn on JavaScript", "자바스크립트를 켜고"];

/// A guest's page as a room serves it, under its content security policy. The host keeps the room open.
async fn host_and_guest() -> Result<(Browser, Browser)> {
    let host = Browser::open().await?;
    host.sees("Photo puzzles").await?;
    let request = json!({ "request": { "call": "open_room", "items": [{ "puzzle": "nonogram-house" }] } });
    host.read::<()>(&format!("__TAURI_INTERNALS__.invoke('ask', {request})")).await?;
    let request = json!({ "request": { "call": "invite" } });
    let url: String =
        host.read(&format!("__TAURI_INTERNALS__.invoke('ask', {request}).then(invite => invite.url)")).await?;
    let guest = Browser::guest(&url).await?;
    guest.sees("Your name").await?;
    Ok((host, guest))
}

async fn says_only(browser: &Browser, advice: &[[&str; 2]]) -> Result<()> {
    for heading in HEADINGS {
        browser.sees(heading).await?;
    }
    let text: String = browser.read("document.body.innerText").await?;
    for both in [OLD, FAILED, NO_SCRIPTS] {
        assert_eq!(both.map(|words| text.contains(words)), [advice.contains(&both); 2], "{both:?} in {text}");
    }
    Ok(())
}

/// Gives the id by which the script is removed.
async fn run_before_each_page(browser: &Browser, source: &str) -> Result<serde_json::Value> {
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source })).await
}

async fn block(browser: &Browser, files: &[&str]) -> Result<()> {
    let urls: Vec<_> = files.iter().map(|file| format!("*/{file}")).collect();
    browser.devtools("Network.enable", json!({})).await?;
    browser.devtools("Network.setBlockedURLs", json!({ "urls": urls })).await.map(drop)
}

#[tokio::test]
async fn a_normal_launch_never_shows_the_message_and_breaks_no_policy() -> Result<()> {
    let (_host, guest) = host_and_guest().await?;
    // An observer hears of each change before the next frame is drawn.
    let watch = "window.seen = new Set();
        addEventListener('securitypolicyviolation', event => seen.add(event.violatedDirective));
        new MutationObserver(() => {
            const message = document.querySelector('.boot-failure');
            if (message) seen.add(message.checkVisibility() ? 'shown' : 'hidden');
        }).observe(document, { subtree: true, childList: true, attributes: true })";
    run_before_each_page(&guest, watch).await?;
    guest.reload().await?;
    guest.sees("Your name").await?;
    guest.lacks(".boot-failure").await?;
    assert_eq!(guest.read::<Vec<String>>("[...seen]").await?, ["hidden"]);
    Ok(())
}

#[tokio::test]
async fn a_file_that_does_not_load_is_reported_and_reload_keeps_the_token() -> Result<()> {
    let (_host, guest) = host_and_guest().await?;
    for (file, advice) in [
        ("boot.js", &[OLD, FAILED][..]),
        ("app.css", &[OLD, FAILED]),
        ("app.js", &[FAILED]),
        ("app_bg.wasm", &[FAILED]),
    ] {
        block(&guest, &[file]).await?;
        guest.reload().await?;
        says_only(&guest, advice).await?;
    }
    guest.shot("boot-failed").await?;
    block(&guest, &[]).await?;
    guest.press("Reload").await?;
    guest.sees("Your name").await?;
    assert!(guest.read::<bool>("location.hash.length > 1 && !document.body.innerText.includes('Code')").await?);
    Ok(())
}

#[tokio::test]
async fn an_old_browser_or_one_without_scripts_is_told_what_to_do() -> Result<()> {
    let (_host, guest) = host_and_guest().await?;
    for lack in [
        "delete window.WebAssembly",
        "WebAssembly.Module = function () { throw new EvalError('refused by the policy') }",
        "CSS.supports = condition => !condition.includes(':has')",
    ] {
        let script = run_before_each_page(&guest, lack).await?;
        guest.reload().await?;
        says_only(&guest, &[OLD]).await?;
        guest.devtools("Page.removeScriptToEvaluateOnNewDocument", script).await?;
    }
    guest.shot("boot-old").await?;

    guest.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true })).await?;
    guest.reload().await?;
    says_only(&guest, &[NO_SCRIPTS]).await
}
