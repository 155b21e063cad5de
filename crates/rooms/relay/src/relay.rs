//! Starting and stopping.

use std::{
    io,
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use tokio::{
    net::TcpListener,
    runtime::{Handle, Runtime},
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::{Config, connections, log, state::RelayState};

/// A running relay. Dropping it shuts it down cleanly, and waits for that.
#[derive(Debug)]
pub struct Relay {
    address: SocketAddr,
    runtime: Handle,
    stopping: CancellationToken,
    thread: Option<JoinHandle<()>>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("could not listen on {0}: {1}")]
    Address(SocketAddr, io::Error),
    #[error("could not write to the data folder {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("another relay is using the data folder {0}")]
    FolderInUse(PathBuf),
    #[error("could not reach NATS: {0}")]
    NatsUnreachable(String),
    #[error("JetStream is off on that NATS server; start it with -js")]
    JetStreamOff,
    #[error("JetStream would not keep the relay's stream: {0}")]
    Stream(String),
    #[error("could not start the relay's threads: {0}")]
    Threads(io::Error),
}

impl Relay {
    /// Returns once the relay listens.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let (report, reported) = mpsc::channel();
        // A runtime can be neither run nor dropped on a thread of another, which the caller's may be.
        let thread = thread::Builder::new().name("relay".into()).spawn(move || match Runtime::new() {
            Ok(runtime) => runtime.block_on(run(config, report)),
            Err(error) => drop(report.send(Err(StartError::Threads(error)))),
        });
        let thread = thread.map_err(StartError::Threads)?;
        let mut relay = reported.recv().map_err(|error| StartError::Threads(io::Error::other(error)))??;
        relay.thread = Some(thread);
        Ok(relay)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Until SIGINT or SIGTERM, and then it shuts down cleanly.
    pub fn run_until_signal(mut self) {
        let stopping = self.stopping.clone();
        self.runtime.spawn(async move {
            match signal().await {
                Ok(()) => stopping.cancel(),
                Err(error) => log(format_args!("a signal will not stop it cleanly: {error}")),
            }
        });
        self.wait();
    }

    fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stopping.cancel();
        self.wait();
    }
}

async fn run(config: Config, report: mpsc::Sender<Result<Relay, StartError>>) {
    let (address, listener, state) = match open(config).await {
        Ok(opened) => opened,
        Err(error) => return drop(report.send(Err(error))),
    };
    log(format_args!("listening on {address}"));
    let stopping = state.stopping.clone();
    let _ = report.send(Ok(Relay { address, runtime: Handle::current(), stopping, thread: None }));
    tokio::select! {
        () = state.stopping.cancelled() => {}
        () = connections::accept(listener, &state) => {}
        () = state.forget_idle_addresses() => {}
        () = state.shares.sweep_regularly() => {}
    }
    state.tasks.close();
    let finish = async {
        state.tasks.wait().await;
        state.rooms.flush().await;
    };
    let is_finished = timeout(state.config.limits.shutdown_time, finish).await.is_ok();
    log(if is_finished { "stopped" } else { "stopped, and cut off what had not finished" });
}

async fn open(config: Config) -> Result<(SocketAddr, TcpListener, Arc<RelayState>), StartError> {
    let bind = config.bind;
    let listener = connections::listen(&config).map_err(|error| StartError::Address(bind, error))?;
    let address = listener.local_addr().map_err(|error| StartError::Address(bind, error))?;
    Ok((address, listener, Arc::new(RelayState::open(config).await?)))
}

#[cfg(unix)]
async fn signal() -> io::Result<()> {
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupt = tokio::signal::ctrl_c() => interrupt,
    }
}

#[cfg(not(unix))]
async fn signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}
