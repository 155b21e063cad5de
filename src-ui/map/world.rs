//! A map that can be moved, with whatever stands on it.

use jogak_input::{CameraMove, Input, Point, Size};
use jogak_map::{MapController, Viewport};
use jogak_question::Spot;
use leptos::{ev, html::Div, prelude::*};

use super::{
    data::{self, Fetch},
    surface::MapSurface,
};
use crate::{
    play, pointer,
    text::{Text, map, nonogram},
    widgets::{Button, IconButton, before_next_frame, now, on_resize, prefers_stillness},
};

const ZOOM_STEP: f64 = 2.0;
const ZOOM_MS: f64 = 220.0;

/// Where a map is looking.
#[derive(Clone, Copy)]
pub struct MapCamera {
    /// `None` until the map has been laid out.
    pub viewport: RwSignal<Option<Viewport>>,
    /// When the flight under way began, and where it goes.
    flight: StoredValue<Option<(f64, Viewport)>>,
    /// Where input has taken it since the last frame. Showing each event would restyle the page between two fingers.
    steered: StoredValue<Option<Viewport>>,
}

impl MapCamera {
    pub fn new() -> Self {
        Self { viewport: RwSignal::default(), flight: StoredValue::default(), steered: StoredValue::default() }
    }

    /// `to` is given the view that the map is at, or is on its way to.
    pub fn fly(self, for_ms: f64, to: impl FnOnce(Viewport) -> Viewport) {
        let Some(from) = self.viewport.get_untracked() else { return };
        let flight = (now(), to(self.flight.get_value().map_or(from, |(_, to)| to)));
        self.flight.set_value(Some(flight));
        self.go_on(from, flight, if prefers_stillness() { 0.0 } else { for_ms });
    }

    fn go_on(self, from: Viewport, flight @ (began, to): (f64, Viewport), for_ms: f64) {
        if self.flight.try_get_value() == Some(Some(flight)) {
            let share = ((now() - began) / for_ms).min(1.0);
            self.viewport.set(Some(from.towards(to, share * share * (3.0 - 2.0 * share))));
            if share < 1.0 {
                before_next_frame(move || self.go_on(from, flight, for_ms))
            } else {
                self.flight.set_value(None)
            }
        }
    }

    fn steer(self, to: Viewport) {
        self.flight.set_value(None);
        if self.steered.write_value().replace(to).is_none() {
            before_next_frame(move || {
                if let Some(to) = self.steered.try_update_value(Option::take).flatten() {
                    self.viewport.set(Some(to));
                }
            });
        }
    }

    fn zoom(self, factor: f64) {
        self.fly(ZOOM_MS, |view| view.steered(CameraMove::zoom(factor, view.stage_middle())));
    }

    /// A CSS transform that puts an element on a spot.
    pub fn place(self, spot: Spot) -> Option<String> {
        self.viewport.get().map(|viewport| translation(viewport.position(spot)))
    }
}

pub fn translation(at: Point) -> String {
    format!("translate({:.1}px,{:.1}px)", at.x, at.y)
}

/// `start` gives the first view of a stage. `children` move with the map, and `controls` stand over it.
#[component]
pub fn WorldMap(
    camera: MapCamera,
    label: Text,
    start: impl Fn(Size) -> Viewport + Copy + 'static,
    #[prop(optional, into)] on_tap: Option<Callback<Spot>>,
    #[prop(optional, into)] controls: ViewFn,
    children: Children,
) -> impl IntoView {
    data::fetch_map();
    let (stage, controller) = (NodeRef::<Div>::new(), StoredValue::new(MapController::default()));
    let is_touched = StoredValue::new(false);
    on_resize(stage, move || {
        let Some(stage) = stage.try_get_untracked().flatten() else { return };
        let size = Size { width: stage.client_width().into(), height: stage.client_height().into() };
        if size.is_real() && camera.viewport.get_untracked().is_none_or(|old| old.size != size) {
            camera.steered.set_value(None);
            let heading = camera.flight.write_value().take().map(|(_, to)| to).or(camera.viewport.get_untracked());
            camera.viewport.set(Some(
                heading.filter(|_| is_touched.get_value()).map_or_else(|| start(size), |old| old.resized(size)),
            ));
        }
    });
    let send = move |input: Input| {
        let before = camera.steered.try_get_value()?.or_else(|| camera.viewport.get_untracked())?;
        let mut viewport = before;
        let tap = controller.write_value().handle(&input, &mut viewport);
        if viewport != before {
            camera.steer(viewport);
        }
        on_tap?.try_run(tap?)
    };
    pointer::forward(stage, move |input| _ = send(input));
    let key = move |event: ev::KeyboardEvent| {
        match (event.key().as_str(), play::key(&event)) {
            ("+" | "=", _) => camera.zoom(ZOOM_STEP),
            ("-", _) => camera.zoom(ZOOM_STEP.recip()),
            ("Escape", _) | (_, None) => return,
            (_, Some(key)) => _ = send(Input::Key(key)),
        }
        event.prevent_default();
    };
    let first =
        Memo::new(move |first: Option<&Option<Viewport>>| first.copied().flatten().or_else(|| camera.viewport.get()));
    let surface = move || {
        let (map, first) = data::map().zip(first.get())?;
        Some(
            view! { <MapSurface map steered=camera.steered viewport=Signal::derive(move || camera.viewport.get().unwrap_or(first)) /> },
        )
    };
    let wait = move || match data::progress() {
        Fetch::Done => ().into_any(),
        Fetch::Failed => {
            view! { <p>{map::NOT_LOADED.live()}</p> <Button label=map::TRY_AGAIN on_press=data::fetch_map /> }
                .into_any()
        }
        _ => view! { <p>{map::LOADING.live()}</p> }.into_any(),
    };
    view! {
        <div class="map" data-covers on:pointerdown=move |_| is_touched.set_value(true) on:keydown=move |_| is_touched.set_value(true) on:wheel=move |_| is_touched.set_value(true)>
            <div
                node_ref=stage
                class="map-stage"
                role="application"
                tabindex="0"
                aria-label=label.live()
                on:wheel=move |event| _ = pointer::turn_wheel(stage, &event).and_then(send)
                on:keydown=key
            >
                {surface}
                {children()}
            </div>
            <div class="map-wait" role="status" data-covers>{wait}</div>
            {controls.run()}
            <div class="map-zoom" data-covers>
                <IconButton label=nonogram::ZOOM_IN icon="plus" repeats=true on_press=move || camera.zoom(ZOOM_STEP) />
                <IconButton label=map::ZOOM_OUT icon="minus" repeats=true on_press=move || camera.zoom(ZOOM_STEP.recip()) />
            </div>
        </div>
    }
}

/// Its point is at its parent's corner.
#[component]
pub fn Pushpin() -> impl IntoView {
    view! {
        <svg class="pushpin" viewBox="-14 -38 28 40" aria-hidden="true">
            <path d="M0 0C-3-8-12-15-12-24a12 12 0 0 1 24 0C12-15 3-8 0 0z" />
            <circle cy="-24" r="4.5" />
        </svg>
    }
}
