//! A whole evening, in a room and on one device.

use std::{collections::BTreeMap, fs};

use anyhow::{Context, Result};
use jogak_session::{Action, Entry};
use jogak_store::{FILE_NAME, Store};

use crate::{
    rig::{Browser, Page},
    trips::made_in_each_way,
};

const ASK: &str = "Where was this taken?";
const PLACES: [&str; 3] = ["Gyeongbokgung", "Bulguksa", "Haeundae"];
/// Of a 3×3 puzzle.
const PAR_MS: f64 = 36_000.0;

#[tokio::test]
async fn three_levels_play_three_rounds_and_every_screen_has_the_points_that_the_rules_give() -> Result<()> {
    let host = made_in_each_way().await?;
    host.press("Play together").await?;
    let url = host.room_url().await?;
    let tv = Browser::guest(&url.replace("/#", "/tv#")).await?;
    tv.resize(1920, 1080).await?;
    assert_eq!(tv.room_url().await?, url);
    let phones @ [kid, bo, cy] =
        &[Browser::guest(&url).await?, Browser::guest(&url).await?, Browser::guest(&url).await?];
    for row in [1, 2] {
        kid.has(".looks").await?;
        kid.read::<()>(&format!("document.querySelector('.looks:nth-of-type({row}) > :nth-child(2)').click()")).await?;
    }
    kid.press("Easy").await?;
    kid.press("Join").await?;
    tv.sees("Orange Cat").await?;
    bo.fill("Your name", "Bo\n").await?;
    tv.sees("2 players").await?;
    cy.fill("Your name", "Cy\n").await?;
    tv.sees("3 players").await?;
    host.control(&["Hard"]).await?;
    let reload = async |selector: &str| {
        bo.reload().await?;
        bo.has(selector).await
    };
    reload(".lobby").await?;

    // The child runs out of time.
    host.press("Start").await?;
    tv.has(".race").await?;
    reload(".board").await?;
    let pieces = [kid.board().await?, bo.board().await?, cy.board().await?].map(|board| board.pieces().len());
    assert_eq!(pieces, [4, 9, 16]);
    kid.has(".reference").await?;
    let joins = 4 - kid.board().await?.groups().count();
    bo.solve_by_touch(0).await?;
    kid.sees("Bo has the picture first!").await?;
    reload(".question").await?;
    bo.fill(ASK, "the big palace\n").await?;
    bo.sees("Not there").await?;
    cy.press("Hint (3)").await?;
    cy.solve_by_touch(0).await?;
    cy.fill(ASK, "Busan\n").await?;
    cy.sees("Not there").await?;
    cy.fill(ASK, "경복궁\n").await?;
    tv.has(".tile.done").await?;
    gives_nothing_away(&[&host, &tv], 0).await?;
    tv.until("!performance.getEntriesByType('resource').some(({ name }) => name.includes('/picture/'))").await?;
    for clock in ["1:00", "0:30"] {
        tv.until(&format!("document.querySelector('.race-head strong').textContent <= '{clock}'")).await?;
    }
    tv.has(".race img").await?;
    kid.has(".choices").await?;
    assert!(kid.board().await?.is_solved());
    reload(".question").await?;
    kid.press(PLACES[0]).await?;
    kid.sees("You got the place!").await?;
    tv.until(&format!("!document.body.innerText.includes('{}')", PLACES[0])).await?;
    host.control(&["End the round", "Press again"]).await?;
    reload(".reveal").await?;
    host.step_to("figcaption").await?;
    host.read::<()>("[...document.querySelectorAll('.guesses li')].find(li => li.innerText.includes('big')).querySelector('button').click()").await?;
    tv.until("document.querySelectorAll('.guesses .wrong').length === 1").await?;

    host.go_on("Next round").await?;
    bo.solve_by_touch(0).await?;
    bo.has(".choices").await?;
    let wrong = bo
        .texts(".choices button")
        .await?
        .into_iter()
        .find(|choice| !choice.contains(PLACES[1]))
        .context("a wrong choice")?;
    bo.press(&wrong).await?;
    for phone in [kid, cy] {
        gives_nothing_away(&[&host, &tv], 1).await?;
        phone.solve_by_touch(0).await?;
        phone.press(PLACES[1]).await?;
    }
    bo.press(PLACES[1]).await?;

    host.go_on("Next round").await?;
    kid.solve_by_touch(0).await?;
    kid.press(PLACES[2]).await?;
    for (phone, place) in [(bo, "Ulsan"), (cy, "Haeundae Beach")] {
        gives_nothing_away(&[&host, &tv], 2).await?;
        phone.solve_by_touch(0).await?;
        phone.find_on_map(place).await?;
        phone.press("It was here!").await?;
    }
    host.step_to(".points").await?;
    reload(".points").await?;

    let logs = stored_logs(&host)?;
    let picture = |name: &str, round: usize, hints: f64| {
        let last_move = logs[name][round].iter().rfind(|entry| matches!(entry.action, Action::Board(_)));
        (400.0 + 600.0 * PAR_MS / (PAR_MS + last_move.map_or(0, |entry| entry.at_ms) as f64) - 50.0 * hints).round()
            as u32
    };
    let Some(Action::Pinned(pin)) = logs["Bo"][2].last().map(|entry| &entry.action) else { panic!("no pin") };
    let pin_points =
        (1_000.0 * (-10.0 * km_between((pin.lat(), pin.lon()), (35.16, 129.16)) / 1_500.0).exp()).round() as u32;
    let mut wanted = vec![
        (
            "Orange Cat".to_owned(),
            133 * joins as u32 + picture("Orange Cat", 1, 0.0) + picture("Orange Cat", 2, 0.0) + 3_000,
        ),
        ("Bo".into(), (0..3).map(|round| picture("Bo", round, 0.0)).sum::<u32>() + 1_000 + pin_points),
        ("Cy".into(), picture("Cy", 0, 1.0) + picture("Cy", 1, 0.0) + picture("Cy", 2, 0.0) + 900 + 2_000),
    ];
    wanted.sort_by_key(|(_, points)| std::cmp::Reverse(*points));
    for screen in phones.iter().chain([&host, &tv]) {
        assert_eq!(screen.standings().await?, wanted);
    }

    host.press("Go to the finale").await?;
    reload(".finale").await?;
    host.step_to(".awards").await?;
    tv.sees(&format!("{} wins!", wanted[0].0)).await?;
    tv.until("document.querySelectorAll('.awards li').length === 3 && !document.querySelector('footer button')")
        .await?;
    bo.press("Keepsake").await?;
    bo.until("document.querySelector('a[download]')?.href.startsWith('data:image/jpeg')").await?;
    host.press("Close the room").await?;
    host.press("Press again").await?;

    host.press("3 players · 3 rounds").await?;
    host.press("Look through").await?;
    let mut stored = Vec::new();
    for _round in 0..3 {
        host.has(".reveal.full").await?;
        host.step_to(".points").await?;
        stored = host.standings().await?;
        host.press("Step on").await?;
    }
    assert_eq!(stored, wanted);
    host.has(".awards").await
}

