use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::IconButton;
use crate::text::{Text, general};

/// One of a few options, all in view.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: Text,
    options: Vec<(T, Signal<String>)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let segment = move |(option, name): (T, Signal<String>)| {
        let pressed = move || (value.get() == option).to_string();
        view! {
            <button type="button" aria-pressed=pressed on:click=move |_| on_change(option)>
                {name}
            </button>
        }
    };
    view! {
        <div class="field" role="group" aria-label=label.live()>
            <span class="field-label">{label.live()}</span>
            <div class="segments">{options.into_iter().map(segment).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn Switch(label: Text, on: Signal<bool>, on_change: impl Fn(bool) + Send + Sync + 'static) -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked=move || on.get().to_string()
            on:click=move |_| on_change(!on.get_untracked())
        >
            {label.live()}
        </button>
    }
}

/// A whole number, changed a step at a time.
#[component]
pub fn Stepper(
    label: Text,
    range: RangeInclusive<usize>,
    #[prop(into)] value: Signal<usize>,
    on_change: impl Fn(usize) + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let change = move |to: usize| on_change(to.clamp(least, most));
    view! {
        <div class="stepper" role="group" aria-label=label.live()>
            <span class="note">{label.live()}</span>
            <IconButton label=general::FEWER icon="minus" repeats=true on_press=move || change(value.get().saturating_sub(1)) />
            <output>{value}</output>
            <IconButton label=general::MORE icon="plus" repeats=true on_press=move || change(value.get() + 1) />
        </div>
    }
}

/// `children` say what the value comes to.
#[component]
pub fn Slider(
    label: Text,
    range: (f64, f64),
    step: f64,
    value: RwSignal<f64>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <label class="slider">
            <span class="field-label">{label.live()} " " <span class="note">{children.map(|children| children())}</span></span>
            <input
                type="range"
                min=range.0
                max=range.1
                step=step
                prop:value=value
                on:input:target=move |event| value.set(event.target().value_as_number())
            />
        </label>
    }
}
