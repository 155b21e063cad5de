//! Paints one view of the map a little at a time, so that no frame waits for the whole.

use std::f64::consts::TAU;

use jogak_input::{Point, Size};
use jogak_map::{Label, LabelKind, Labeller, Layer, Map, PlacedLabel, Viewport};
use js_sys::Array;
use web_sys::CanvasRenderingContext2d;

use crate::widgets::now;

/// Most shapes and labels are off the stage and cost next to nothing, so the clock is read only after this many.
const SKIPS_BETWEEN_LOOKS: usize = 512;

#[derive(Clone, PartialEq)]
pub struct Palette {
    cloths: Vec<String>,
    shore: String,
    water: String,
    river: String,
    urban: String,
    province: String,
    border: String,
    ink: String,
    ink_soft: String,
    landmark: String,
    halo: String,
    font: String,
}

pub struct Painting {
    pub viewport: Viewport,
    map: &'static Map,
    canvas: CanvasRenderingContext2d,
    palette: Palette,
    in_korean: bool,
    /// The layer, or one past the last for the labels, and the next of its items.
    next: (usize, usize),
    labeller: Labeller,
    font_of: Option<LabelKind>,
}

impl Palette {
    pub fn read(value: &dyn Fn(&str) -> String) -> Self {
        Self {
            cloths: value("--map-cloths").split_whitespace().map(String::from).collect(),
            shore: value("--map-shore"),
            water: value("--map-sea"),
            river: value("--map-river"),
            urban: value("--map-urban"),
            province: value("--map-province"),
            border: value("--map-border"),
            ink: value("--ink"),
            ink_soft: value("--map-area"),
            landmark: value("--persimmon"),
            halo: value("--map-halo"),
            font: value("font-family"),
        }
    }
}

impl Painting {
    /// The canvas is clear, and the sea is what shows through it.
    pub fn new(
        map: &'static Map,
        canvas: CanvasRenderingContext2d,
        viewport: Viewport,
        palette: Palette,
        in_korean: bool,
    ) -> Self {
        canvas.set_line_join("round");
        canvas.set_line_cap("round");
        canvas.set_text_align("center");
        canvas.set_text_baseline("middle");
        canvas.begin_path();
        Self {
            viewport,
            map,
            canvas,
            palette,
            in_korean,
            next: (0, 0),
            labeller: Labeller::new(viewport),
            font_of: None,
        }
    }

    /// Says whether it is finished.
    pub fn go_on(&mut self, for_ms: f64) -> bool {
        let (until, zoom) = (now() + for_ms, self.viewport.zoom());
        loop {
            let (layer, index) = self.next;
            self.next.1 += 1;
            let has_worked = match self.map.layers(zoom).get(layer) {
                Some((_, shapes)) if index < shapes.len() => {
                    let mut has_traced = false;
                    if shapes[index].from_zoom <= zoom {
                        shapes[index].outline(&self.viewport, |line| has_traced = self.trace(line).is_some());
                    }
                    has_traced
                }
                Some(&(kind, _)) => {
                    self.finish_layer(kind);
                    self.next = (layer + 1, 0);
                    true
                }
                None => match self.map.labels.get(index).filter(|label| label.from_zoom <= zoom) {
                    Some(label) => self.write(label),
                    None => return true,
                },
            };
            if (has_worked || index % SKIPS_BETWEEN_LOOKS == 0) && now() >= until {
                return false;
            }
        }
    }

    fn trace(&self, line: &[Point]) -> Option<()> {
        let (first, rest) = line.split_first()?;
        self.canvas.move_to(first.x, first.y);
        rest.iter().for_each(|at| self.canvas.line_to(at.x, at.y));
        Some(())
    }

    fn finish_layer(&self, layer: Layer) {
        let (canvas, palette) = (&self.canvas, &self.palette);
        let fill = |colour: &str| {
            canvas.set_fill_style_str(colour);
            canvas.fill();
        };
        let stroke = |colour: &str, width: f64, dashes: &[f64]| {
            canvas.set_stroke_style_str(colour);
            canvas.set_line_width(width);
            let _ = canvas.set_line_dash(&Array::from_iter(dashes.iter().map(|&dash| js_sys::Number::from(dash))));
            canvas.stroke();
        };
        let nearness = (f64::from(self.viewport.zoom()) - 90.0) / 120.0;
        match layer {
            Layer::Land(cloth) => {
                fill(palette.cloths.get(usize::from(cloth)).unwrap_or(&palette.halo));
                // Beneath all land, so that it shows only along coasts.
                let _ = canvas.set_global_composite_operation("destination-over");
                stroke(&palette.shore, 1.6 + 1.6 * nearness, &[]);
                let _ = canvas.set_global_composite_operation("source-over");
            }
            Layer::Urban => {
                // Its outlines are coarser than the coast's.
                let _ = canvas.set_global_composite_operation("source-atop");
                fill(&palette.urban);
                let _ = canvas.set_global_composite_operation("source-over");
            }
            Layer::River => stroke(&palette.river, 0.6 + 2.0 * nearness.max(0.0).powi(2), &[]),
            Layer::Lake => fill(&palette.water),
            Layer::Province => stroke(&palette.province, 0.9, &[]),
            Layer::Border if nearness < 0.2 => stroke(&palette.border, 0.6, &[]),
            Layer::Border => stroke(&palette.border, 1.3, &[4.0, 4.0]),
        }
        let _ = canvas.set_line_dash(&Array::new());
        canvas.begin_path();
    }

    /// Says whether it took any work.
    fn write(&mut self, label: &Label) -> bool {
        let (canvas, palette, mut measured) = (&self.canvas, &self.palette, None);
        let (weight, height, colour) = match label.kind {
            LabelKind::Country => (750, 14.0, &palette.ink_soft),
            LabelKind::Province => (500, 12.0, &palette.ink_soft),
            LabelKind::City => (700, 14.0, &palette.ink),
            LabelKind::Town => (550, 13.0, &palette.ink),
            LabelKind::Landmark => (650, 13.0, &palette.landmark),
        };
        let measure = || {
            let name = *measured.insert(label.name(self.in_korean));
            if self.font_of.replace(label.kind) != Some(label.kind) {
                canvas.set_font(&format!("{weight} {height}px {}", palette.font));
            }
            Size { width: canvas.measure_text(name).map_or(0.0, |metrics| metrics.width()), height }
        };
        let Some((PlacedLabel { dot, text }, name)) = self.labeller.place(label, measure).zip(measured) else {
            return measured.is_some();
        };
        canvas.set_stroke_style_str(&palette.halo);
        canvas.set_fill_style_str(colour);
        canvas.set_line_width(3.0);
        let _ = canvas.stroke_text(name, text.x, text.y).and(canvas.fill_text(name, text.x, text.y));
        if let Some(Point { x, y }) = dot {
            canvas.begin_path();
            if label.kind == LabelKind::Landmark {
                [(0.0, -4.5), (4.5, 0.0), (0.0, 4.5), (-4.5, 0.0)]
                    .iter()
                    .for_each(|(right, down)| canvas.line_to(x + right, y + down));
                canvas.close_path();
            } else {
                let _ = canvas.arc(x, y, height / 2.0 - 3.9, 0.0, TAU);
            }
            canvas.stroke();
            canvas.fill();
        }
        true
    }
}
