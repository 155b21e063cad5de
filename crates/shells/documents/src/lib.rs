//! How files come from and go to a phone.
//!
//! Each phone's own calls are behind a trait, [`android::System`] or [`ios::System`], so its rules run,
//! and are tested, everywhere.

mod address;
pub mod android;
pub mod ios;
mod staging;

pub use address::Address;
