//! Starts the app or a browser, and acts on the page.

mod browser;
mod map;
mod nonogram;
mod page;
mod photo;
pub mod process;
mod relay;
mod room;
mod touch;
mod window;

pub use browser::Browser;
pub use nonogram::{heart, tulip, write_house, write_nonogram, write_pyramid};
pub use page::Page;
pub use photo::{Style, located, write_gallery, write_photo, write_trip};
pub use relay::start_relay;
pub use touch::Point;
pub use window::Window;
