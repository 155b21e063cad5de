use jogak_api::{Client, Fault};
use leptos::prelude::*;

use crate::{
    backend::Backend,
    intake::Intake,
    text::file,
    widgets::{Button, Field, Problem, Sheet},
};

/// A tablet can paste only into a field.
#[component]
pub fn PasteLink() -> impl IntoView {
    let (intake, is_asking, link) = (Intake::get(), RwSignal::new(false), RwSignal::new(String::new()));
    let fault = RwSignal::new(None::<Fault>);
    let is_blank = Signal::derive(move || link.read().trim().is_empty());
    let open = move || {
        if !is_blank.get_untracked() {
            let opening = Backend.open_text(link.get_untracked());
            intake.take(async move {
                // A link that is refused stays in its field, to be put right.
                let opened = opening.await;
                fault.try_set(opened.as_ref().err().cloned());
                if opened.is_ok() {
                    is_asking.try_set(false);
                    link.try_set(String::new());
                }
                Ok(opened.unwrap_or_default())
            });
        }
    };
    view! {
        <div class="row">
            <Button label=file::PASTE_LINK icon="plus" kind="quiet" on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || is_asking.get()>
            <Sheet title=file::PASTE_LINK on_close=move || is_asking.set(false)>
                <Field label=file::LINK value=link note=file::LINK_NOTE focused=true on_enter=open />
                <Problem fault />
                <Button label=file::ADD_LINK kind="primary" disabled=is_blank on_press=open />
            </Sheet>
        </Show>
    }
}
