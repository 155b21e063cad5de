//! From first launch to a finished room. What is typed is Korean, so any English on a Korean screen is ours.

use std::path::PathBuf;

use anyhow::{Context, Result};
use jogak_nonogram::{Board, Mark, Spot};

use crate::rig::{Browser, Style, heart, located, tulip, write_gallery, write_nonogram};

/// Looks at a screen, and may leave the browser at any size and in any language.
pub trait Look: AsyncFnMut(&Browser, &str) -> Result<()> {}
impl<T: AsyncFnMut(&Browser, &str) -> Result<()>> Look for T {}

pub(super) struct Walk<L>(L);

/// Each begins on an empty device.
#[derive(Clone, Copy)]
pub enum Route {
    Evening,
    Alone,
    FarAway,
    Together,
}

pub async fn walk(route: Route, look: impl AsyncFnMut(&Browser, &str) -> Result<()>) -> Result<()> {
    let mut walk = Walk(look);
    match route {
        Route::Evening => {
            let app = Browser::open().await?;
            walk.home(&app).await?;
            walk.making(&app).await?;
            walk.photo_puzzle(&app).await?;
            walk.nonograms(&app).await?;
            walk.room(&app).await
        }
        Route::Alone => {
            walk.pins().await?;
            walk.surprises().await
        }
        Route::FarAway => walk.far_away().await,
        Route::Together => walk.together().await,
    }
}

impl<L: Look> Walk<L> {
    pub(super) async fn stop(&mut self, browser: &Browser, selector: &str, screen: &str) -> Result<()> {
        browser.has(selector).await?;
        (self.0)(browser, screen).await.with_context(|| format!("at {screen}"))?;
        browser.set_system("en", "light").await?;
        browser.resize(1180, 820).await?;
        browser.settle().await
    }

    async fn home(&mut self, app: &Browser) -> Result<()> {
        self.stop(app, ".pack", "home").await?;
        app.press("Settings").await?;
        self.stop(app, "dialog .switch", "settings").await?;
        app.press("About Jogak").await?;
        self.stop(app, ".about", "about").await?;
        app.reload().await?;
        app.press("Add a nonogram from a link").await?;
        self.stop(app, "dialog input", "link").await?;
        app.reload().await?;
        let empty = app.folder.path().join("빈 사진");
        std::fs::write(&empty, "")?;
        app.picker.offer(vec![empty]);
        app.press("Make a puzzle from a photo").await?;
        self.stop(app, ".toast .bad", "error").await?;
        app.press("Who is playing?").await?;
        self.stop(app, "dialog input", "players").await?;
        app.fill("Your name", "엄마\n").await?;
        app.lacks("dialog").await?;
        app.press("엄마").await?;
        app.press("Change name").await?;
        self.stop(app, ".looks", "player").await?;
        app.press("Close").await?;
        app.picker.offer(vec![app.folder.path().join("백업")]);
        app.press("Settings").await?;
        app.press("Back up everything").await?;
        app.sees("Backed up.").await?;
        app.reload().await?;
        app.press("Open a puzzle file").await?;
        self.stop(app, "dialog .opened", "restore").await?;
        app.press("Cancel").await?;
        app.lacks("dialog").await
    }

