use jogak_api::{Client, Fault, Opened};
use leptos::prelude::*;

use crate::{
    backend::{Backend, Reply},
    intake::Intake,
    text::{Text, file, sharing},
    widgets::{Button, Field, Problem, Sheet},
};

/// A tablet can paste only into a field.
#[component]
pub fn PasteButtons() -> impl IntoView {
    view! {
        <div class="row">
            <Paste title=file::PASTE_LINK label=file::LINK note=file::LINK_NOTE call=|text| Box::pin(Backend.open_text(text)) />
            <PasteResult />
        </div>
    }
}

#[component]
pub fn PasteResult() -> impl IntoView {
    view! { <Paste title=sharing::ADD_RESULT label=sharing::RESULT note=sharing::RESULT_NOTE call=|text| Box::pin(Backend.open_results(text)) /> }
}

#[component]
fn Paste(title: Text, label: Text, note: Text, call: fn(String) -> Reply<Option<Opened>>) -> impl IntoView {
    let (intake, is_asking, pasted) = (Intake::get(), RwSignal::new(false), RwSignal::new(String::new()));
    let fault = RwSignal::new(None::<Fault>);
    let is_blank = Signal::derive(move || pasted.read().trim().is_empty());
    let open = move || {
        if !is_blank.get_untracked() {
            let opening = call(pasted.get_untracked());
            intake.take(async move {
                // A text that is refused stays in its field, to be put right.
                let opened = opening.await;
                fault.try_set(opened.as_ref().err().cloned());
                if opened.is_ok() {
                    is_asking.try_set(false);
                    pasted.try_set(String::new());
                }
                Ok(opened.unwrap_or_default())
            });
        }
    };
    view! {
        <Button label=title icon="plus" kind="quiet" on_press=move || is_asking.set(true) />
        <Show when=move || is_asking.get()>
            <Sheet title on_close=move || is_asking.set(false)>
                <Field label value=pasted note focused=true on_enter=open />
                <Problem fault />
                <Button label=file::ADD_LINK kind="primary" disabled=is_blank on_press=open />
            </Sheet>
        </Show>
    }
}
