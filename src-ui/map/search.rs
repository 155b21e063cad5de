use std::sync::OnceLock;

use jogak_map::{Index, Label, LabelKind};
use leptos::prelude::*;

use super::{data, picking::NEAR_KM};
use crate::{
    text::{self, map},
    widgets::Field,
};

static INDEX: OnceLock<Index> = OnceLock::new();

#[component]
pub fn Search(on_found: impl Fn(&'static Label) + Copy + Send + Sync + 'static) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let found = move || {
        let (map, typed) = (data::map()?, Some(typed.get()).filter(|typed| !typed.trim().is_empty())?);
        Some(
            INDEX
                .get_or_init(|| Index::of(map, |text| js_sys::JsString::from(text).normalize("NFKD").into()))
                .find(map, &typed),
        )
    };
    let choose = move |label: &'static Label| {
        typed.set(String::new());
        // A soft keyboard would cover the map.
        let field = document()
            .active_element()
            .and_then(|focus| focus.closest(".map").ok()??.query_selector(".map-stage").ok()?);
        let _ = field.map(|stage| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(stage).focus());
        on_found(label);
    };
    let entry = move |label: &'static Label| {
        // It tells namesakes apart.
        let city = data::map()
            .filter(|_| label.kind != LabelKind::Country)
            .and_then(|map| map.nearest(label.spot(), |kind| kind == LabelKind::City))
            .filter(|city| city.spot().km_to(label.spot()) < NEAR_KM);
        let city = city.map(|city| city.name(text::is_korean())).filter(|city| *city != label.name(text::is_korean()));
        view! {
            <button type="button" on:click=move |_| choose(label)>
                {label.name(text::is_korean())}
                <span class="note">{city.map(|city| map::NEAR.of(city))}</span>
            </button>
        }
    };
    let list = move || {
        let found = found()?;
        let nothing = found.is_empty().then(|| view! { <p class="note" role="status">{map::NOT_FOUND.get()}</p> });
        Some(view! { <div class="map-found">{nothing} {found.into_iter().map(entry).collect_view()}</div> })
    };
    let take_first = move || untrack(found).into_iter().flatten().take(1).for_each(choose);
    view! {
        <div class="map-search" data-covers>
            <Field label=map::SEARCH example=map::SEARCH value=typed on_enter=take_first />
            {list}
        </div>
    }
}
