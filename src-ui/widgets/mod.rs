//! The small parts that every screen is sewn from.

mod button;
mod choice;
pub mod double_press;
mod field;
mod fold;
mod latest;
mod listen;
mod notice;
mod pixels;
mod progress;
mod sheet;
mod thumbnail;
mod time;
pub mod toast;

pub use button::{Button, GraveButton, Icon, IconButton};
pub use choice::{Segments, Slider, Stepper, Switch};
pub use field::{Chips, Field, Tags};
pub use fold::Fold;
pub use latest::latest;
pub use listen::{closest, intercept, listen};
pub use notice::Problem;
pub use pixels::Pixels;
pub use progress::Chore;
pub use sheet::Sheet;
pub use thumbnail::{Scraps, Thumbnail};
pub use time::{every, now, sleep};
pub use toast::Toasts;
