//! Accepts connections, and speaks HTTP on each.

use std::{convert::Infallible, io, pin::Pin, sync::Arc, time::Duration};

use axum::{Router, http::header, response::IntoResponse, serve::Listener};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::AsyncRead,
    net::{TcpListener, TcpSocket, TcpStream},
    time::timeout,
};
use tokio_io_timeout::TimeoutStream;

use crate::{Config, client::Client, log, refusal::Refusal, routes, slots::Slots, state::RelayState};

/// Connections past a limit that are being told so. Any more are closed without a word.
const REFUSED_CONNECTIONS: usize = 256;
const TIME_TO_REFUSE: Duration = Duration::from_secs(2);
const OTHER_OPEN_FILES: usize = 512;
/// Every guest comes back at once after a restart.
const BACKLOG: u32 = 4096;
/// The system would grow it to megabytes for each socket, beside the queues that the limits count.
const SEND_BUFFER_BYTES: u32 = 256 * 1024;
const HTTP_BUFFER_BYTES: usize = 64 * 1024;

pub(crate) fn listen(config: &Config) -> io::Result<TcpListener> {
    let files = config.limits.connections.saturating_add(REFUSED_CONNECTIONS + OTHER_OPEN_FILES) as u64;
    if let Ok(allowed) = rlimit::increase_nofile_limit(files)
        && allowed < files
    {
        log(format_args!("the system allows {allowed} open files, and the limit on connections needs {files}"));
    }
    let socket = if config.bind.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let a second program take the address.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(config.bind)?;
    socket.listen(BACKLOG)
}

/// Connections that were accepted outlive this future.
pub(crate) async fn accept(mut listener: TcpListener, state: &Arc<RelayState>) {
    let (router, refused) = (routes::router(state.clone()), Slots::new(REFUSED_CONNECTIONS));
    loop {
        // axum's `accept` waits out errors, such as too many open files.
        let (stream, peer) = Listener::accept(&mut listener).await;
        match Client::connect(state, peer.ip()) {
            Ok(client) => drop(state.tasks.spawn(serve(stream, client, router.clone(), state.clone()))),
            Err(refusal) => {
                state.metrics.count_response(refusal.into_response().status());
                if let Ok(slot) = refused.take(()) {
                    tokio::spawn(async move {
                        let _ = timeout(TIME_TO_REFUSE, refuse(stream, refusal)).await;
                        drop(slot);
                    });
                }
            }
        }
    }
}

async fn serve(stream: TcpStream, client: Client, router: Router, state: Arc<RelayState>) {
    let limits = &state.config.limits;
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(limits.silence));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(client.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.header_time).max_buf_size(HTTP_BUFFER_BYTES);
    let mut connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
    match state.stopping.run_until_cancelled(&mut connection).await {
        Some(Ok(())) => {
            if let Some(parts) = connection.into_parts() {
                state.stopping.run_until_cancelled(timeout(limits.silence, drain(parts.io.into_inner()))).await;
            }
        }
        Some(Err(_)) => {}
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            let _ = connection.await;
        }
    }
}

async fn refuse(mut stream: TcpStream, refusal: Refusal) {
    let service =
        service_fn(
            move |_| async move { Ok::<_, Infallible>(([(header::CONNECTION, "close")], refusal).into_response()) },
        );
    let mut http = http1::Builder::new();
    let _ = http.max_buf_size(HTTP_BUFFER_BYTES).serve_connection(TokioIo::new(&mut stream), service).await;
    drain(stream).await;
}

/// Closing on an unread upload resets the connection, and the refusal would be lost with it.
async fn drain(mut stream: impl AsyncRead + Unpin) {
    let _ = tokio::io::copy(&mut stream, &mut tokio::io::sink()).await;
}
