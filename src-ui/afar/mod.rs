//! The page of someone far away. A shared file holds it, and a relay serves it for a link or a room.

mod cover;
mod friend;
mod pictures;
mod relay_carrier;
mod send_back;
mod share_page;

use jogak_api::Request;
use jogak_puzzle::PictureId;
use jogak_relay_protocol::{Link, LinkKind};
use leptos::prelude::*;

use self::{relay_carrier::RelayCarrier, share_page::SharePage};
use crate::{
    backend::{Engine, Reply},
    fetch::embedded,
    guest::{self, Entrance, InRoom, Visit},
    text::{afar, general},
    widgets::Toasts,
};

pub struct Afar;

impl Engine for Afar {
    fn ask(&self, request: Request) -> Reply<String> {
        Visit.ask(request)
    }

    fn url(&self, picture: &PictureId) -> String {
        pictures::url(picture)
    }
}

#[component]
pub fn AfarApp() -> impl IntoView {
    guest::set_up_page();
    let link = window().location().hash().ok().and_then(|hash| hash.strip_prefix('#')?.parse::<Link>().ok());
    let page = match (embedded("share.bin"), link) {
        (Some(address), _) => view! { <SharePage address link=None /> }.into_any(),
        (_, Some(link)) if link.kind == LinkKind::Room => {
            view! { <InRoom seat=guest::connect(RelayCarrier::new(link)) /> }.into_any()
        }
        (_, Some(link)) => view! { <SharePage address=format!("shares/{}", link.id) link=Some(link) /> }.into_any(),
        _ => view! { <Entrance title=general::APP_NAME><p>{afar::NO_LINK.live()}</p></Entrance> }.into_any(),
    };
    view! { {page} <Toasts /> }
}
