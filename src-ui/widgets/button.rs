use std::time::Duration;

use leptos::prelude::*;

use super::every;
use crate::text::Text;

/// One of the symbols in `assets/icons.svg`. It is decoration: a text beside it carries the meaning.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
}

/// `kind` is `primary`, `quiet` or `danger`, or nothing for an ordinary button.
#[component]
pub fn Button(
    label: Text,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] kind: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button {kind}") disabled=disabled on:click=move |_| on_press.run(())>
            {icon.map(|name| view! { <Icon name /> })}
            {label.live()}
        </button>
    }
}

#[component]
pub fn IconButton(
    label: Text,
    icon: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Every press counts, however quickly it follows the last.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button quiet round"
            aria-label=label.live()
            title=label.live()
            data-repeats=repeats
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            <Icon name=icon />
        </button>
    }
}

const CONFIRM_TIME: Duration = Duration::from_secs(10);

/// For what cannot be undone: the first press only changes its label to `sure`, for a while.
#[component]
pub fn ConfirmButton(
    label: Text,
    sure: Text,
    icon: &'static str,
    #[prop(into)] on_sure: Callback<()>,
) -> impl IntoView {
    let asked = RwSignal::new(false);
    let press = move |_| if asked.get() { on_sure.run(()) } else { asked.set(true) };
    Effect::new(move |_| asked.get().then(|| every(CONFIRM_TIME, move || asked.set(false))));
    // Also fires as the button is removed.
    let think_again = move |_| _ = asked.try_set(false);
    view! {
        <button type="button" class="button danger" on:click=press on:blur=think_again>
            <Icon name=icon />
            {move || if asked.get() { sure.get() } else { label.get() }}
        </button>
    }
}
