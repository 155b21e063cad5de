//! The small parts that every screen is made of.

mod back_button;
mod button;
mod choice;
pub mod double_press;
mod field;
mod fold;
mod frame;
mod latest;
mod listen;
mod loaded;
mod notice;
mod pixels;
mod progress;
mod sheet;
mod time;
pub mod toast;
mod watching;

pub use back_button::BackButton;
pub use button::{Button, ConfirmButton, Icon, IconButton};
pub use choice::{Segments, Slider, Stepper, Switch};
pub use field::{Chips, Field, Tags};
pub use fold::Fold;
pub use frame::before_next_frame;
pub use latest::latest;
pub use listen::{closest, intercept, listen};
pub use loaded::loaded;
pub use notice::Problem;
pub use pixels::Pixels;
pub use progress::JobProgress;
pub use sheet::Sheet;
pub use time::{day_number, every, now, sleep, today};
pub use toast::Toasts;
pub use watching::{on_resize, prefers_stillness, themed};
