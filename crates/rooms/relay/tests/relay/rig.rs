use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use jogak_relay::{Config, Limits, Relay};
use jogak_relay_protocol::Token;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

use crate::{http::Http, nats_server::NatsServer};

pub const OWNER: Token = Token([1; 16]);
pub const STRANGER: Token = Token([2; 16]);
/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const PAGE: &[(&str, &str, &[u8])] =
    &[("index.html", "text/html", b"the gzipped page"), ("app.wasm", "application/wasm", b"the gzipped code")];

/// What outlives a relay.
pub struct Backend {
    pub nats: Option<NatsServer>,
    pub folder: TempDir,
}

impl Backend {
    pub fn folder() -> Self {
        Self { nats: None, folder: TempDir::new().unwrap() }
    }

    pub fn nats() -> Self {
        let folder = TempDir::new().unwrap();
        Self { nats: Some(NatsServer::start(Some(folder.path()), None).unwrap()), folder }
    }

    pub fn config(&self, limits: Limits) -> Config {
        Config { limits, ..config(self.folder.path(), self.nats.as_ref().map(NatsServer::url)) }
    }

    pub fn start(&self) -> (Relay, Http) {
        self.start_with(Limits::default())
    }

    pub fn start_with(&self, limits: Limits) -> (Relay, Http) {
        start(self.config(limits))
    }
}

/// For a test of how a socket closes. A pong that is written to a closed socket hides the reason, and a guest's tick can
/// reach a new host before the guest is closed.
pub fn unpinged() -> Limits {
    Limits { ping_interval: Duration::from_secs(24 * 60 * 60), ..Limits::default() }
}

pub fn config(data: &Path, nats: Option<String>) -> Config {
    let bind = ([127, 0, 0, 1], 0).into();
    Config { bind, data: data.into(), nats, page: PAGE, limits: Limits::default(), is_behind_proxy: false }
}

pub fn start(config: Config) -> (Relay, Http) {
    let relay = Relay::start(config).unwrap();
    let http = Http(relay.address());
    (relay, http)
}

pub fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    Pcg32::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "it never came about");
        thread::sleep(Duration::from_millis(20));
    }
}
