use leptos::{ev, html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::widgets::{before_next_frame, themed};

/// A canvas that measures in CSS pixels, and the theme's colours.
pub struct Brush {
    pub element: HtmlCanvasElement,
    pub canvas: CanvasRenderingContext2d,
    pub theme: Theme,
    pub pixel_ratio: f64,
    size: (f64, f64),
}

#[derive(Clone, PartialEq)]
pub struct Theme {
    pub paper: String,
    pub ink: String,
    pub ink_soft: String,
    pub seam: String,
    pub cloth: String,
    pub pencil: String,
    pub warning: String,
    pub highlight: String,
    pub font: String,
}

/// Is painted at the next frame when its subject or the theme changes. `paint` is
/// also told what the canvas shows so far, if that can be painted over.
#[component]
pub fn Canvas<Subject: Clone + Send + Sync + 'static>(
    class: &'static str,
    /// In CSS pixels.
    size: impl Fn() -> (f64, f64) + Copy + 'static,
    #[prop(into)] subject: Signal<Subject>,
    paint: impl Fn(&Brush, &Subject, Option<&Subject>) + Copy + 'static,
) -> impl IntoView {
    let node = NodeRef::<html::Canvas>::new();
    let (theme, is_due) = (themed(Theme::read), StoredValue::new(false));
    let shown = StoredValue::new_local(None::<(Brush, Subject)>);
    let repaint = move || {
        let canvas = node.try_get_untracked()??;
        is_due.set_value(false);
        let (size, pixel_ratio, theme) = (untrack(size), window().device_pixel_ratio(), theme.read_untracked());
        let fits = |brush: &Brush| (brush.size, brush.pixel_ratio, &brush.theme) == (size, pixel_ratio, &*theme);
        let (brush, before) = match shown.write_value().take().filter(|(brush, _)| fits(brush)) {
            Some((brush, before)) => (brush, Some(before)),
            None => (Brush::new(canvas, size, pixel_ratio, theme.clone())?, None),
        };
        let subject = subject.get_untracked();
        paint(&brush, &subject, before.as_ref());
        shown.set_value(Some((brush, subject)));
        Some(())
    };
    Effect::new(move || {
        subject.with(|_| theme.track());
        if !std::mem::replace(&mut *is_due.write_value(), true) {
            before_next_frame(move || _ = repaint());
        }
    });
    // A browser that is short of memory may wipe a canvas and reset its state.
    let start_over = move |_: ev::Event| {
        shown.set_value(None);
        repaint();
    };
    view! { <canvas node_ref=node class=class aria-hidden="true" on:contextrestored=start_over></canvas> }
}

impl Brush {
    /// The nearest edge between device pixels, where a line is sharp.
    pub fn snap(&self, at: f64) -> f64 {
        (at * self.pixel_ratio).round() / self.pixel_ratio
    }

    pub fn hairline(&self) -> f64 {
        self.pixel_ratio.floor().max(1.0) / self.pixel_ratio
    }

    pub fn clear(&self) {
        self.canvas.clear_rect(0.0, 0.0, self.size.0 + 1.0, self.size.1 + 1.0);
    }

    /// Paints only within a rectangle.
    pub fn within(&self, (left, right): (f64, f64), (top, bottom): (f64, f64), paint: impl FnOnce()) {
        self.canvas.save();
        self.canvas.begin_path();
        let [left, right, top, bottom] = [left, right, top, bottom].map(|edge| self.snap(edge));
        self.canvas.rect(left, top, right - left, bottom - top);
        self.canvas.clip();
        paint();
        self.canvas.restore();
    }

    /// A canvas that is not on the page, with the same colours.
    pub fn spare(&self, size: (f64, f64), pixel_ratio: f64) -> Option<Self> {
        let element = document().create_element("canvas").ok()?.unchecked_into();
        Self::new(element, size, pixel_ratio, self.theme.clone())
    }

    fn new(element: HtmlCanvasElement, size: (f64, f64), pixel_ratio: f64, theme: Theme) -> Option<Self> {
        let [width, height] = [size.0, size.1].map(|side| (side * pixel_ratio).round() as u32);
        element.set_width(width);
        element.set_height(height);
        let canvas: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        canvas.set_transform(pixel_ratio, 0.0, 0.0, pixel_ratio, 0.0, 0.0).ok()?;
        Some(Self { element, canvas, theme, pixel_ratio, size })
    }
}

/// Frees the pixels, which would otherwise wait for the garbage collector. iOS caps those of all canvases together.
impl Drop for Brush {
    fn drop(&mut self) {
        self.element.set_width(0);
    }
}

impl Theme {
    fn read(value: &dyn Fn(&str) -> String) -> Self {
        Self {
            paper: value("--paper"),
            ink: value("--ink"),
            ink_soft: value("--ink-soft"),
            seam: value("--seam"),
            cloth: value("--indigo"),
            pencil: value("--celadon"),
            warning: value("--persimmon"),
            highlight: value("--ochre"),
            font: value("font-family"),
        }
    }
}
