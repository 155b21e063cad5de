//! The walk's part through a joint board, and the largest board.

use anyhow::Result;

use super::walk::{Look, Walk};
use crate::rig::Browser;

impl<L: Look> Walk<L> {
    pub(super) async fn together(&mut self) -> Result<()> {
        let app = &Browser::open().await?;
        for button in ["Play together", "One board for all", "Golden bridge"] {
            app.press(button).await?;
        }
        let guest = &Browser::guest(&app.room_url().await?).await?;
        guest.fill("Your name", "할아버지\n").await?;
        app.sees("1 player").await?;
        app.press("Start").await?;
        guest.move_by_touch(0).await?;
        self.stop(guest, ".race-strip + main .board", "joint-guest").await?;
        self.stop(app, ".live-piece", "joint-stage").await?;
        app.press("Put the board away").await?;
        app.press("Press again").await?;
        app.sees("Go on together").await?;
        self.stop(app, ".banner", "home-put-away").await?;

        app.press("Go on together").await?;
        let guest = &Browser::guest(&app.room_url().await?).await?;
        guest.fill("Your name", "민아\n").await?;
        self.stop(app, ".arrivals li", "joint-lobby").await?;
        app.control(&["Time limit"]).await?;
        app.press("Start").await?;
        let mut board = guest.board().await?;
        while let Some(next) = board.homeward_move() {
            guest.swipe(guest.centre(next.grabbed).await?, guest.centre(next.target).await?).await?;
            board.play(next)?;
        }
        guest.press("Cincinnati").await?;
        app.step_to(".parts").await?;
        self.stop(app, ".parts", "joint-parts").await?;
        app.press("Go to the finale").await?;
        self.stop(app, ".friendly .awards", "joint-finale").await?;
        app.press("Close the room").await?;
        app.press("Press again").await?;

        app.make_largest_puzzle().await?;
        app.press("Play it myself").await?;
        app.board().await?;
        self.stop(app, ".zoom-line", "largest-photo").await
    }
}
