//! The host's screen under news that cannot be brought about on loopback, so the app's replies are rewritten.

use anyhow::{Result, ensure};

use crate::rig::{Browser, process::eventually};

/// The room is at `window.address`. `null` stands for a device with only mobile data.
const REWRITE: &str = "if (call === 'invite' && !address) return Response.json({ Err: 'only_mobile_data' });
    if (call === 'invite') reply.Ok.url = `http://${address}/#a`;
    if (call === 'invite') reply.Ok.address = address;
    if (call === 'events') reply.Ok.events.forEach(({ room }) => room && (room.address = address));";

#[tokio::test]
async fn the_hosts_screen_follows_the_room_to_a_new_address() -> Result<()> {
    const MOVED: &str = "The room has a new address";
    let host = Browser::open().await?;
    let open =
        "__TAURI_INTERNALS__.invoke('ask', { request: { call: 'open_room', items: [{ puzzle: 'nonogram-house' }] } })";
    host.read::<()>(open).await?;
    host.reload().await?;
    host.room_url().await?;
    assert!(!host.read::<String>("document.body.innerText").await?.contains(MOVED));

    host.until("(window.address = null, true)").await?;
    host.rewrite_replies(REWRITE).await?;
    // The wait for news that is under way began before the rewrite, so it takes two changes to bring some.
    host.press("Host controls").await?;
    for locked in ["true", "false"] {
        host.press("Lock the room").await?;
        host.has(&format!(".switch ~ .switch[aria-checked={locked}]")).await?;
    }
    host.sees("Guests cannot join over mobile data").await?;
    host.lacks(".qr").await?;

    host.until("window.address = '127.0.0.2:5642'").await?;
    host.press("Lock the room").await?;
    host.sees(MOVED).await?;
    host.sees("127.0.0.2:5642").await?;
    assert_eq!(host.room_url().await?, "http://127.0.0.2:5642/#a");
    host.shot("room-moved").await
}

#[tokio::test]
async fn news_from_before_the_room_opened_does_not_send_its_host_home() -> Result<()> {
    const STALE_ONCE: &str = "if (!window.wasStale && reply.Ok?.events?.some(({ room }) => room))
        window.wasStale = reply.Ok.events = [{ room: null }];";
    let host = Browser::open().await?;
    for button in ["Play together", "Golden bridge", "Host controls"] {
        host.press(button).await?;
    }
    host.rewrite_replies(STALE_ONCE).await?;
    eventually(async || {
        host.press("Lock the room").await?;
        ensure!(host.read::<bool>("!!window.wasStale").await?, "no news has come");
        Ok(())
    })
    .await?;
    host.press("Close the room").await?;
    host.press("Press again").await?;
    host.has(".hero").await
}
