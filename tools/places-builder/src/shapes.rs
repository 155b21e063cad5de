//! A file of WKB polygons and multipolygons, each after its length.

use anyhow::{Context, Result, bail};
use geo_traits::{CoordTrait, GeometryTrait, GeometryType, LineStringTrait, MultiPolygonTrait, PolygonTrait};
use jogak_places::outline::Point;

/// The rings of each shape.
pub fn parse(mut file: &[u8]) -> Result<Vec<Vec<Vec<Point>>>> {
    let mut shapes = Vec::new();
    while let Some((length, rest)) = file.split_first_chunk() {
        let (shape, rest) =
            rest.split_at_checked(u32::from_le_bytes(*length) as usize).context("a shape is cut off")?;
        shapes.push(match wkb::reader::read_wkb(shape)?.as_type() {
            GeometryType::Polygon(polygon) => rings(polygon),
            GeometryType::MultiPolygon(several) => several.polygons().flat_map(|polygon| rings(&polygon)).collect(),
            _ => bail!("a shape is no polygon"),
        });
        file = rest;
    }
    Ok(shapes)
}

fn rings(polygon: &impl PolygonTrait<T = f64>) -> Vec<Vec<Point>> {
    let rings = polygon.exterior().into_iter().chain(polygon.interiors());
    rings.map(|ring| ring.coords().map(|at| Point { lat: at.y(), lon: at.x() }).collect()).collect()
}
