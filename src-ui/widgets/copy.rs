use leptos::{html::P, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::{Button, toast};
use crate::text::home;

/// A text to paste into a chat, and its button.
#[component]
pub fn Copyable(#[prop(into)] text: Signal<String>, #[prop(optional)] kind: &'static str) -> impl IntoView {
    let node = NodeRef::<P>::new();
    // Copying the selection needs no permission in any of the webviews. If it fails, the text stays selected.
    let copy = move || {
        window().get_selection().ok()??.select_all_children(node.get_untracked()?.as_ref()).ok()?;
        document().unchecked_into::<HtmlDocument>().exec_command("copy").ok()?.then(|| toast::done(home::COPIED))
    };
    view! {
        <div class="copyable">
            <p node_ref=node>{text}</p>
            <Button label=home::COPY icon="copy" kind on_press=move || _ = copy() />
        </div>
    }
}
