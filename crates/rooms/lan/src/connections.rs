//! Accepts connections, and speaks HTTP on each.

use std::time::Duration;

use axum::{Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use jogak_room::MAX_GUESTS;
use tokio::net::TcpListener;

/// For a connection's first request, and for each one after it. `axum::serve` has no such limit.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A browser loads the page over as many as six connections, and a guest may hold two sockets.
const OPEN_FILES: u64 = 8 * MAX_GUESTS as u64 + 256;

/// macOS and iOS start a program with room for 256 open files.
pub(crate) fn raise_file_limit() {
    // Under a hard limit that is lower, the room holds as many guests as fit.
    let _ = rlimit::increase_nofile_limit(OPEN_FILES);
}

/// Connections that were accepted outlive this future.
pub(crate) async fn serve(mut listener: TcpListener, router: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIMEOUT);
    loop {
        // axum's `accept` waits out errors, such as too many open files.
        let (stream, _) = Listener::accept(&mut listener).await;
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}
