use jogak_map::Viewport;
use jogak_question::Spot;
use leptos::prelude::*;

use super::world::{MapCamera, Pushpin, WorldMap};
use crate::text::surprise;

/// Each is an element that follows the camera.
const MOST_PINS: usize = 200;

/// A pin on each of the first spots.
#[component]
pub fn FoundMap(mut spots: Vec<Spot>) -> impl IntoView {
    spots.truncate(MOST_PINS);
    let (camera, first, spots) = (MapCamera::new(), *spots.first()?, StoredValue::new(spots));
    let pin = move |spot| view! { <div class="map-mark" style:transform=move || camera.place(spot)><Pushpin /></div> };
    Some(view! {
        <WorldMap camera label=surprise::FOUND start=move |size| Viewport::holding(size, first, &spots.read_value())>
            {spots.get_value().into_iter().map(pin).collect_view()}
        </WorldMap>
    })
}
