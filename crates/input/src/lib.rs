//! Turns the pointer events of real hands into whole gestures.
//!
//! Browsers lose, repeat and reorder events, and people rest their palms on the glass. This is the
//! one place that deals with both. [`Ownership`] says which pointer holds a board, and [`Gestures`]
//! adds pans and pinches for a board that has a [`Camera`].

mod camera;
mod contact;
mod geometry;
mod gestures;
mod ownership;
mod pointer;
mod touches;

pub use camera::{Camera, CameraMove};
pub use contact::{Contact, SLOP};
pub use geometry::{Point, Size};
pub use gestures::{Gesture, Gestures, Grip};
pub use ownership::{Owner, Ownership, PALM_GUARD_MS};
pub use pointer::{Pointer, PointerEvent, PointerKind, PointerType};
pub use touches::Touches;