    async fn making(&mut self, app: &Browser) -> Result<()> {
        let file = |path: &str| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path);
        app.picker.offer(vec![file("assets/photos/mountain-trail.jpg")]);
        app.picker.act_as_phone();
        app.press("Make a puzzle from a photo").await?;
        self.stop(app, "dialog .primary", "permission").await?;
        app.press("Continue").await?;
        app.press("3×3").await?;
        app.fill("Where was it taken?", "설악산").await?;
        self.stop(app, ".cuts", "create").await?;
        app.press("Type it").await?;
        app.picker.offer(vec![file("crates/media/photo/tests/files/gyeongbokgung.heic")]);
        app.press("Add photos").await?;
        app.sees("Round 2").await?;
        app.press("Make this round different").await?;
        app.press("More for this photo").await?;
        app.fill("Where was it taken?", "경복궁").await?;
        self.stop(app, ".chip[aria-pressed]", "create-place").await?;
        app.picker.offer(vec![file("assets/photos/honey-bee.jpg")]);
        app.press("Change photo").await?;
        app.sees("This photo has no GPS").await?;
        app.press("Nonogram").await?;
        self.stop(app, ".sketch-paper .pixels", "create-nonogram").await?;
        app.press("Touch up").await?;
        app.paper().await?;
        self.stop(app, ".says.fair", "touch-up").await?;
        app.press("Done").await?;
        app.press("Back").await?;
        self.stop(app, "dialog .danger", "discard").await?;
        app.press("Keep working").await?;
        app.press("Make the set").await?;
        self.stop(app, ".handover .chip", "handover").await?;
        app.fill("Someone new", "민아\n").await
    }

    async fn photo_puzzle(&mut self, app: &Browser) -> Result<()> {
        app.board().await?;
        self.stop(app, ".board", "photo").await?;
        for level in 0..3 {
            app.press(&format!("Hint ({})", 3 - level)).await?;
        }
        self.stop(app, ".reference", "photo-hints").await?;
        app.press("Pause").await?;
        self.stop(app, "dialog", "pause").await?;
        app.press("Keep playing").await?;
        app.solve(0, &[Style::Drag]).await?;
        app.fill("Where was this taken?", "설악\n").await?;
        self.stop(app, ".verdict .notice", "question").await?;
        app.fill("Where was this taken?", "설악산\n").await?;
        self.stop(app, ".standings", "result").await?;
        app.press("Replay").await?;
        self.stop(app, ".film", "replay").await?;
        app.press("Close").await?;
        app.press("Next round").await?;
        app.paper().await?;
        for left in (4..=10).rev() {
            app.press(&format!("Hint ({left})")).await?;
            app.sees(&format!("Hint ({})", left - 1)).await?;
        }
        self.stop(app, ".explanation", "nonogram-hint").await?;
        app.press("Pause").await?;
        app.press("Give up").await?;
        app.press("Press again").await?;
        self.stop(app, ".origin-photo", "nonogram-photo").await?;
        app.press("Home").await?;
        app.press("More about Set 1").await?;
        self.stop(app, "dialog .segments", "details").await?;
        app.press("Close").await
    }

    async fn nonograms(&mut self, app: &Browser) -> Result<()> {
        app.press("First steps").await?;
        app.press("How to play").await?;
        app.paper().await?;
        self.stop(app, ".lesson", "lesson").await?;
        app.draw(&heart()?, 0..5, 0).await?;
        self.stop(app, ".standings", "nonogram-result").await?;
        app.press("Home").await?;
        self.stop(app, ".pack-top", "pack").await?;
        app.press("All puzzles").await?;

        app.press("Try a nonogram in colour").await?;
        app.press("Hint (10)").await?;
        self.stop(app, ".clue-block", "colour-hint").await?;
        app.press("Undo").await?;
        app.solve_in_colour(&tulip()?).await?;
        self.stop(app, ".standings", "colour-result").await?;
        app.press("Home").await?;
        for choice in ["Find by size", "Over 30", "Only unsolved"] {
            app.press(choice).await?;
        }
        self.stop(app, ".found .card", "filter").await?;
        app.until("(document.querySelector('.found .card-face').click(), true)").await?;
        app.press("Zoom in").await?;
        self.stop(app, ".pad", "large-board").await?;
        app.press("Home").await?;
        app.press("Show all packs").await?;

        let file = app.folder.path().join("두 갈래.non");
        write_nonogram(&file, &Board::from_rows(&["#..", ".#.", "..#"])?)?;
        app.picker.offer(vec![file]);
        app.press("Open a puzzle file").await?;
        app.press("Show two solutions").await?;
        self.stop(app, ".solutions", "opened").await?;
        app.press("Play").await?;
        app.press("Hint (10)").await?;
        self.stop(app, ".says .button", "stuck").await?;
        app.press("Home").await?;

        app.press("Draw a nonogram").await?;
        let blank = Board::from_fn(15, 15, |_| Mark::Unknown);
        for at in [3, 6, 9] {
            app.mouse(&[app.cell(&blank, Spot { row: at, col: at }).await?]).await?;
        }
        self.stop(app, ".says .button", "editor").await?;
        app.press("Size").await?;
        self.stop(app, ".stepper", "editor-size").await?;
        app.press("Close").await?;
        app.press("Back").await?;
        self.stop(app, ".card.set", "home-later").await
    }

    async fn room(&mut self, app: &Browser) -> Result<()> {
        app.press("Play together").await?;
        self.stop(app, ".title-bar + main .card", "choose").await?;
        app.press("Golden bridge").await?;
        let url = app.room_url().await?;
        let guest = Browser::guest(url.split_once('#').context("a token")?.0).await?;
        self.stop(&guest, "input", "guest-code").await?;
        guest.fill("Code", &format!("{}\n", app.texts(".code").await?[0])).await?;
        guest.sees("Your name").await?;
        self.stop(&guest, "input", "guest-name").await?;
        guest.fill("Your name", "할아버지\n").await?;
        app.press("playing too").await?;
        app.sees("2 players").await?;
        self.stop(&guest, ".arrivals", "guest-lobby").await?;
        app.press("Can").await?;
        self.stop(app, ".causes", "lobby").await?;

        app.press("Host controls").await?;
        // Looking at a screen can take longer than a round.
        app.press("Time limit").await?;
        self.stop(app, ".roster", "controls").await?;
        app.close_sheet().await?;
        // The host's page hears no news for a while, so its countdown stands still.
        app.hold_calls_while("document.querySelector('.countdown')").await?;
        app.press("Start").await?;
        self.stop(app, ".countdown", "countdown").await?;
        app.release_calls().await?;
        let made = app.move_by_touch(0).await?;
        app.press("Back").await?;
        guest.solve_by_touch(0).await?;
        self.stop(&guest, ".choices", "guest-choices").await?;
        guest.press("Cincinnati").await?;
        self.stop(&guest, ".result", "guest-result").await?;
        self.stop(app, ".race", "race").await?;
        app.press("Back to my board").await?;
        app.solve_by_touch(made).await?;
        app.press("Cincinnati").await?;
        app.step_to(".points").await?;
        self.stop(app, ".points", "points").await?;
        self.stop(&guest, ".points", "guest-points").await?;
        app.press("Step back").await?;
        self.stop(app, ".guesses .right", "guesses").await?;
        app.go_on("Go to the finale").await?;
        app.step_to(".awards").await?;
        self.stop(app, ".awards", "finale").await?;
        guest.press("Keepsake").await?;
        self.stop(&guest, ".keepsake", "keepsake").await?;
        app.press("Close the room").await?;
        app.press("Press again").await?;
        self.stop(app, ".winner", "home-evenings").await?;
        app.press("2 players").await?;
        self.stop(app, ".awards", "evening").await?;
        for button in ["Play again", "Take turns on this device", "엄마", "민아"] {
            app.press(button).await?;
        }
        self.stop(app, ".roster li + li", "passing").await?;
        app.press("Start").await?;
        self.stop(app, ".cover", "cover").await
    }

    async fn pins(&mut self) -> Result<()> {
        let app = &Browser::open().await?;
        let photo = app.folder.path().join("길.jpg");
        std::fs::write(
            &photo,
            located(include_bytes!("../../../assets/photos/mountain-trail.jpg"), 3, 38.1195, 128.4656),
        )?;
        app.picker.offer(vec![photo]);
        app.press("Make a puzzle from a photo").await?;
        for button in ["3×3", "Pin it", "More for this photo"] {
            app.press(button).await?;
        }
        app.fill("Caption", "비 오던 날").await?;
        app.press("See or move the spot").await?;
        app.map().await?;
        self.stop(app, ".pushpin", "spot").await?;
        for button in ["Use this spot", "Make the puzzle", "Share"] {
            app.press(button).await?;
        }
        self.stop(app, "dialog .primary", "share-spots").await?;
        app.press("Close").await?;
        app.press("Play it myself").await?;
        app.solve_by_touch(0).await?;
        app.find_on_map("Gangneung").await?;
        self.stop(app, ".pushpin", "pin").await?;
        app.press("It was here!").await?;
        self.stop(app, ".flown", "pin-result").await?;

        app.press("Home").await?;
        app.press("Play together").await?;
        app.press("Puzzle 1").await?;
        let guest = Browser::guest(&app.room_url().await?).await?;
        guest.fill("Your name", "할아버지\n").await?;
        app.sees("1 player").await?;
        app.press("Start").await?;
        guest.solve_by_touch(0).await?;
        guest.find_on_map("Seoul").await?;
        guest.press("It was here!").await?;
        app.step_to(".points").await?;
        app.press("Step back").await?;
        self.stop(app, ".flown", "pin-reveal").await
    }

    async fn surprises(&mut self) -> Result<()> {
        let app = &Browser::open().await?;
        let gallery = app.folder.path().join("사진");
        let mut photos = write_gallery(&gallery, 2, 640)?;
        photos.push(photos[0].with_file_name("없는 사진.jpg"));
        app.picker.offer(photos);
        app.press("Fill your photo box").await?;
        app.press("Add photos").await?;
        app.sees("Added 2.").await?;
        self.stop(app, "dialog .danger", "box").await?;
        app.press("Surprise me").await?;
        app.solve_by_touch(0).await?;
        app.find_on_map("Daegu").await?;
        app.press("It was here!").await?;
        self.stop(app, ".years", "year").await?;
        app.press("2017").await?;
        self.stop(app, ".flown", "surprise-result").await?;
        app.press("Another size").await?;
        self.stop(app, "dialog .row", "other-size").await?;
        app.close_sheet().await?;
        app.press("Home").await?;
        self.stop(app, ".prints [style]", "home-box").await?;
        app.press("Calendar").await?;
        self.stop(app, ".month", "calendar").await?;
        app.close_sheet().await?;
        app.press("My album").await?;
        self.stop(app, ".album .card", "album").await
    }
}
