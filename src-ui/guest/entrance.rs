use jogak_api::Fault;
use jogak_room::RoomError;
use leptos::{prelude::*, task::spawn_local};

use super::{Seat, visit};
use crate::{
    memory,
    settings::SettingsButton,
    text::{fault, players, room},
    widgets::{Button, Field},
};

#[component]
pub fn Entrance(children: Children) -> impl IntoView {
    view! {
        <main class="screen entrance">
            <div class="patch stack">
                <div class="sheet-head">
                    <img src="icon.svg" alt="" />
                    <h1>{room::WELCOME.live()}</h1>
                    <SettingsButton />
                </div>
                {children()}
            </div>
        </main>
    }
}

#[component]
pub fn CodeForm() -> impl IntoView {
    // `Some(None)` if the host did not answer at all.
    let (code, refusal) = (RwSignal::new(String::new()), RwSignal::new(None::<Option<Fault>>));
    let submit = move || {
        spawn_local(async move {
            match visit::fetch("/code", Some(&code.get_untracked())).await {
                Some((200, token)) => _ = window().location().set_hash(&token),
                reply => {
                    _ = refusal.try_set(Some(
                        reply.and_then(|(_, text)| serde_json::from_str::<RoomError>(&text).ok().map(Fault::from)),
                    ))
                }
            }
        });
    };
    let sentence =
        |fault: Option<Fault>| fault.as_ref().map_or_else(|| room::UNREACHABLE.get().into(), fault::sentence);
    view! {
        <Field label=room::CODE value=code note=room::CODE_NOTE digits=true focused=true on_enter=submit>
            <Button label=room::JOIN kind="primary" on_press=submit />
        </Field>
        {move || refusal.get().map(|fault| view! { <p class="notice bad" role="alert">{sentence(fault)}</p> })}
    }
}

#[component]
pub fn NameForm(seat: Seat) -> impl IntoView {
    let name = RwSignal::new(memory::recall::<String>("name").unwrap_or_default());
    let submit = move || {
        memory::remember("name", &name.get_untracked());
        seat.change(|guest| guest.join(name.get_untracked()));
    };
    view! {
        <Field label=players::YOUR_NAME value=name focused=true on_enter=submit>
            <Button label=room::JOIN kind="primary" on_press=submit />
        </Field>
    }
}
