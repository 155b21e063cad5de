//! The photo box, and the surprises that come out of it.

use anyhow::Result;

use crate::rig::{Browser, Page, Style, Window, write_gallery};

const PHOTOS: u32 = 100;

/// The pictures that any element of the page is showing.
async fn pictures_on_screen(page: &Page) -> Result<Vec<String>> {
    page.read(
        "[...new Set([...document.querySelectorAll('body *')].flatMap(node => \
        `${node.src} ${getComputedStyle(node).backgroundImage}`.match(/(?<=picture\\S*[/])[0-9a-f]{16,}/g) ?? []))].sort()",
    )
    .await
}

async fn answer_pin_and_year(page: &Page) -> Result<()> {
    page.find_on_map("Daejeon").await?;
    page.press("It was here!").await?;
    page.sees("which year").await?;
    assert!(!page.read::<String>("document.body.innerText").await?.contains("July"));
    page.press("2018").await?;
    page.sees("1 July 20").await?;
    page.sees("years ago").await
}

#[tokio::test]
async fn a_box_is_filled_through_a_kill_and_deals_three_surprises_with_no_photo_shown_early() -> Result<()> {
    let home = tempfile::tempdir()?;
    let gallery = home.path().join("gallery");
    write_gallery(&gallery, PHOTOS, 1_600)?;
    let app = Window::launch(home.path()).await?;
    app.press("Fill your photo box").await?;
    app.press("Add a folder").await?;
    app.pick(&gallery).await?;
    app.until("(bar => bar?.value > 15 && bar.value < bar.max - 20)(document.querySelector('progress'))").await?;
    assert_eq!(pictures_on_screen(&app).await?, [""; 0]);
    app.kill();

    let app = Window::launch(home.path()).await?;
    app.has(".pack").await?;
    let built_in = pictures_on_screen(&app).await?;
    app.press("Surprise me").await?;
    let mut solved = built_in;
    for round in 1..=3 {
        app.board().await?;
        let [picture] = &pictures_on_screen(&app).await?[..] else { panic!("one photo is in play") };
        assert!(!solved.contains(picture) && !app.board().await?.is_solved());
        app.solve(0, &[Style::Drag]).await?;
        answer_pin_and_year(&app).await?;
        solved.push(picture.clone());
        app.press(if round < 3 { "Next surprise" } else { "Home" }).await?;
        app.lacks(".result").await?;
    }
    app.sees(&format!("{PHOTOS} photos")).await?;
    solved.sort();
    assert_eq!(pictures_on_screen(&app).await?, solved);
    app.press("My album").await?;
    app.until("document.querySelectorAll('.album .card').length === 3").await?;
    assert_eq!(pictures_on_screen(&app).await?, solved);
    Ok(())
}

#[tokio::test]
async fn the_host_plays_a_surprise_evening_and_can_win_it() -> Result<()> {
    let host = Browser::open().await?;
    host.picker.offer(write_gallery(&host.folder.path().join("gallery"), 5, 640)?);
    host.press("Fill your photo box").await?;
    host.press("Add photos").await?;
    host.sees("Added 5.").await?;
    host.close_sheet().await?;
    host.press("Play together").await?;
    host.press("5 photos").await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Ana\n").await?;
    host.press("playing too").await?;
    host.fill("Your name", "Joon\n").await?;
    host.sees("2 players").await?;
    assert_eq!(pictures_on_screen(&host).await?, [""; 0]);
    host.press("Start").await?;
    for (player, town) in [(&host, "Daejeon"), (&guest, "Tokyo")] {
        player.solve_by_touch(0).await?;
        player.find_on_map(town).await?;
        player.press("It was here!").await?;
    }
    host.step_to(".points").await?;
    assert_eq!(host.standings().await?[0].0, "Joon");
    Ok(())
}

#[tokio::test]
async fn the_theme_the_text_size_and_the_hidden_clock_hold_after_a_reload() -> Result<()> {
    const LOOK: &str = "(style => [style.backgroundColor, style.fontSize])(getComputedStyle(document.body))";
    let browser = Browser::open().await?;
    browser.has(".hero").await?;
    let (light, size): (String, String) = browser.read(LOOK).await?;
    browser.set_system("en", "dark").await?;
    let (dark, _): (String, String) = browser.read(LOOK).await?;
    assert_ne!(light, dark);
    for button in ["Settings", "Light", "Larger", "Show the clock"] {
        browser.press(button).await?;
    }
    browser.close_sheet().await?;
    browser.press("Surprise me").await?;
    browser.board().await?;
    browser.reload().await?;
    browser.board().await?;
    let (colour, larger): (String, String) = browser.read(LOOK).await?;
    assert_eq!((colour, size.as_str(), larger.as_str()), (light, "16px", "20.8px"));
    browser.until("document.querySelector('.clock strong').offsetWidth === 0").await
}
