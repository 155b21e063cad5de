//! The answer to a pin: the map flies to the true spot, and draws a line to it from each pin.

use jogak_input::Size;
use jogak_map::Viewport;
use jogak_question::Spot;
use jogak_session::Look;
use leptos::prelude::*;

use super::{
    data,
    world::{MapCamera, Pushpin, WorldMap, translation},
};
use crate::{
    players::Avatar,
    text::{map, results},
    widgets::Icon,
};

const FLIGHT_MS: f64 = 1_400.0;
/// How wide a view the flight starts from.
const START_KM: f64 = 150.0;

#[derive(Clone, PartialEq)]
pub struct RevealedPin {
    pub spot: Spot,
    /// In a room.
    pub player: Option<(String, Look)>,
    pub points: u32,
}

/// Until it `is_told`, it shows only the pins.
#[component]
pub fn RevealMap(
    truth: Spot,
    pins: Vec<RevealedPin>,
    #[prop(default = true.into(), into)] is_told: Signal<bool>,
) -> impl IntoView {
    let (camera, spots) = (MapCamera::new(), StoredValue::new(Vec::from_iter(pins.iter().map(|pin| pin.spot))));
    let holding = move |size: Size, first: Spot| Viewport::holding(size, first, &spots.read_value());
    let (from, has_flown) = (pins.first().map_or(truth, |pin| pin.spot), RwSignal::new(false));
    let start = move |size: Size| match (has_flown.get_untracked(), is_told.get_untracked()) {
        (true, _) => holding(size, truth),
        (_, true) => Viewport::around(size, from, START_KM),
        _ => holding(size, from),
    };
    Effect::new(move || {
        if is_told.get() != has_flown.get_untracked() && data::map().is_some() && camera.viewport.read().is_some() {
            has_flown.set(is_told.get());
            camera.fly(FLIGHT_MS, |view| holding(view.size, if is_told.get() { truth } else { from }));
        }
    });
    // Each pin is drawn on the same copy of the world as the true spot.
    let ends = move |spot: Spot| {
        camera.viewport.get().map(|view| (view.position_near(spot, view.position(truth)), view.position(truth)))
    };
    let line = move |pin: &RevealedPin| {
        let spot = pin.spot;
        view! { <path pathLength="1" d=move || ends(spot).map(|(from, to)| format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y)) /> }
    };
    let lines = pins.iter().map(line).collect_view();
    // In a room the tags would cover each other, so the distances are listed beside the map.
    let mark = move |RevealedPin { spot, player, points }| {
        let says = move || format!("{} · {}", map::KM.of(km_off(spot, truth)), results::POINTS.of(points));
        let head = match player {
            Some((_, look)) => view! { <Avatar look /> }.into_any(),
            None => view! { <Pushpin /> <span class="map-tag">{says}</span> }.into_any(),
        };
        // The tag keeps to the side that is away from the true spot.
        let is_above = spot.lat() > truth.lat();
        view! { <div class="map-mark" class:above=is_above style:transform=move || ends(spot).map(|(at, _)| translation(at))>{head}</div> }
    };
    view! {
        <WorldMap camera label=map::REVEAL start>
            <div class="map-answer" class:flown=has_flown class:untold=move || !is_told.get()>
                <svg class="map-lines" aria-hidden="true">{lines}</svg>
                {pins.into_iter().rev().map(mark).collect_view()}
                <div class="map-mark truth" style:transform=move || camera.place(truth)><span class="map-truth"><Icon name="flag" /></span></div>
            </div>
        </WorldMap>
    }
}

/// In whole kilometres, since the true spot is known no better.
pub fn km_off(pin: Spot, truth: Spot) -> String {
    match truth.km_to(pin).round() as u32 {
        km @ 1_000.. => format!("{},{:03}", km / 1_000, km % 1_000),
        km => km.to_string(),
    }
}
