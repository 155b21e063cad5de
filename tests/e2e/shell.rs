//! What the native shell adds to the page, and what it keeps from it.

use std::process::Command;

use anyhow::Result;
use jogak_nonogram::Board;

use crate::rig::{Browser, Window, write_nonogram};

#[tokio::test]
async fn each_launch_hands_its_file_to_the_app_that_runs_on_its_data_folder() -> Result<()> {
    let (home, other_home) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let first = home.path().join("corner.non");
    write_nonogram(&first, &Board::from_rows(&["##", "#."])?)?;
    write_nonogram(&home.path().join("mushroom.non"), &Board::from_rows(&["###", ".#."])?)?;
    let app = Window::launch_with(home.path(), &[&first]).await?;
    app.sees("corner").await?;

    let mut second = app.launch_again(home.path(), "mushroom.non")?;
    app.sees("mushroom").await?;
    assert!(second.0.wait()?.success());

    let _other = app.launch_again(other_home.path(), "absent.non")?;
    app.counts_windows(2).await
}

#[test]
fn with_no_display_the_app_says_so_in_one_line() -> Result<()> {
    let home = tempfile::tempdir()?;
    let output = Command::new(env!("CARGO_BIN_EXE_jogak")).env_clear().env("HOME", home.path()).output()?;
    let error = String::from_utf8(output.stderr)?;
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{error}");
    assert!(error.starts_with("jogak: there is no display"), "{error}");
    Ok(())
}

#[tokio::test]
async fn a_backup_is_saved_through_the_systems_dialog_and_restored_on_another_device() -> Result<()> {
    let (home, other_home) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let [puzzle, backup] = ["corner.non", "all.jogak"].map(|name| home.path().join(name));
    write_nonogram(&puzzle, &Board::from_rows(&["##", "#."])?)?;
    let app = Window::launch_with(home.path(), &[&puzzle]).await?;
    app.sees("Added 1 puzzle").await?;
    app.press("Close").await?;
    app.press("Settings").await?;
    app.press("Back up everything").await?;
    app.pick(&backup).await?;
    app.sees("Backed up.").await?;
    drop(app);

    let other = Window::launch_with(other_home.path(), &[&backup]).await?;
    other.press("Yes, restore it").await?;
    other.sees("Added 1 puzzle, 0 players").await
}

#[tokio::test]
async fn the_page_can_use_no_plugin_and_run_no_inline_script() -> Result<()> {
    let home = tempfile::tempdir()?;
    let app = Window::launch(home.path()).await?;
    app.sees("Photo puzzles").await?;
    for command in ["plugin:fs|exists", "plugin:dialog|message", "plugin:window|title"] {
        let refusal: String = app.read(&format!("__TAURI_INTERNALS__.invoke('{command}').catch(String)")).await?;
        assert!(refusal.contains("not allowed"), "{command}: {refusal}");
    }
    let script = "Object.assign(document.createElement('script'), { text: 'window.ran = true' })";
    assert!(!app.read::<bool>(&format!("(document.head.append({script}), 'ran' in window)")).await?);
    Ok(())
}

#[tokio::test]
async fn back_closes_the_sheet_then_leaves_the_game_and_then_is_left_to_the_system() -> Result<()> {
    const IS_TAKEN: &str = "!dispatchEvent(new Event('jogak-back', { cancelable: true }))";
    let browser = Browser::open().await?;
    let file = browser.folder.path().join("corner.non");
    write_nonogram(&file, &Board::from_rows(&["##", "#."])?)?;
    browser.picker.offer(vec![file]);
    browser.press("Open a puzzle file").await?;
    browser.sees("Added 1 puzzle").await?;
    browser.play_opened().await?;
    browser.press("Pause").await?;
    browser.has("dialog[open]").await?;

    assert!(browser.read::<bool>(IS_TAKEN).await?);
    browser.lacks("dialog").await?;
    browser.has(".screen.play").await?;
    assert!(browser.read::<bool>(IS_TAKEN).await?);
    browser.sees("Photo puzzles").await?;
    assert!(!browser.read::<bool>(IS_TAKEN).await?);
    Ok(())
}
