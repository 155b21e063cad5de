//! Loads relays with rooms on loopback, and prints a Markdown table. It reads `/proc`, so it runs on Linux only.
//!
//! `cargo bench -p jogak-relay --bench relay [-- WORD]` measures the rows whose name holds the word.

mod direct;
mod load;
#[path = "../../tests/relay/nats_server.rs"]
mod nats_server;
mod process;

use std::env;

use anyhow::Result;
use load::{Load, Route};
use nats_server::NatsServer;
use process::{RelayProcess, Usage};

/// A name, how many relays, and the bytes of the picture that each guest is sent before the clock starts.
const ROWS: [(&str, usize, usize); 4] = [
    ("no relay", 0, 0),
    ("one relay", 1, 0),
    ("one relay, after pictures", 1, 1_000_000),
    ("two relays on NATS", 2, 0),
];

fn main() -> Result<()> {
    let args = Vec::from_iter(env::args().skip(1).filter(|arg| arg != "--bench"));
    let wanted = match &args[..] {
        [] => "",
        [word] => word,
        [_, data, nats @ ..] => return process::serve(data, nats.first()),
    };
    let rows = Vec::from_iter(ROWS.into_iter().filter(|(name, ..)| name.contains(wanted)));
    if rows.is_empty() || !cfg!(target_os = "linux") {
        return Ok(());
    }
    rlimit::increase_nofile_limit(16_384)?;
    println!("| row | round trips | p50, ms | p99, ms | worst, ms | peak MB | CPU for a message, µs |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    rows.into_iter().try_for_each(|(name, relays, picture_bytes)| measure(name, relays, picture_bytes))
}

/// Memory and CPU are given for the hosts' relay, the guests' relay and NATS, as far as the row has them.
fn measure(name: &str, relay_count: usize, picture_bytes: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let nats = (relay_count > 1).then(|| NatsServer::start(Some(folder.path()), None)).transpose()?;
    let start = |_| RelayProcess::start(folder.path(), nats.as_ref().map(NatsServer::url));
    let relays = (0..relay_count).map(start).collect::<Result<Vec<_>>>()?;
    let route = match (relays.first(), relays.last()) {
        (Some(hosts), Some(guests)) => Route::Relayed { hosts: hosts.address, guests: guests.address },
        _ => Route::Direct,
    };
    let processes =
        Vec::from_iter(relays.iter().map(RelayProcess::id).chain(nats.iter().map(|nats| nats.process.id())));
    let usage = || processes.iter().map(|&id| Usage::of(id)).collect::<Result<Vec<_>>>();

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let load = runtime.block_on(Load::connect(route, picture_bytes))?;
    let before = usage()?;
    let mut times = runtime.block_on(load.run())?;
    let after = usage()?;

    times.sort();
    let ms = |part: f64| times[((times.len() - 1) as f64 * part) as usize].as_secs_f64() * 1000.0;
    let messages = 2 * times.len() as u32;
    let peaks = Vec::from_iter(after.iter().map(|usage| (usage.peak_bytes / 1_000_000).to_string()));
    let cpu = after.iter().zip(before).map(|(after, before)| ((after.cpu - before.cpu) / messages).as_micros());
    let (peaks, cpu) = (peaks.join(" + "), Vec::from_iter(cpu.map(|micros| micros.to_string())).join(" + "));
    println!("| {name} | {} | {:.2} | {:.2} | {:.1} | {peaks} | {cpu} |", times.len(), ms(0.5), ms(0.99), ms(1.0));
    Ok(())
}
