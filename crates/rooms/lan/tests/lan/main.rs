//! The server on loopback, under a made-up list of interfaces. Only Linux has all of 127.0.0.x.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a rig that cannot do its job should fail the test")]

mod connections;
mod networks;
mod rig;
