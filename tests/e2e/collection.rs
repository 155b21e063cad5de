use anyhow::Result;

use crate::rig::{Browser, Style, write_photo};

const HEIC_WITH_GPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/media/photo/tests/files/gyeongbokgung.heic");

#[tokio::test]
async fn a_heic_is_given_its_place_shared_and_cleared_on_another_device() -> Result<()> {
    let host = Browser::open().await?;
    host.picker.offer(vec![HEIC_WITH_GPS.into()]);
    host.press("Make a puzzle from a photo").await?;
    host.press("3×3").await?;
    host.press("Jongno-gu, Seoul").await?;
    host.until("document.querySelector('input[type=text]').value === 'Jongno-gu, Seoul'").await?;
    host.press("Make the puzzle").await?;
    let file = host.folder.path().join("palace.jogak");
    host.picker.offer(vec![file.clone()]);
    host.press("Share").await?;
    host.press("Send as a Jogak file").await?;
    host.sees("Send the file").await?;

    let friend = Browser::open().await?;
    friend.picker.offer(vec![file]);
    friend.press("Open a puzzle file").await?;
    friend.sees("Added 1 puzzle").await?;
    friend.play_opened().await?;
    friend.solve(0, &[Style::Drag]).await?;
    friend.fill("Where was this taken?", "종로구\n").await?;
    friend.sees("Cleared!").await
}

#[tokio::test]
async fn a_family_passes_a_set_around_and_a_deleted_set_comes_back() -> Result<()> {
    let browser = Browser::open().await?;
    let photo = browser.folder.path().join("trip.jpg");
    write_photo(&photo)?;
    browser.picker.offer(vec![photo.clone(), photo]);
    browser.press("Make a puzzle from a photo").await?;
    browser.sees("This photo has no GPS").await?;
    browser.press("3×3").await?;
    browser.press("Rotate").await?;
    browser.press("Make the set").await?;
    browser.start_as_owner().await?;

    let shuffle = browser.board().await?;
    browser.until("(b => b.offsetWidth < b.offsetHeight)(document.querySelector('.board'))").await?;
    // Enough to put her second, however slow the next game is.
    for hint in ["Hint (3)", "Hint (2)", "Hint (1)"] {
        browser.press(hint).await?;
    }
    let watch =
        "new MutationObserver(() => { window.firstWayOn ??= document.querySelector('.result .primary')?.innerText })";
    browser.until(&format!("({watch}.observe(document.body, {{ childList: true, subtree: true }}), true)")).await?;
    browser.solve(0, &[Style::Drag]).await?;
    browser.press("Put your name on it").await?;
    assert_eq!(
        browser.read::<String>("firstWayOn.trim()").await?,
        "Next round",
        "the button must not change under a finger"
    );
    browser.fill("Your name", "<b>Mum</b>\n").await?;
    browser.sees("<b>Mum</b>").await?;
    browser.press("Next player").await?;
    browser.has(".handover").await?;
    browser.lacks(".board, .thumbnail, img").await?;
    browser.reload().await?;
    browser.fill("Someone new", "민아\n").await?;
    assert_eq!(browser.board().await?, shuffle);
    browser.solve(0, &[Style::Drag]).await?;
    browser.sees("<b>Mum</b>").await?;
    let names: Vec<String> =
        browser.read("[...document.querySelectorAll('.who strong')].map(n => n.textContent)").await?;
    assert_eq!(names, ["민아", "<b>Mum</b>"]);

    browser.press("Replay").await?;
    browser.until("(s => s && s.value === s.max)(document.querySelector('dialog input'))").await?;
    browser.press("Close").await?;
    browser.press("Next round").await?;
    browser.until("document.querySelectorAll('.piece').length === 9 && document.querySelector('.board').offsetWidth > document.querySelector('.board').offsetHeight").await?;
    browser.press("Home").await?;
    browser.sees("Round 2 of 2").await?;
    browser.press("More about Set 1").await?;
    browser.press("Delete the whole set").await?;
    browser.lacks(".card.set").await?;
    browser.press("Undo").await?;
    browser.sees("Round 2 of 2").await
}

