//! Carries a [`jogak_room::Runner`] over the local network: the guest page, the picture and a socket
//! for each guest. It decides nothing about the game.

mod addresses;
mod connections;
mod interfaces;
mod listener;
mod routes;
mod secrets;
mod server;
mod socket;
mod state;

pub use addresses::Addresses;
pub use interfaces::{ListInterfaces, system_interfaces};
pub use secrets::Secrets;
pub use server::Server;
pub use state::{GuestPage, Pictures, ServerSetup};
