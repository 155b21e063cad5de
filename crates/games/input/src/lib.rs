//! Turns the pointer events of real hands into whole gestures.
//!
//! Browsers lose, repeat and reorder events, and people rest their palms on the glass. This is the
//! one place that deals with both. [`Ownership`] says which pointer holds a board, and [`Gestures`]
//! adds pans and pinches for a board that has a [`Camera`]. [`Palms`] goes before either.

mod camera;
mod contact;
mod crop;
mod crop_controller;
mod geometry;
mod gestures;
mod input;
mod ownership;
mod palms;
mod panner;
mod pointer;
mod touches;

pub use camera::{Camera, CameraMove};
pub use contact::{Contact, SLOP};
pub use crop::Crop;
pub use crop_controller::CropController;
pub use geometry::{Point, Size};
pub use gestures::{Gesture, Gestures, Grip};
pub use input::{Input, Key};
pub use ownership::{Owner, Ownership, PALM_GUARD_MS};
pub use palms::Palms;
pub use panner::{Panner, Panning};
pub use pointer::{Pointer, PointerEvent, PointerKind, PointerType};
pub use touches::Touches;
