use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    process::ExitCode,
};

use jogak_relay::{Config, Limits, Relay};

use crate::terminal;

/// Run a relay, for links and distant guests. The first line of output is its address
#[derive(clap::Args)]
pub struct Args {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:5643")]
    bind: SocketAddr,
    /// Where sealed puzzles and results are kept
    #[arg(long, value_name = "FOLDER", required_unless_present = "nats")]
    data: Option<PathBuf>,
    /// Share rooms and storage with other relays through this NATS server
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    /// Take each client's address from the proxy's X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// The most that is kept
    #[arg(long, value_name = "MEGABYTES", default_value_t = Limits::default().disk_bytes / 1_000_000)]
    disk_mb: u64,
    /// The most that are open at once
    #[arg(long, value_name = "COUNT", default_value_t = Limits::default().connections)]
    connections: usize,
}

pub fn run(Args { bind, data, nats, behind_proxy, disk_mb, connections }: Args) -> anyhow::Result<ExitCode> {
    terminal::require_pages()?;
    let limits = Limits { disk_bytes: disk_mb.saturating_mul(1_000_000), connections, ..Limits::default() };
    let relay = Relay::start(Config {
        bind,
        data: data.unwrap_or_default(),
        nats,
        page: terminal::pages::RELAY_FILES,
        limits,
        is_behind_proxy: behind_proxy,
    })?;
    writeln!(io::stdout(), "http://{}/", relay.address())?;
    relay.run_until_signal();
    Ok(ExitCode::SUCCESS)
}
