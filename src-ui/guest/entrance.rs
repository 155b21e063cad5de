use jogak_api::Fault;
use jogak_puzzle::Level;
use jogak_room::{Refusal, RoomError};
use jogak_session::Look;
use leptos::{prelude::*, task::spawn_local};

use super::{Seat, visit};
use crate::{
    fetch::fetch,
    memory,
    players::{LevelPicker, LookPicker, nickname},
    settings::SettingsButton,
    text::{Text, fault, room},
    widgets::{Button, Field, Problem},
};

#[component]
pub fn Entrance(#[prop(optional)] title: Option<Text>, children: Children) -> impl IntoView {
    view! {
        <main class="screen entrance" class:on-tv=visit::is_tv()>
            <div class="patch stack">
                <div class="sheet-head">
                    <span class="logo"></span>
                    <h1>{title.unwrap_or(if visit::is_tv() { room::WELCOME_TV } else { room::WELCOME }).live()}</h1>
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
            match fetch("/code", Some(code.get_untracked().as_bytes())).await {
                Some((200, token)) => _ = window().location().set_hash(&String::from_utf8_lossy(&token)),
                reply => {
                    _ =
                        refusal
                            .try_set(Some(reply.and_then(|(_, text)| {
                                serde_json::from_slice::<RoomError>(&text).ok().map(Fault::from)
                            })))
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

/// A child need not type: with no name, a guest is called by their colour and picture.
#[component]
pub fn JoinForm(seat: Seat, fault: Memo<Option<Fault>>) -> impl IntoView {
    let name = RwSignal::new(memory::recall::<String>("name").unwrap_or_default());
    let offered = last_chosen();
    let chosen = RwSignal::new(offered);
    let (nickname, has_typed) =
        (Signal::derive(move || nickname(chosen.get().0)), move || !name.read().trim().is_empty());
    let submit = move || {
        let (look, level) = chosen.get_untracked();
        memory::remember("name", &name.get_untracked());
        memory::remember("chosen", &(look, level));
        seat.change(|guest| {
            guest.join(untrack(|| if has_typed() { name.get() } else { nickname.get() }));
            // A nickname names its colour.
            if look == offered.0 && untrack(has_typed) { guest.accept(look, level) } else { guest.choose(look, level) }
        });
    };
    let problem = move || match fault.get() {
        Some(Fault::Room(Refusal::NameTaken)) if !has_typed() => {
            view! { <p class="notice bad" role="alert">{room::LOOK_TAKEN.live()}</p> }.into_any()
        }
        fault => view! { <Problem fault /> }.into_any(),
    };
    view! {
        <Choices chosen on_change=move |new| chosen.set(new) />
        <Field label=room::NAME_OPTIONAL example=nickname value=name on_enter=submit>
            <Button label=room::JOIN kind="primary" on_press=submit />
        </Field>
        {problem}
    }
}

/// What this browser chose last time, or else any look.
pub fn last_chosen() -> (Look, Level) {
    let any = |count: u8| (js_sys::Math::random() * f64::from(count)) as u8;
    memory::recall("chosen")
        .unwrap_or((Look { colour: any(Look::COLOURS), picture: any(Look::PICTURES) }, Level::Normal))
}

#[component]
pub fn Choices(
    #[prop(into)] chosen: Signal<(Look, Level)>,
    #[prop(into)] on_change: Callback<(Look, Level)>,
) -> impl IntoView {
    let (look, level) = (Signal::derive(move || chosen.get().0), Signal::derive(move || chosen.get().1));
    view! {
        <LookPicker look on_change=move |new| on_change.run((new, level.get_untracked())) />
        <LevelPicker level on_change=move |new| on_change.run((look.get_untracked(), new)) />
    }
}
