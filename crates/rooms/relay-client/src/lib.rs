//! The app's end of a relay. It sends links, and carries a room to distant guests. All that leaves here is sealed.

mod address;
mod guest;
mod hosting;
mod owned_link;
mod requests;

pub use address::RelayAddress;
pub use hosting::{Hosting, HostingSetup};
pub use owned_link::OwnedLink;

/// Both the HTTP client and the WebSocket take the process's provider.
#[expect(
    deprecated,
    reason = "ring builds for every phone. It has no post-quantum exchange, but all that it carries is sealed"
)]
fn set_up_tls() {
    let _ = rustls::crypto::ring::default_provider().install_default();
}
