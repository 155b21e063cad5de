//! Sends a puzzle or a set to someone: as a link, as a page, or as a file for their app.

mod links;
mod relay;

use jogak_api::{Client, Fault, SentLink};
use jogak_puzzle::ItemId;
use leptos::{prelude::*, task::spawn_local};

pub use self::{
    links::{FriendResults, LinkToSend, SentLinks, collect_on_home},
    relay::{RelayField, RelaySettings},
};
use crate::{
    backend::Backend,
    text::{Text, sharing},
    widgets::{Button, Field, Fold, Icon, Problem, Sheet, loaded, toast},
};

#[component]
pub fn ShareButton(
    item: StoredValue<ItemId>,
    holds_spots: bool,
    #[prop(optional, into)] on_link: Option<Callback<()>>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=sharing::SHARE icon="share-2" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Sheet title=sharing::TITLE on_close=move || is_open.set(false)><Ways item holds_spots on_link /></Sheet>
        </Show>
    }
}

#[component]
fn Ways(item: StoredValue<ItemId>, holds_spots: bool, on_link: Option<Callback<()>>) -> impl IntoView {
    let (greeting, relay) = (RwSignal::new(String::new()), loaded(Backend.relay()));
    let is_relay_new = RwSignal::new(false);
    let (is_sending, sent, fault) =
        (RwSignal::new(false), RwSignal::new(None::<SentLink>), RwSignal::new(None::<Fault>));
    let send_link = move || {
        if std::mem::replace(&mut *is_sending.write(), true) {
            return;
        }
        fault.set(None);
        toast::dismiss();
        let call = Backend.send_link(item.get_value(), greeting.get_untracked());
        spawn_local(async move {
            match call.await {
                Ok(link) => _ = (sent.try_set(Some(link)), on_link.map(|tell| tell.try_run(()))),
                Err(why) => _ = fault.try_set(Some(why)),
            }
            is_sending.try_set(false);
        });
    };
    let as_page =
        move || toast::saving(Backend.export_page(item.get_value(), greeting.get_untracked()), sharing::PAGE_SAVED);
    let as_file = move || toast::saving(Backend.export(item.get_value()), sharing::FILE_SAVED);
    let ways = move |has_relay: bool| {
        view! {
            {holds_spots.then(|| view! { <p class="notice"><Icon name="map-pin" /> {sharing::HOLDS_SPOTS.live()}</p> })}
            <Field label=sharing::GREETING example=sharing::GREETING_EXAMPLE value=greeting />
            {has_relay.then(|| view! { <Way label=sharing::SEND_LINK note=sharing::LINK_NOTE icon="link" kind="primary" on_press=send_link /> })}
            <Show when=move || is_sending.get()><p role="status">{sharing::UPLOADING.live()}</p></Show>
            <Problem fault />
            <Way label=sharing::AS_PAGE note=sharing::PAGE_NOTE icon="globe" kind=if has_relay { "" } else { "primary" } on_press=as_page />
            <Way label=sharing::AS_FILE note=sharing::FILE_NOTE icon="puzzle" kind="" on_press=as_file />
            {(!has_relay).then(|| view! { <hr /> <p class="note">{sharing::LINK_NEEDS_RELAY.live()}</p> <Fold label=sharing::ENTER_RELAY><div class="stack"><RelayField on_saved=move || is_relay_new.set(true) /></div></Fold> })}
        }
    };
    move || match sent.get() {
        Some(link) => {
            view! { <p role="status">{sharing::LINK_READY.live()}</p> <LinkToSend url=link.url /> }.into_any()
        }
        None => relay.get().map(|relay| ways(relay.is_some() || is_relay_new.get())).into_any(),
    }
}

#[component]
fn Way(
    label: Text,
    note: Text,
    icon: &'static str,
    kind: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <div class="way"><Button label icon kind on_press /> <p class="note">{note.live()}</p></div> }
}
