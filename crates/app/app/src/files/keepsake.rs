//! An evening's picture, as the page has drawn it.

use base64::{Engine, prelude::BASE64_STANDARD};
use jogak_api::{Delivery, Fault};

use super::saving::{OutgoingFile, Purpose, save};
use crate::{App, making::photos};

/// It is encoded again, which leaves behind whatever the webview wrote beside the pixels.
pub(crate) fn keep(app: &App, base64: &str) -> Result<Delivery, Fault> {
    let drawn = BASE64_STANDARD.decode(base64).map_err(Fault::internal)?;
    let photo = jogak_photo::import(&drawn).map_err(photos::fault)?;
    save(app, OutgoingFile::of_bytes("jogak-evening.jpg", Purpose::Share, &photo.jpeg))
}
