//! A map on which one pin is put, by a tap, a key or a name.

use jogak_input::Size;
use jogak_map::{Label, LabelKind, Viewport};
use jogak_question::{Opening, Spot};
use leptos::prelude::*;

use super::{
    data,
    search::Search,
    world::{MapCamera, Pushpin, WorldMap},
};
use crate::text::{self, map};

const FLIGHT_MS: f64 = 700.0;
/// How wide a view opens on a pin that is there already.
const PINNED_KM: f64 = 40.0;
/// A place that is further from a spot says nothing of it.
pub const NEAR_KM: f64 = 100.0;

#[component]
pub fn PinMap(opening: Opening, pin: RwSignal<Option<Spot>>) -> impl IntoView {
    let (camera, first) = (MapCamera::new(), pin.get_untracked());
    let start = move |size: Size| {
        first.map_or_else(|| Viewport::opening(size, opening), |spot| Viewport::around(size, spot, PINNED_KM))
    };
    let go_to = move |label: &Label| {
        pin.set(Some(label.spot()));
        camera.fly(FLIGHT_MS, |view| Viewport::around(view.size, label.spot(), label.view_km()));
    };
    view! {
        <WorldMap camera label=map::MAP start on_tap=move |spot| pin.set(Some(spot)) controls=move || view! { <Search on_found=go_to /> }>
            <span class="map-sight"></span>
            {move || pin.get().map(|spot| view! { <div class="map-mark" style:transform=move || camera.place(spot)><Pushpin /></div> })}
        </WorldMap>
    }
}

/// A sentence on where a pin is.
pub fn whereabouts(pin: Spot) -> String {
    let nearest =
        data::map().and_then(|map| map.nearest(pin, |kind| !matches!(kind, LabelKind::Country | LabelKind::Province)));
    match nearest.filter(|label| label.spot().km_to(pin) < NEAR_KM) {
        Some(label) => map::PIN_NEAR.of(label.name(text::is_korean())),
        None => map::PIN_SET.get().into(),
    }
}
