//! From the photos of a trip to a game, in each way of asking.

use anyhow::Result;

use crate::rig::{Browser, write_trip};

const GYEONGBOKGUNG: (f64, f64) = (37.5796, 126.977);
const BULGUKSA: (f64, f64) = (35.7901, 129.332);
const HAEUNDAE: (f64, f64) = (35.1587, 129.1604);
const CHANGDEOKGUNG: (f64, f64) = (37.581, 126.991);

/// The form, just after picking. The last day's photo is picked first.
async fn picked(spots: &[(f64, f64)]) -> Result<Browser> {
    let browser = Browser::open().await?;
    browser.picker.offer(write_trip(browser.folder.path(), spots)?.into_iter().rev().collect());
    browser.press("Make a puzzle from a photo").await?;
    browser.has(".preview").await?;
    Ok(browser)
}

/// The cover of a 3×3 set whose places are typed, picked and pinned.
pub async fn made_in_each_way() -> Result<Browser> {
    let host = picked(&[GYEONGBOKGUNG, BULGUKSA, HAEUNDAE]).await?;
    host.press("3×3").await?;
    for (round, way) in [("Round 1", "Type it"), ("Round 2", "Pick from four")] {
        host.press(round).await?;
        host.press("Make this round different").await?;
        host.press(way).await?;
    }
    host.press("Make the set").await?;
    Ok(host)
}

async fn chosen_way(browser: &Browser) -> Result<String> {
    let pressed = browser.texts(".segments [aria-pressed=true]").await?;
    Ok(pressed.last().cloned().unwrap_or_default())
}

#[tokio::test]
async fn ten_photos_are_a_game_in_three_taps_and_a_pin_earns_points() -> Result<()> {
    let spots = Vec::from_iter([GYEONGBOKGUNG, BULGUKSA, HAEUNDAE].into_iter().cycle().take(10));
    let browser = picked(&spots).await?;
    browser.press("Make the set").await?;
    browser.press("Play it myself").await?;

    browser.solve_by_touch(0).await?;
    let (x, y) = browser.map().await?;
    browser.tap(0, (x, y)).await?;
    browser.has(".pushpin").await?;
    browser.find_on_map("Suwon").await?;
    browser.sees("Your pin is near Suwon").await?;
    browser.press("It was here!").await?;
    browser.has(".flown .map-lines path[d]").await?;
    browser.sees("33 km").await?;
    browser.sees("331 points").await?;
    browser.sees("Gyeongbokgung Palace").await?;
    browser.sees("1 July 2026").await?;

    browser.reload().await?;
    browser.sees("33 km · 331 points").await
}

#[tokio::test]
async fn the_way_of_asking_suits_the_photos() -> Result<()> {
    let browser = picked(&[GYEONGBOKGUNG]).await?;
    assert_eq!(chosen_way(&browser).await?, "Type it");
    for (spot, round, way) in [(CHANGDEOKGUNG, "Round 2", "Pick from four"), (HAEUNDAE, "Round 3", "Pin it")] {
        browser.picker.offer(write_trip(browser.folder.path(), &[spot])?);
        browser.press("Add photos").await?;
        browser.sees(round).await?;
        assert_eq!(chosen_way(&browser).await?, way);
    }
    Ok(())
}

#[tokio::test]
async fn each_way_of_asking_is_played_in_a_room() -> Result<()> {
    let host = made_in_each_way().await?;
    host.press("Play together").await?;
    let guest = Browser::guest(&host.room_url().await?).await?;
    guest.fill("Your name", "Bo\n").await?;
    host.sees("1 player").await?;

    host.press("Start").await?;
    guest.solve_by_touch(0).await?;
    guest.fill("Where was this taken?", "Seoul\n").await?;
    guest.sees("be more exact").await?;
    guest.fill("Where was this taken?", "경복궁\n").await?;
    host.sees("Gyeongbokgung Palace").await?;

    host.go_on("Next round").await?;
    guest.solve_by_touch(0).await?;
    guest.has(".choices").await?;
    assert_eq!(guest.texts(".choices button").await?.len(), 4);
    guest.press("Bulguksa").await?;
    host.sees("Bulguksa Temple").await?;

    host.go_on("Next round").await?;
    guest.solve_by_touch(0).await?;
    guest.find_on_map("Ulsan").await?;
    guest.press("It was here!").await?;
    host.step_to(".points").await?;
    host.press("Step back").await?;
    for screen in [&host, &guest] {
        screen.sees("Haeundae Beach").await?;
        screen.until("document.querySelector('.distance')?.textContent.match(/Bo.*44 km/)").await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_set_is_reopened_to_reorder_caption_and_remove() -> Result<()> {
    let browser = picked(&[GYEONGBOKGUNG, BULGUKSA, HAEUNDAE]).await?;
    browser.fill("Set name", "Trip").await?;
    for button in
        ["3×3", "Make the set", "Home", "More about Trip", "Edit the set", "Remove this round", "Move this round later"]
    {
        browser.press(button).await?;
    }
    browser.press("Round 1").await?;
    browser.press("More for this photo").await?;
    browser.fill("Caption", "<b>Cold</b> water").await?;
    browser.press("Save").await?;
    browser.press("Trip").await?;
    browser.solve_by_touch(0).await?;
    browser.find_on_map("Haeundae Beach").await?;
    browser.press("It was here!").await?;
    browser.sees("<b>Cold</b> water").await?;
    browser.sees("1000 points").await
}

#[tokio::test]
async fn the_names_of_an_edited_puzzles_old_place_do_not_clear_its_new_one() -> Result<()> {
    let browser = picked(&[HAEUNDAE]).await?;
    for button in ["3×3", "Make the puzzle", "Home", "More about Puzzle 1", "Edit (shows the answer)"] {
        browser.press(button).await?;
    }
    browser.fill("Where was it taken?", "Paris").await?;
    browser.press("Save").await?;
    browser.press("Puzzle 1").await?;
    browser.solve_by_touch(0).await?;
    browser.fill("Where was this taken?", "Haeundae\n").await?;
    browser.sees("Not there").await
}

#[tokio::test]
async fn sharing_a_pin_says_that_the_file_holds_the_spot() -> Result<()> {
    let browser = picked(&[GYEONGBOKGUNG, HAEUNDAE]).await?;
    let file = browser.folder.path().join("trip.jogak");
    browser.press("Make the set").await?;
    browser.has(".handover").await?;
    browser.picker.offer(vec![file.clone()]);
    browser.press("Share").await?;
    browser.sees("about 1 km").await?;
    assert!(!file.exists());
    browser.press("Send as a Jogak file").await?;
    browser.sees("Saved.").await?;
    assert!(file.exists());
    Ok(())
}