#[tokio::test]
async fn one_tablet_goes_round_behind_covers_to_the_same_reveal_and_finale() -> Result<()> {
    let tablet = Browser::open().await?;
    for button in ["Play together", "Take turns on this device", "Golden bridge", "Device owner"] {
        tablet.press(button).await?;
    }
    tablet.fill("Your name", "Mum\n").await?;
    tablet.sees("1 player").await?;
    tablet.fill("Someone new", "Bo\n").await?;
    tablet.sees("2 players").await?;
    tablet.press("Easy").await?;
    tablet.press("Start").await?;
    for (name, pieces) in [("Mum", 9), ("Bo", 4)] {
        tablet.sees(&format!("Over to {name}")).await?;
        tablet.reload().await?;
        tablet.until("document.querySelector('.cover') && !document.querySelector('img, .board') && !document.body.innerText.includes('Cincinnati')").await?;
        tablet.press("m ready").await?;
        assert_eq!(tablet.board().await?.pieces().len(), pieces);
        tablet.solve_by_touch(0).await?;
        tablet.press("Cincinnati").await?;
        tablet.press("pass it on").await?;
    }
    tablet.step_to(".points").await?;
    assert!(tablet.standings().await?.iter().all(|(_, points)| *points > 1_400));
    tablet.press("Go to the finale").await?;
    tablet.step_to(".awards").await?;
    for button in ["Close the room", "Press again", "2 players · 1 round", "Play again", "Take turns on this device"] {
        tablet.press(button).await?;
    }
    tablet.has(".lobby .chip").await
}

