use anyhow::Result;
use serde_json::json;

use super::{FRIEND, PLACE, make_puzzle};
use crate::rig::{Browser, Page, Style, Window, heart};

/// Gives the file's address.
async fn save_page(app: &Browser) -> Result<String> {
    let file = app.folder.path().join("퍼즐.html");
    app.picker.offer(vec![file.clone()]);
    app.press("Share").await?;
    app.sees("A link needs a relay").await?;
    app.fill("A greeting", "</script><b>보고 싶어요</b>").await?;
    app.press("Send as a web page").await?;
    app.sees("Saved.").await?;
    Ok(format!("file://{}", file.display()))
}

async fn begin(friend: &Page, url: &str) -> Result<()> {
    friend.visit(url).await?;
    friend.sees("</script><b>보고 싶어요</b>").await?;
    friend.fill("Your name", &format!("{FRIEND}\n")).await
}

async fn take_in(app: &Browser, friend: &Page) -> Result<()> {
    let message = friend.copyable(".send-back").await?;
    assert!(
        friend
            .read::<bool>("performance.getEntriesByType('resource').every(({ name }) => /^(data|blob):/.test(name))")
            .await?
    );
    app.reload().await?;
    app.has(".handover, .home").await?;
    if app.read("!!document.querySelector('.handover')").await? {
        app.press("Home").await?;
    }
    app.press("s result").await?;
    app.fill("Paste their message", &(message.replace('\n', " ") + "\n")).await?;
    app.sees("1 new result").await?;
    app.sees(FRIEND).await
}

#[tokio::test]
async fn a_page_plays_offline_from_a_file_in_chromium_through_a_reload_and_its_result_comes_back() -> Result<()> {
    let (app, friend) = (Browser::open().await?, Browser::friend().await?);
    make_puzzle(&app, true).await?;
    friend.set_offline(true).await?;
    begin(&friend, &save_page(&app).await?).await?;
    let (made, left_as) = (friend.move_by_touch(0).await?, friend.board().await?);
    friend.reload().await?;
    friend.press("Keep playing").await?;
    assert_eq!(friend.board().await?, left_as);
    friend.solve_by_touch(made).await?;
    friend.find_on_map("Seoul").await?;
    friend.press("It was here!").await?;
    friend.has(".result.cleared").await?;
    take_in(&app, &friend).await?;
    app.close_sheet().await?;
    app.press("More about Puzzle 1").await?;
    app.sees(FRIEND).await
}

#[tokio::test]
async fn a_page_plays_from_a_file_in_webkit() -> Result<()> {
    let (app, home) = (Browser::open().await?, tempfile::tempdir()?);
    make_puzzle(&app, false).await?;
    let friend = Window::browser(home.path()).await?;
    begin(&friend, &save_page(&app).await?).await?;
    let face = "getComputedStyle(document.querySelector('.face')).backgroundImage.slice(5, -2)";
    friend.board().await?;
    assert_eq!(
        friend
            .read::<u32>(&format!(
                "(photo => (photo.src = {face}, photo.decode().then(() => photo.width)))(new Image())"
            ))
            .await?,
        1_000
    );
    friend.solve(0, &[Style::Drag]).await?;
    friend.fill("Where was this taken?", &format!("{PLACE}\n")).await?;
    take_in(&app, &friend).await
}

#[tokio::test]
async fn a_nonogram_page_gives_hints_and_says_how_to_open_it_where_scripts_cannot_run() -> Result<()> {
    let (app, friend) = (Browser::open().await?, Browser::friend().await?);
    app.press("First steps").await?;
    app.press("More about How to play").await?;
    let url = save_page(&app).await?;
    begin(&friend, &url).await?;
    friend.press("Hint (10)").await?;
    friend.sees("Hint (9)").await?;
    friend.press("Undo").await?;
    friend.draw(&heart()?, 0..5, 0).await?;
    take_in(&app, &friend).await?;

    friend.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true })).await?;
    friend.reload().await?;
    friend.sees("open it in an up-to-date browser").await?;
    friend.sees("이 파일을 저장한 다음").await
}
