//! Which relay the app uses, and how its links are stored.

use jogak_api::{Fault, RelayFault};
use jogak_relay_client::{OwnedLink, RelayAddress};
use jogak_relay_protocol::LinkKind;
use jogak_store::LinkSecrets;

use crate::App;

/// A publisher's own, for users who have chosen none.
const BUILT_IN: Option<&str> = option_env!("JOGAK_RELAY");

pub(crate) fn address(app: &App) -> Result<Option<RelayAddress>, Fault> {
    let chosen = app.storage.with(|store| store.relay())?;
    Ok(chosen.as_deref().or(BUILT_IN).filter(|text| !text.is_empty()).map(RelayAddress::new).transpose()?)
}

pub(crate) fn choose(app: &App, typed: &str) -> Result<Option<String>, Fault> {
    let address = (!typed.trim().is_empty()).then(|| RelayAddress::new(typed)).transpose()?;
    address.iter().try_for_each(RelayAddress::check)?;
    let address = address.map(|address| address.to_string());
    app.storage.with(|store| store.set_relay(address.as_deref().unwrap_or_default()))?;
    Ok(address)
}

pub(crate) fn new_link(app: &App, kind: LinkKind) -> Result<OwnedLink, Fault> {
    Ok(OwnedLink::random(address(app)?.ok_or(RelayFault::NotSet)?, kind))
}

pub(crate) fn to_secrets(OwnedLink { relay, link, token }: &OwnedLink) -> LinkSecrets {
    LinkSecrets { relay: relay.to_string(), token: token.to_string(), key: link.key.to_string() }
}

pub(crate) fn from_secrets(LinkSecrets { relay, token, key }: &LinkSecrets, kind: LinkKind) -> Option<OwnedLink> {
    Some(OwnedLink::new(RelayAddress::new(relay).ok()?, kind, token.parse().ok()?, key.parse().ok()?))
}
