//! Counts for Prometheus. None has a label that a client can choose.

use axum::http::StatusCode;
use prometheus_client::{
    encoding::text,
    metrics::{counter::Counter, family::Family, gauge::ConstGauge},
    registry::Registry,
};

use crate::{rooms::Closing, state::RelayState};

#[derive(Default)]
pub(crate) struct Metrics {
    pub frames: Counter,
    pub frame_bytes: Counter,
    responses: Family<[(&'static str, u16); 1], Counter>,
    closed_sockets: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn count_response(&self, status: StatusCode) {
        self.responses.get_or_create(&[("status", status.as_u16())]).inc();
    }

    pub fn count_closing(&self, closing: Closing) {
        self.closed_sockets.get_or_create(&[("reason", format!("{closing:?}"))]).inc();
    }
}

pub(crate) async fn report(state: &RelayState) -> String {
    let stored_bytes = state.shares.stored_bytes().await.ok();
    let (metrics, mut registry) = (&state.metrics, Registry::with_prefix("jogak_relay"));
    registry.register("responses", "HTTP responses", metrics.responses.clone());
    registry.register("frames", "Messages read from sockets", metrics.frames.clone());
    registry.register("frame_bytes", "Bytes of those messages", metrics.frame_bytes.clone());
    registry.register("closed_sockets", "Sockets that have ended", metrics.closed_sockets.clone());
    let gauges = [
        ("connections", "Open connections", Some(state.connections.count() as u64)),
        ("hosts", "Connected hosts", Some(state.rooms.host_count() as u64)),
        ("guests", "Connected guests", Some(state.rooms.guest_count() as u64)),
        ("transfers", "Uploads and downloads under way", Some(state.transfers.count() as u64)),
        ("queued_bytes", "What waits to be written to sockets", Some(state.rooms.queued_bytes() as u64)),
        ("stored_bytes", "What counts against the disk limit", stored_bytes),
        ("disk_limit_bytes", "The disk limit", Some(state.config.limits.disk_bytes)),
    ];
    for (name, help, value) in gauges {
        if let Some(value) = value {
            registry.register(name, help, ConstGauge::new(i64::try_from(value).unwrap_or(i64::MAX)));
        }
    }
    let mut report = String::new();
    text::encode(&mut report, &registry).expect("a string takes all that is written to it");
    report
}
