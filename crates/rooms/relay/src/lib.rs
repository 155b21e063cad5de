//! A server that keeps and carries sealed bytes for players who are far apart. It has no key, and knows nothing of
//! puzzles. `docs/relay.md` says how to run it, and `docs/relay-protocol.md` has the routes.

mod client;
mod config;
mod connections;
mod metrics;
mod nats;
mod rate;
mod refusal;
mod relay;
// For the fuzzer, which drives rooms without sockets.
#[doc(hidden)]
pub mod rooms;
mod routes;
mod shares;
mod slots;
mod socket;
mod state;
mod store;

pub use config::{Config, Limits};
pub use rate::Rate;
pub use relay::{Relay, StartError};

/// Never give it an id, a token, a client's address or a body.
fn log(line: impl std::fmt::Display) {
    use std::io::Write;
    // `eprintln!` panics once nothing reads the log.
    let _ = writeln!(std::io::stderr(), "relay: {line}");
}
