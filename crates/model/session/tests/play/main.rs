//! Events in, view out.

mod colours;
mod faults;
mod hands;
mod logs;
mod nonogram;
mod page;
mod photo;
mod points;
mod storm;
mod viewport;
