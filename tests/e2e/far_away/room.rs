use anyhow::Result;

use super::{FRIEND, PLACE, cluster::Cluster, make_puzzle};
use crate::rig::Browser;

#[tokio::test(flavor = "multi_thread")]
async fn a_local_and_a_distant_guest_race_on_two_relays_while_one_is_killed() -> Result<()> {
    let (app, mut cluster) = (Browser::open().await?, Cluster::start(true).await?);
    app.set_relay(cluster.address).await?;
    make_puzzle(&app, false).await?;
    app.press("Share").await?;
    app.press("Send a link").await?;
    app.copyable(".link-to-send").await?;
    app.close_sheet().await?;
    app.press("Play together").await?;
    let (near, far) = (Browser::guest(&app.room_url().await?).await?, Browser::friend().await?);
    app.press("Invite from afar").await?;
    let url = app.copyable(".link-to-send").await?;
    app.until("!document.body.innerText.includes('Reaching the relay')").await?;
    app.close_sheet().await?;

    cluster.send_newcomers_to(1);
    far.visit(&url).await?;
    far.fill("Your name", &format!("{FRIEND}\n")).await?;
    near.fill("Your name", "Near\n").await?;
    app.sees("2 players").await?;
    app.control(&["Time limit"]).await?;
    app.press("Start").await?;
    let made = far.move_by_touch(0).await?;
    app.has("[data-moves='1']").await?;

    // The host's relay. The guest's move then has nowhere to go until the host is back, on the other.
    cluster.kill(0);
    let (made, left_as) = (far.move_by_touch(made).await?, far.board().await?);
    app.has("[data-moves='2']").await?;
    far.reload().await?;
    assert_eq!(far.board().await?, left_as);
    for (guest, made) in [(&far, made), (&near, 0)] {
        guest.solve_by_touch(made).await?;
        guest.fill("Where was this taken?", &format!("{PLACE}\n")).await?;
        guest.has(".result.cleared, .reveal").await?;
    }
    assert_eq!(Vec::from_iter(app.standings().await?.into_iter().map(|(name, _)| name)), [FRIEND, "Near"]);
    far.until("document.querySelector('.reveal img').naturalWidth > 0").await?;
    app.control(&["Close the room", "Press again"]).await?;
    far.sees("The room has closed").await?;
    cluster.assert_knows_nothing(&url, &app)
}
