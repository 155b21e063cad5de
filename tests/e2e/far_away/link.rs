use anyhow::Result;

use super::{FRIEND, PLACE, cluster::Cluster, make_puzzle};
use crate::rig::Browser;

#[tokio::test(flavor = "multi_thread")]
async fn a_link_is_played_its_result_arrives_and_it_is_taken_back() -> Result<()> {
    let (app, friend, cluster) = (Browser::open().await?, Browser::friend().await?, Cluster::start(false).await?);
    app.set_relay(cluster.address).await?;
    make_puzzle(&app, false).await?;
    app.press("Share").await?;
    app.double_tap("Send a link").await?;
    let url = app.copyable(".link-to-send").await?;

    friend.visit(&url[..url.len() - 5]).await?;
    friend.sees("open the whole link").await?;
    friend.visit(&url).await?;
    friend.fill("Your name", &format!("{FRIEND}\n")).await?;
    friend.solve_by_touch(0).await?;
    friend.set_offline(true).await?;
    friend.fill("Where was this taken?", &format!("{PLACE}\n")).await?;
    friend.sees("has not gone yet").await?;
    friend.set_offline(false).await?;
    friend.reload().await?;
    friend.sees("Your result has gone").await?;

    app.close_sheet().await?;
    app.press("Home").await?;
    app.sees("1 new result").await?;
    app.close_sheet().await?;
    app.press("More about Puzzle 1").await?;
    app.sees("30 days left").await?;
    app.has(".standings .name").await?;
    assert_eq!((app.texts(".standings .name").await?, app.texts(".sent-link").await?.len()), (vec![FRIEND.into()], 1));
    cluster.assert_knows_nothing(&url, &app)?;

    app.press("Take the link back").await?;
    app.press("Press again").await?;
    app.sees("no longer opens").await?;
    friend.reload().await?;
    friend.sees("This link has ended").await
}
