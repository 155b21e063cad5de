use std::{net::SocketAddr, path::PathBuf, time::Duration};

use jogak_relay_protocol::wire;

use crate::Rate;

#[derive(Clone)]
pub struct Config {
    pub bind: SocketAddr,
    /// Where shares are kept. It is not used with NATS.
    pub data: PathBuf,
    /// The URL of a NATS server with JetStream.
    pub nats: Option<String>,
    /// The name, media type and gzipped bytes of each file of the player's page.
    pub page: &'static [(&'static str, &'static str, &'static [u8])],
    pub limits: Limits,
    /// Whether the last entry of `X-Forwarded-For` is the client's address. Without a proxy, a client could forge it.
    pub is_behind_proxy: bool,
}

/// Those on what is kept hold for all relays on one NATS together. The others are for one process.
#[derive(Debug, Clone)]
pub struct Limits {
    pub disk_bytes: u64,
    pub kept_for: Duration,
    pub results_per_share: usize,

    pub connections: usize,
    /// A whole party may be behind one address.
    pub connections_per_address: usize,
    pub guests_per_room: usize,
    /// Uploads and downloads under way. Each holds about half a megabyte.
    pub transfers: usize,
    pub transfers_per_address: usize,

    pub requests_per_address: Rate,
    pub uploaded_bytes_per_address: Rate,
    /// A socket that is over its rate is read more slowly. Each message counts as a kilobyte more than it is.
    pub host_bytes: Rate,
    pub guest_bytes: Rate,

    /// What may wait to be written to one socket.
    pub queue_bytes: usize,
    pub all_queues_bytes: usize,

    /// For a request's headers, and for an idle connection.
    pub header_time: Duration,
    /// For a whole upload or download.
    pub transfer_time: Duration,
    /// How long a socket or a transfer may make no progress.
    pub silence: Duration,
    /// Relays on one NATS must agree on it, since a guest who is not reported for four of these counts as gone.
    pub ping_interval: Duration,
    /// How long uploads and goodbyes may take at a shutdown.
    pub shutdown_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            disk_bytes: 5_000_000_000,
            kept_for: wire::KEPT_FOR,
            results_per_share: wire::MAX_RESULTS,
            connections: 8_000,
            connections_per_address: 2_000,
            guests_per_room: 512,
            transfers: 128,
            transfers_per_address: 32,
            requests_per_address: Rate { burst: 5_000, per_second: 100 },
            uploaded_bytes_per_address: Rate { burst: 500_000_000, per_second: 20_000 },
            host_bytes: Rate { burst: 16_000_000, per_second: 16_000_000 },
            guest_bytes: Rate { burst: 1_000_000, per_second: 250_000 },
            // A finale's six pictures come at once.
            queue_bytes: 6_000_000,
            all_queues_bytes: 96_000_000,
            header_time: Duration::from_secs(10),
            transfer_time: Duration::from_secs(15 * 60),
            silence: Duration::from_secs(45),
            ping_interval: Duration::from_secs(5),
            shutdown_time: Duration::from_secs(5),
        }
    }
}
