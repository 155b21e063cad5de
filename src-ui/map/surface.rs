//! The painted map. One canvas shows, and follows the camera by a transform, while the next view is painted unseen
//! on the other.

use jogak_input::Point;
use jogak_map::{Map, Viewport};
use leptos::{ev, html::Canvas, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

use super::painter::{Painting, Palette};
use crate::{
    text,
    widgets::{before_next_frame, now, themed},
};

/// The share of the stage that is painted beyond each of its edges.
const MARGIN: f64 = 0.25;
/// In milliseconds: the painting that a frame may do while the map moves, and once it has been still for a while.
const MOVING_WORK: f64 = 1.5;
const STILL_WORK: f64 = 3.0;
/// While nothing shows yet, there is nothing to keep smooth.
const FIRST_WORK: f64 = 30.0;
const STILL_AFTER: f64 = 200.0;
/// Painting waits this long for a frame that has no input to handle.
const PATIENCE: f64 = 70.0;
/// iOS refuses a canvas of more device pixels than about twice this.
const MOST_PIXELS: f64 = 8e6;

#[derive(Default)]
struct Canvases {
    /// Which of the two shows, and what.
    shown: Option<(usize, Viewport)>,
    painting: Option<Painting>,
    /// The colours or the language have changed.
    is_stale: bool,
    moved_at: f64,
    painted_at: f64,
    is_due: bool,
}

#[derive(Clone, Copy)]
struct Surface {
    map: &'static Map,
    nodes: [NodeRef<Canvas>; 2],
    viewport: Signal<Viewport>,
    steered: StoredValue<Option<Viewport>>,
    palette: RwSignal<Palette>,
    canvases: StoredValue<Canvases, LocalStorage>,
    is_busy: RwSignal<bool>,
}

/// `steered` holds the view that is about to follow `viewport`, in a frame that has had input.
#[component]
pub fn MapSurface(
    map: &'static Map,
    viewport: Signal<Viewport>,
    steered: StoredValue<Option<Viewport>>,
) -> impl IntoView {
    let (nodes, canvases) = ([NodeRef::new(), NodeRef::new()], StoredValue::new_local(Canvases::default()));
    let surface = Surface {
        map,
        nodes,
        viewport,
        steered,
        palette: themed(Palette::read),
        canvases,
        is_busy: RwSignal::new(true),
    };
    let start_over = move || {
        canvases.update_value(|canvases| (canvases.is_stale, canvases.painting) = (true, None));
        surface.schedule();
    };
    Effect::new(move || {
        let _ = (surface.palette.track(), text::language());
        start_over();
    });
    Effect::new(move || {
        viewport.track();
        canvases.write_value().moved_at = now();
        surface.follow();
        surface.schedule();
    });
    // Their pixels would otherwise wait for the garbage collector.
    on_cleanup(move || {
        nodes.iter().filter_map(|node| node.try_get_untracked()?).for_each(|canvas| canvas.set_width(0))
    });
    let canvas = move |node| view! { <canvas node_ref=node width="0" on:contextrestored=move |_: ev::Event| start_over()></canvas> };
    view! { <div class="map-surface" aria-hidden="true" data-busy=surface.is_busy>{nodes.map(canvas)}</div> }
}

impl Surface {
    fn schedule(self) {
        if !std::mem::replace(&mut self.canvases.write_value().is_due, true) {
            before_next_frame(move || _ = self.draw());
        }
    }

    fn draw(self) -> Option<()> {
        let (mut canvases, viewport) = (self.canvases.try_write_value()?, self.viewport.try_get_untracked()?);
        canvases.is_due = false;
        // The move that is about to be shown asks for the next frame.
        if self.steered.try_get_value()?.is_some() && now() - canvases.painted_at < PATIENCE {
            return None;
        }
        canvases.painted_at = now();
        let before = canvases.shown;
        let (wanted, unseen) = (viewport.widened(margin(viewport)), canvases.shown.map_or(0, |(index, _)| 1 - index));
        let is_still = now() - canvases.moved_at > STILL_AFTER || canvases.shown.is_none();
        let is_behind = |shown: Viewport| shown != wanted && (is_still || has_drifted(shown, wanted));
        let work = if before.is_none() {
            FIRST_WORK
        } else if is_still {
            STILL_WORK
        } else {
            MOVING_WORK
        };
        if is_still && before.is_some() {
            canvases.painting.take_if(|painting| painting.viewport != wanted);
        }
        if canvases.painting.is_none()
            && (canvases.is_stale || canvases.shown.is_none_or(|(_, shown)| is_behind(shown)))
        {
            let (brush, palette) = (clear(&self.canvas(unseen)?, wanted)?, self.palette.get_untracked());
            canvases.painting = Some(Painting::new(self.map, brush, wanted, palette, untrack(text::is_korean)));
        } else if let Some(done) = canvases.painting.take_if(|painting| painting.go_on(work)) {
            (canvases.shown, canvases.is_stale) = (Some((unseen, done.viewport)), false);
            self.canvas(unseen)?.set_class_name("shown");
            self.canvas(1 - unseen)?.set_class_name("");
        }
        let has_swapped = canvases.shown != before;
        let is_busy = canvases.is_stale || canvases.shown.is_none_or(|(_, shown)| shown != wanted);
        drop(canvases);
        has_swapped.then(|| self.follow());
        self.is_busy.maybe_update(|was_busy| std::mem::replace(was_busy, is_busy) != is_busy);
        is_busy.then(|| self.schedule())
    }

    /// Lays the canvas that shows where the camera has it.
    fn follow(self) -> Option<()> {
        let (index, shown) = self.canvases.try_read_value()?.shown?;
        let ((growth, corner), canvas) = (placed(shown, self.viewport.try_get_untracked()?), self.canvas(index)?);
        let transform = format!("translate({:.2}px,{:.2}px) scale({growth:.5})", corner.x, corner.y);
        HtmlElement::style(&canvas).set_property("transform", &transform).ok()
    }

    fn canvas(self, index: usize) -> Option<HtmlCanvasElement> {
        self.nodes[index].try_get_untracked()?
    }
}

fn margin(viewport: Viewport) -> Point {
    Point { x: (viewport.size.width * MARGIN).round(), y: (viewport.size.height * MARGIN).round() }
}

/// How much a canvas that was painted for `shown` grows to fit `now`, and where its corner goes.
fn placed(shown: Viewport, now: Viewport) -> (f64, Point) {
    let (growth, origin) = (now.camera.scale / shown.camera.scale, shown.camera.origin);
    let corner = now.camera.origin - Point { x: origin.x * growth, y: origin.y * growth };
    // A flight may go to another copy of the world.
    let turns = ((corner.x + shown.stage_middle().x * growth - now.stage_middle().x) / now.camera.scale).round();
    (growth, Point { x: corner.x - turns * now.camera.scale, ..corner })
}

fn has_drifted(shown: Viewport, wanted: Viewport) -> bool {
    let (_, corner) = placed(shown, wanted);
    shown.size != wanted.size
        || corner.x.abs() > wanted.size.width / 14.0
        || corner.y.abs() > wanted.size.height / 14.0
        || !(0.85..1.2).contains(&(wanted.camera.scale / shown.camera.scale))
}

fn clear(canvas: &HtmlCanvasElement, Viewport { size, .. }: Viewport) -> Option<CanvasRenderingContext2d> {
    let ratio = window().device_pixel_ratio().min((MOST_PIXELS / (size.width * size.height)).sqrt());
    let [width, height] = [size.width, size.height].map(|side| (side * ratio).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
        let _ = HtmlElement::style(canvas).set_property("width", &format!("{}px", size.width));
    }
    let brush: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    brush.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0).ok()?;
    brush.clear_rect(0.0, 0.0, size.width + 1.0, size.height + 1.0);
    Some(brush)
}
