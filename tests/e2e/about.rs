use anyhow::Result;

use crate::rig::Browser;

#[tokio::test]
async fn about_shows_the_licence_notices_only_of_a_build_that_holds_them() -> Result<()> {
    let browser = Browser::open().await?;
    browser.press("Settings").await?;
    browser.read::<bool>("Boolean(window.realFetch = fetch)").await?;
    let open_about_with = async |reply: &str| {
        let fetch = format!(
            "(window.isRead = false, window.fetch = (...args) => args[0] !== 'third-party-notices.txt' \
             ? realFetch(...args) : Promise.resolve({reply}).finally(() => isRead = true))"
        );
        browser.until(&fetch).await?;
        browser.press("About Jogak").await?;
        browser.until("isRead").await
    };

    // Tauri answers with the page for a file that it lacks.
    for reply in ["new Response('<!DOCTYPE html>')", "new Response('Not found', { status: 404 })"] {
        open_about_with(reply).await?;
        browser.frame().await?;
        browser.lacks(".about details").await?;
        browser.press("Close").await?;
        browser.lacks(".about").await?;
    }
    let rule = "=".repeat(80);
    let notices = format!("Preface\n\n{rule}\nserde  1.0\ntokio  1.5\n{rule}\n\nMIT <b>License</b>\n");
    open_about_with(&format!("new Response({notices:?})")).await?;
    browser.press("Licence texts").await?;
    browser.sees("Preface").await?;
    assert!(!browser.read::<String>("document.body.innerText").await?.contains("<b>"));
    browser.press("serde, tokio").await?;
    browser.sees("MIT <b>License</b>").await?;
    browser.shot("about-licences").await
}
