use leptos::prelude::*;

use crate::{
    intake::Intake,
    text::file,
    widgets::{Button, Field, Sheet},
};

/// A tablet can paste only into a field.
#[component]
pub fn PasteLink() -> impl IntoView {
    let (intake, is_asking, link) = (Intake::get(), RwSignal::new(false), RwSignal::new(String::new()));
    let is_blank = Signal::derive(move || link.read().trim().is_empty());
    let open = move || {
        if !is_blank.get_untracked() {
            is_asking.set(false);
            intake.open_text(std::mem::take(&mut link.write()));
        }
    };
    view! {
        <div class="row">
            <Button label=file::PASTE_LINK icon="plus" kind="quiet" on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || is_asking.get()>
            <Sheet title=file::PASTE_LINK on_close=move || is_asking.set(false)>
                <Field label=file::LINK value=link note=file::LINK_NOTE focused=true on_enter=open />
                <Button label=file::ADD_LINK kind="primary" disabled=is_blank on_press=open />
            </Sheet>
        </Show>
    }
}
