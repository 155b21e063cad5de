use leptos::{html::Dialog, prelude::*};

use super::{IconButton, Toasts, toast};
use crate::text::general;

/// A modal dialog, open for as long as it is mounted. Escape and a press outside close it.
#[component]
pub fn Sheet(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] on_close: Callback<()>,
    /// As large as the screen allows.
    #[prop(optional)]
    is_large: bool,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<Dialog>::new();
    toast::dismiss();
    Effect::new(move |_| node.get().map(|dialog| dialog.show_modal()));
    // Closing through the element, not by unmounting it, gives the focus back to its opener.
    let close = move || {
        if let Some(dialog) = node.get_untracked() {
            dialog.close();
        }
    };
    view! {
        <dialog node_ref=node class="sheet" class:large=is_large aria-label=title on:close=move |_| on_close.run(())>
            <div class="sheet-outside" on:click=move |_| close()></div>
            <div class="patch stack">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    <IconButton label=general::CLOSE icon="x" on_press=close />
                </div>
                {children()}
            </div>
            <Toasts />
        </dialog>
    }
}
