//! The offline world map. It knows nothing of the DOM: a page asks it what to draw, and where.

mod controller;
mod labels;
mod map;
mod outline;
mod search;
mod viewport;

pub use controller::MapController;
pub use labels::{Labeller, PlacedLabel};
pub use map::{Detail, Label, LabelKind, Layer, Map, Shape, UNITS};
pub use search::Index;
pub use viewport::{Viewport, project};
