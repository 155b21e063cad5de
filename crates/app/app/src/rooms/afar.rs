//! Opens the room to distant guests, through the relay.

use std::sync::Arc;

use jogak_api::{AfarInvite, Fault};
use jogak_puzzle::PictureId;
use jogak_relay_client::{Hosting, HostingSetup, OwnedLink};
use jogak_relay_protocol::LinkKind;
use parking_lot::Mutex;

use super::OpenRoom;
use crate::{
    App,
    events::Topic,
    library,
    sharing::{self, relay},
};

/// A room has one such link for as long as it is open.
pub(crate) fn invite(app: &App) -> Result<String, Fault> {
    let open = super::current(app)?;
    open.server()?;
    if let Some(invite) = open.afar_invite() {
        return Ok(invite.url);
    }
    let link = relay::new_link(app, LinkKind::Room)?;
    link.relay.check()?;
    // The room may have closed meanwhile.
    let _switching = app.switching.lock();
    super::current(app)?.carry_afar(app, link)
}

impl OpenRoom {
    pub(super) fn afar_invite(&self) -> Option<AfarInvite> {
        self.afar.lock().as_ref().map(|hosting| AfarInvite { url: hosting.url(), is_connected: hosting.is_connected() })
    }

    /// Gives the link. Of two calls at once, the first counts.
    pub(super) fn carry_afar(&self, app: &App, link: OwnedLink) -> Result<String, Fault> {
        let mut afar = self.afar.lock();
        if let Some(hosting) = &*afar {
            return Ok(hosting.url());
        }
        *self.access.afar.lock() = Some(relay::to_secrets(&link));
        let (signals, runner, news_signal) =
            (app.signals.clone(), self.runner.clone(), self.access.news_signal.clone());
        let on_change = Box::new(move || signals.raise(Topic::Room));
        let url = afar
            .insert(Hosting::start(HostingSetup {
                link,
                runner,
                news_signal,
                pictures: Box::new(light_pictures(app)),
                on_change,
            })?)
            .url();
        self.save_clock();
        Ok(url)
    }
}

/// The guests ask for a round's picture together, so the last one is kept.
fn light_pictures(app: &App) -> impl Fn(&PictureId) -> Option<Arc<[u8]>> + use<> {
    let (storage, last) = (app.storage.clone(), Mutex::new(None::<(PictureId, Arc<[u8]>)>));
    move |picture| {
        let mut last = last.lock();
        if last.as_ref().is_none_or(|(id, _)| id != picture) {
            *last = Some((picture.clone(), sharing::lighten(&library::kept_picture(&storage, picture)?).ok()?.into()));
        }
        last.as_ref().map(|(_, jpeg)| jpeg.clone())
    }
}
