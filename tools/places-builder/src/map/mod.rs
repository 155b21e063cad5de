//! The map: Natural Earth, with South Korea from its own survey.

mod labels;
mod layers;
mod natural_earth;

use anyhow::Result;
use jogak_map::{Detail, Layer, Map, Shape, project};
use jogak_places::atlas::Atlas;
use jogak_places::outline::Point;

use self::layers::Feature;
use crate::simplify::simplify;
use crate::sources::Sources;

/// From which zoom each detail serves, and how many kilometres it may be off at the equator.
const DETAILS: [(u8, f64); 3] = [(0, 14.0), (112, 2.6), (138, 0.55)];
const EQUATOR_KM: f64 = 40_030.0;

pub fn build(sources: &Sources, atlas: &Atlas) -> Result<Map> {
    let features = layers::read(sources)?;
    let until = DETAILS.iter().skip(1).map(|&(zoom, _)| zoom).chain([u8::MAX]);
    let details = DETAILS.iter().zip(until).map(|(&(from_zoom, km), until)| {
        let mut layers: Vec<(Layer, Vec<Shape>)> = Vec::new();
        for feature in features.iter().filter(|feature| feature.from_zoom < until) {
            if layers.last().is_none_or(|(layer, _)| *layer != feature.layer) {
                layers.push((feature.layer, Vec::new()));
            }
            let km = km * if until == u8::MAX { feature.coarseness } else { feature.coarseness.max(1.0) };
            layers.last_mut().into_iter().for_each(|(_, shapes)| shapes.extend(shape(feature, km)));
        }
        Detail { from_zoom, layers }
    });
    Ok(Map { details: details.collect(), labels: labels::read(sources, atlas)? })
}

/// `None` for what is too small to show.
fn shape(Feature { line, from_zoom, layer, .. }: &Feature, km: f64) -> Option<Shape> {
    let grid = (EQUATOR_KM / km * 1.3).log2().ceil() as u8;
    let on_grid = |point: &Point| {
        let at = project(point.lat, point.lon);
        [at.x, at.y].map(|share| (share * f64::from(1_u32 << grid)).round() as i32)
    };
    let mut vertices = Vec::from_iter(simplify(line, km).iter().map(on_grid));
    vertices.dedup();
    let least = if matches!(layer, Layer::Land(_) | Layer::Urban | Layer::Lake) { 4 } else { 2 };
    let bound =
        |pick: fn(i32, i32) -> i32| vertices.iter().copied().reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])]);
    let between = |from: &[i32; 2], to: &[i32; 2]| [to[0] - from[0], to[1] - from[1]];
    let corner = bound(i32::min).filter(|_| vertices.len() >= least)?;
    let moves = [&corner].into_iter().chain(&vertices).zip(&vertices).map(|(from, to)| between(from, to)).collect();
    Some(Shape { from_zoom: *from_zoom, grid, corner, size: between(&corner, &bound(i32::max)?), moves })
}
