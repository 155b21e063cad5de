//! Play with people who have only a browser, and are somewhere else.

mod cluster;
mod link;
#[path = "../../../crates/rooms/relay/tests/relay/nats_server.rs"]
mod nats_server;
mod page;
mod room;

use anyhow::Result;

use crate::rig::{Browser, located, write_photo};

const PLACE: &str = "Tongyeong";
const FRIEND: &str = "외할머니 Sunja";

/// Makes a 3×3 puzzle that asks for a pin in Seoul, or else for [`PLACE`], and stays on its cover.
async fn make_puzzle(app: &Browser, asks_pin: bool) -> Result<()> {
    let photo = app.folder.path().join("trip.jpg");
    write_photo(&photo)?;
    if asks_pin {
        std::fs::write(&photo, located(&std::fs::read(&photo)?, 3, 37.57, 126.98))?;
    }
    app.picker.offer(vec![photo]);
    app.press("Make a puzzle from a photo").await?;
    app.press("3×3").await?;
    if asks_pin { app.press("Pin it").await } else { app.fill("Where was it taken?", PLACE).await }?;
    app.press("Make the puzzle").await?;
    app.has(".handover").await
}
