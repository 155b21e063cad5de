//! The app as a page and a shell meet it: calls and batches in, views and files out.
#![allow(clippy::unwrap_used, reason = "a rig that cannot do its job should fail the test")]

mod backups;
mod collection;
mod colours;
mod damaged_pictures;
mod days;
mod distant_guests;
mod drawings;
mod evenings;
mod full_disk;
mod hints;
mod importing;
mod joint_boards;
mod links;
mod making;
mod opening;
mod photo_box;
mod players;
mod progress;
mod refused_stores;
mod released_stores;
#[cfg(unix)]
mod replacing;
mod resuming;
mod rig;
mod rooms;
mod sets;
mod shared_pages;
mod sharing;
mod standings;
mod surprises;
mod trips;
mod two_devices;
