//! Events in, view out.

mod cropper;
mod faults;
mod hands;
mod nonogram;
mod page;
mod photo;
mod storm;
mod traces;
mod viewport;
