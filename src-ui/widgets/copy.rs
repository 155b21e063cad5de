use leptos::{html::P, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::Icon;
use crate::text::home;

/// A text to paste into a chat, and its button, which itself says that it has copied.
#[component]
pub fn Copyable(#[prop(into)] text: Signal<String>, #[prop(optional)] kind: &'static str) -> impl IntoView {
    let node = NodeRef::<P>::new();
    let is_copied = RwSignal::new(false);
    Effect::watch(move || text.track(), move |_, _, _| is_copied.set(false), false);
    // Copying the selection needs no permission in any of the webviews. If it fails, the text stays selected.
    let copy = move || {
        window().get_selection().ok()??.select_all_children(node.get_untracked()?.as_ref()).ok()?;
        document().unchecked_into::<HtmlDocument>().exec_command("copy").ok()?.then(|| is_copied.set(true))
    };
    view! {
        <div class="copyable">
            <p node_ref=node>{text}</p>
            <button type="button" class=format!("button {kind}") aria-live="polite" on:click=move |_| _ = copy()>
                {move || view! { <Icon name=if is_copied.get() { "check" } else { "copy" } /> }}
                {move || if is_copied.get() { home::COPIED } else { home::COPY }.get()}
            </button>
        </div>
    }
}
