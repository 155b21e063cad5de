use jogak_api::{Client, Fault};
use leptos::{prelude::*, task::spawn_local};

use super::SentLinks;
use crate::{
    backend::Backend,
    text::sharing,
    widgets::{Button, Field, Fold, Icon, Problem, toast},
};

#[component]
pub fn RelaySettings() -> impl IntoView {
    view! {
        <Fold label=sharing::RELAY>
            <div class="stack"><RelayField /> <SentLinks item=None changed=Trigger::new() /></div>
        </Fold>
    }
}

/// `on_saved` hears of a relay that answers.
#[component]
pub fn RelayField(#[prop(optional, into)] on_saved: Option<Callback<()>>) -> impl IntoView {
    let (address, says, fault) = (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(None::<Fault>));
    toast::attempt(async move { Backend.relay().await.map(|known| _ = known.map(|known| address.try_set(known))) });
    let save = move || {
        fault.set(None);
        says.set(Some(sharing::REACHING));
        let call = Backend.set_relay(address.get_untracked());
        spawn_local(async move {
            let saved = call.await;
            says.try_set(
                saved
                    .as_ref()
                    .ok()
                    .map(|saved| if saved.is_some() { sharing::RELAY_SAVED } else { sharing::RELAY_CLEARED }),
            );
            match saved {
                Ok(Some(saved)) => _ = (address.try_set(saved), on_saved.map(|tell| tell.try_run(()))),
                saved => _ = fault.try_set(saved.err()),
            }
        });
    };
    view! {
        <Field label=sharing::RELAY_ADDRESS value=address on_enter=save>
            <Button label=sharing::SAVE on_press=save />
        </Field>
        {move || says.get().map(|text| view! { <p class="notice" role="status"><Icon name="info" /> {text.live()}</p> })}
        <Problem fault />
        <p class="note">{sharing::RELAY_NOTE.live()}</p>
    }
}
