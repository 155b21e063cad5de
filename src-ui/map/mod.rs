//! The world map, to put a pin on or to be shown the answer on. Like the cropper it is no board, so the page holds it.

mod data;
mod found;
mod painter;
mod picking;
mod reveal;
mod search;
mod surface;
mod world;

pub use self::{
    data::fetch_map,
    found::FoundMap,
    picking::{PinMap, whereabouts},
    reveal::{RevealMap, RevealedPin, km_off},
};
