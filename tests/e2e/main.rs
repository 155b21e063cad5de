//! The whole app, played as a person would play it: in its real window, and in Chromium for the
//! touches and pens that WebKitGTK cannot tell apart.
//!
//! Set `JOGAK_SHOTS` to a folder to keep screenshots.

#![cfg(target_os = "linux")]

mod about;
mod boot;
mod collection;
mod days;
mod double_presses;
mod evening;
mod far_away;
mod keyboard;
mod map;
mod memory;
mod nonogram_colour;
mod nonogram_large;
mod nonogram_making;
mod nonogram_touch;
mod nonogram_window;
mod photo_making;
mod photo_touch;
mod photo_window;
mod rig;
mod room;
mod room_news;
mod room_rounds;
mod shell;
mod surprises;
mod together;
mod tour;
mod trips;
