//! The walk's part through links, shared pages and distant guests.

use anyhow::Result;

use super::walk::{Look, Walk};
use crate::rig::{Browser, start_relay};

impl<L: Look> Walk<L> {
    pub(super) async fn far_away(&mut self) -> Result<()> {
        let (app, friend) = (&Browser::open().await?, &Browser::friend().await?);
        let relay = start_relay(&app.folder.path().join("relay"), None)?;
        app.press("Play together").await?;
        app.press("Golden bridge").await?;
        app.press("Invite from afar").await?;
        self.stop(app, "dialog input", "invite-needs-relay").await?;
        app.fill("s address", &format!("http://{}\n", relay.address())).await?;
        self.stop(app, ".link-to-send", "invite-afar").await?;
        app.close_sheet().await?;
        app.control(&["Close the room", "Press again"]).await?;

        app.press("More about Golden bridge at night").await?;
        app.press("Share").await?;
        app.fill("A greeting", "할머니, 여기가 어디게요?").await?;
        self.stop(app, ".way .primary", "share").await?;
        app.press("Send a link").await?;
        self.stop(app, ".link-to-send", "share-link").await?;
        friend.visit(&app.copyable(".link-to-send").await?).await?;
        app.reload().await?;
        self.stop(friend, ".greeting", "friend-cover").await?;
        friend.fill("Your name", "할머니\n").await?;
        friend.solve_by_touch(0).await?;
        friend.set_offline(true).await?;
        friend.press("Cincinnati").await?;
        self.stop(friend, ".send-back .copyable", "friend-result").await?;
        friend.set_offline(false).await?;
        friend.reload().await?;
        friend.sees("Your result has gone").await?;
        self.stop(friend, ".standings", "friend-rounds").await?;

        self.stop(app, "dialog .standings", "new-results").await?;
        app.close_sheet().await?;
        app.press("More about Golden bridge at night").await?;
        self.stop(app, ".sent-link", "sent-link").await?;
        app.close_sheet().await?;
        app.press("Settings").await?;
        app.press("Links and distant guests").await?;
        app.until("(document.querySelector('.sent-link').scrollIntoView(), true)").await?;
        self.stop(app, ".sent-link", "relay-settings").await
    }
}
