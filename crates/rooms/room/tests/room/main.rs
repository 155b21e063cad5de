//! A room and its guests, joined by nothing but function calls.
#![allow(clippy::unwrap_used, reason = "a rig that cannot do its job should fail the test")]

mod coming_back;
mod evening;
mod joint;
mod joint_storm;
mod levels;
mod limits;
mod passing;
mod pins;
mod rig;
mod show;
mod trust;
