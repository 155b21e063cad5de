//! Carries a [`jogak_room::Room`] over the local network: the guest page, the picture and a socket
//! for each guest. It decides nothing about the game.

mod addresses;
mod connections;
mod door;
mod hall;
mod interfaces;
mod porter;
mod routes;
mod server;
mod socket;

pub use addresses::Addresses;
pub use door::Secrets;
pub use hall::{GuestPage, Pictures};
pub use interfaces::{ListInterfaces, system_interfaces};
pub use server::Server;
