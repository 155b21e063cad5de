//! Makes nonograms that line logic solves, from a picture or from a drawing. No I/O and no clock:
//! the same input always gives the same puzzle.
//!
//! ```
//! use jogak_nonogram_maker::{Options, Pixels, Size, examine, render};
//!
//! let is_in_disc = |at: i32| (at % 64 - 32).pow(2) + (at / 64 - 32).pow(2) < 500;
//! let rgb: Vec<u8> = (0..64 * 64).flat_map(|at| if is_in_disc(at) { [200, 0, 0] } else { [0, 120, 0] }).collect();
//! let renderings = render(Pixels { width: 64, height: 64, rgb: &rgb }, Size::new(15, 15)?, &Options::default())?;
//! assert!(examine(&renderings[0].board).unsettled.is_empty());
//! # Ok::<(), jogak_nonogram_maker::MakeError>(())
//! ```

mod barrier;
mod choice;
mod colour;
mod error;
mod examine;
mod fill;
mod guess;
mod ink;
mod lab;
mod palette;
mod pixels;
mod plane;
mod regions;
mod render;
mod repair;
mod scene;
mod size;
mod smooth;
mod style;
mod subject;

pub use error::MakeError;
pub use examine::{Examination, examine};
pub use pixels::Pixels;
pub use render::{Options, Rendering, render};
pub use repair::repair;
pub use size::Size;
