//! One HTML file that holds the player's page and the puzzles.

use base64::{Engine, prelude::BASE64_STANDARD};
use jogak_api::{Delivery, Fault};
use jogak_puzzle::ItemId;

use crate::{
    App, OutgoingFile, Purpose,
    files::{saving, sending},
};

/// Where `src-ui/share.html` takes its files.
const FILES: &str = "<!-- files -->";

pub(crate) fn export(app: &App, item: &ItemId, greeting: &str) -> Result<Delivery, Fault> {
    let (share, config) = (super::share(app, item, greeting)?, app.shell.server_config());
    let embed = |name: &str, bytes: &[u8]| {
        format!(r#"<link id="{name}" href="data:application/octet-stream;base64,{}">"#, BASE64_STANDARD.encode(bytes))
    };
    let map = if share.needs_map() { embed("map.bin", config.light_map) } else { String::new() };
    let page = config.share_page.replacen(FILES, &(embed("share.bin", &share.to_bytes()) + &map), 1);
    saving::save(app, OutgoingFile::of_bytes(&sending::file_name("html"), Purpose::Share, page.as_bytes()))
}
