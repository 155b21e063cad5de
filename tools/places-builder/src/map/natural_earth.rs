//! Natural Earth's shapefiles, at 1:10 million.

use anyhow::{Context, Result};
use jogak_places::outline::Point;
use shapefile::Shape;
use shapefile::dbase::{FieldValue, Record};

use crate::sources::Sources;

pub struct Row {
    record: Record,
    pub lines: Vec<Vec<Point>>,
}

/// `name` is a folder and a theme, such as `physical/lakes`.
pub fn read(sources: &Sources, name: &str) -> Result<Vec<Row>> {
    let file = format!("cartopy/share/cartopy/shapefiles/natural_earth/{}.shp", name.replace('/', "/ne_10m_"));
    let line = |points: &[shapefile::Point]| points.iter().map(|point| Point { lat: point.y, lon: point.x }).collect();
    let row = |(shape, record)| {
        let lines = match shape {
            Shape::Polygon(polygon) => polygon.rings().iter().map(|ring| line(ring.points())).collect(),
            Shape::Polyline(lines) => lines.parts().iter().map(|part| line(part)).collect(),
            _ => Vec::new(),
        };
        Row { record, lines }
    };
    Ok(shapefile::read(sources.0.join(&file))
        .with_context(|| format!("could not read {file}"))?
        .into_iter()
        .map(row)
        .collect())
}

impl Row {
    pub fn text(&self, field: &str) -> &str {
        if let Some(FieldValue::Character(Some(text))) = self.record.get(field) {
            text.trim_matches(['\0', ' '])
        } else {
            ""
        }
    }

    pub fn number(&self, field: &str) -> f64 {
        match self.record.get(field) {
            Some(FieldValue::Numeric(Some(number))) => *number,
            Some(FieldValue::Float(Some(number))) => f64::from(*number),
            _ => 0.0,
        }
    }

    /// Its zooms count from a world of 256 pixels.
    pub fn zoom(&self, field: &str) -> u8 {
        ((self.number(field) + 8.0) * 10.0) as u8
    }
}