async fn gives_nothing_away(screens: &[&Page], round: usize) -> Result<()> {
    for screen in screens {
        screen.has(".race .patches").await?;
        let page: String = screen.read("document.body.innerHTML").await?;
        assert!(!page.contains("picture/") && PLACES[round..].iter().all(|place| !page.contains(place)));
    }
    Ok(())
}

/// By player, in the order of the rounds. The app holds its own folder, so this reads a copy.
fn stored_logs(host: &Browser) -> Result<BTreeMap<String, Vec<Vec<Entry>>>> {
    let copy = tempfile::tempdir()?;
    for name in [FILE_NAME.to_owned(), format!("{FILE_NAME}-wal")] {
        fs::copy(host.folder.path().join("data").join(&name), copy.path().join(name))?;
    }
    let (store, mut logs) = (Store::open(copy.path())?, BTreeMap::<_, Vec<_>>::new());
    for attempt in store.attempts_of_evening(&store.evenings(0, 1)?[0])? {
        let name = store.player(&attempt.player)?.and_then(|player| player.name).context("a name")?;
        logs.entry(name).or_default().push(store.log(&attempt.id)?);
    }
    Ok(logs)
}

fn km_between(one: (f64, f64), other: (f64, f64)) -> f64 {
    let [from, to, across] = [one.0, other.0, other.1 - one.1].map(f64::to_radians);
    6_371.0 * (from.sin() * to.sin() + from.cos() * to.cos() * across.cos()).acos()
}

/// The host, and two guests on the board of a photo that asks for a pin.
async fn pin_round() -> Result<[Browser; 3]> {
    let host = Browser::open().await?;
    host.press("Play together").await?;
    host.press("Palm over white sand").await?;
    let url = host.room_url().await?;
    let (ana, bo) = (Browser::guest(&url).await?, Browser::guest(&url).await?);
    ana.fill("Your name", "Ana\n").await?;
    bo.fill("Your name", "Bo\n").await?;
    host.sees("2 players").await?;
    host.press("Start").await?;
    bo.board().await?;
    Ok([host, ana, bo])
}

#[tokio::test]
async fn a_pin_is_not_judged_early_and_nobody_need_wait_for_a_guest_who_has_left() -> Result<()> {
    let [host, ana, bo] = pin_round().await?;
    ana.solve_by_touch(0).await?;
    ana.find_on_map("Seoul").await?;
    ana.press("It was here!").await?;
    ana.sees("Your pin is in").await?;
    ana.lacks(".stars").await?;
    host.sees("done").await?;
    host.lacks(".actions .primary").await?;
    drop(bo);
    host.press("without those who are away").await?;
    host.has(".reveal").await
}

#[tokio::test]
async fn a_pin_that_is_on_the_map_when_time_ends_counts() -> Result<()> {
    let [host, ana, _bo] = pin_round().await?;
    host.control(&["Call time now", "Press again"]).await?;
    let minute = tokio::time::sleep(std::time::Duration::from_secs(55));
    ana.find_on_map("Seoul").await?;
    minute.await;
    host.step_to(".points").await?;
    host.press("Step back").await?;
    host.has(".flown").await?;
    host.sees("Ana").await?;
    host.sees(" km").await
}