#[tokio::test]
async fn a_backup_is_restored_only_after_a_yes() -> Result<()> {
    let old = Browser::open().await?;
    old.press("Who is playing?").await?;
    old.fill("Your name", "민아\n").await?;
    old.lacks("dialog").await?;
    let backup = old.folder.path().join("all.jogak");
    old.picker.offer(vec![backup.clone()]);
    old.press("Settings").await?;
    old.press("Back up everything").await?;
    old.sees("Backed up.").await?;

    let new = Browser::open().await?;
    new.picker.offer(vec![backup]);
    new.press("Open a puzzle file").await?;
    new.sees("all.jogak").await?;
    new.press("Cancel").await?;
    new.lacks("dialog").await?;
    new.press("Open a puzzle file").await?;
    new.press("Yes, restore it").await?;
    new.sees("Added 0 puzzles, 1 player").await
}

#[tokio::test]
async fn a_phone_explains_its_permission_first_and_claims_nothing_of_a_share() -> Result<()> {
    let phone = Browser::open().await?;
    phone.picker.act_as_phone();
    phone.picker.offer(vec![HEIC_WITH_GPS.into()]);
    phone.press("Make a puzzle from a photo").await?;
    phone.sees("limited access").await?;
    phone.press("Close").await?;
    phone.lacks("dialog").await?;
    phone.press("Make a puzzle from a photo").await?;
    phone.press("Continue").await?;
    phone.press("3×3").await?;
    phone.press("Make the puzzle").await?;

    phone.has(".handover").await?;
    phone.press("Share").await?;
    phone.has(".way").await?;
    phone.hold_calls().await?;
    phone.press("Send as a Jogak file").await?;
    phone.sees("Getting the file ready").await?;
    phone.release_calls().await?;
    phone.lacks(".toast").await
}

#[tokio::test]
async fn a_store_that_cannot_be_read_is_set_aside_and_a_backup_restored() -> Result<()> {
    let browser = Browser::open_after(|data| Ok(std::fs::write(data.join("jogak.sqlite"), "Milk, eggs")?)).await?;
    browser
        .picker
        .offer(vec![concat!(env!("CARGO_MANIFEST_DIR"), "/crates/app/app/tests/stores/1/backup.jogak").into()]);
    browser.sees("could not be read").await?;
    browser.shot("store-damaged").await?;
    for button in ["Set them aside", "Press again", "Restore", "Yes, restore it"] {
        browser.press(button).await?;
    }
    browser.sees("Added 5 puzzles, 3 players and 8 games").await?;
    browser.lacks(".notice.bad").await
}

#[tokio::test]
async fn a_wrong_choice_and_a_pause_outlast_a_reload() -> Result<()> {
    let browser = Browser::open().await?;
    browser.press("Golden bridge").await?;
    browser.solve(0, &[Style::Drag]).await?;
    browser.press("Budapest").await?;
    browser.sees("Not there").await?;
    browser.press("Pause").await?;
    browser.has("dialog[open]").await?;
    browser.frame().await?;
    browser.rest(500).await;
    browser.reload().await?;
    browser.press("Keep playing").await?;
    browser.has(".choices [aria-disabled=true]").await?;
    assert_eq!(browser.texts(".choices [aria-disabled=true]").await?, ["Budapest"]);
    Ok(())
}

#[tokio::test]
async fn a_link_is_pasted_into_a_field_and_played() -> Result<()> {
    let browser = Browser::open().await?;
    browser.press("Add a nonogram from a link").await?;
    browser.fill("Paste the link here", "https://puzz.link/p?nonogram/7/5/2h5h\n").await?;
    browser.sees("The puzzle stops part way").await?;
    browser.fill("Paste the link here", "https://puzz.link/p?nonogram/7/5/2h5h4h3h2h4h3h12h24h7i5i11h\n").await?;
    browser.sees("Pasted nonogram").await?;
    browser.play_opened().await?;
    browser.has(".grid-paper").await
}
