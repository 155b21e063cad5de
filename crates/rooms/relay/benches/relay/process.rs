//! A relay in a process of its own, which is this program run again, and what a process has used.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use jogak_relay::{Config, Limits, Relay};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// Dropping it kills it.
pub struct RelayProcess {
    pub address: SocketAddr,
    child: Child,
}

pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

pub fn serve(data: &str, nats: Option<&String>) -> Result<()> {
    // Every client has the same address here.
    let limits = Limits { connections_per_address: usize::MAX, ..Limits::default() };
    let bind = ([127, 0, 0, 1], 0).into();
    let config = Config { bind, data: data.into(), nats: nats.cloned(), page: &[], limits, is_behind_proxy: false };
    let relay = Relay::start(config)?;
    println!("{}", relay.address());
    relay.run_until_signal();
    Ok(())
}

impl RelayProcess {
    pub fn start(data: &Path, nats: Option<String>) -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        let mut child =
            command.arg("serve").arg(data).args(nats).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let line = child.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        Ok(Self { address: line.context("the relay did not start")??.parse()?, child })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for RelayProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Usage {
    pub fn of(process: u32) -> Result<Self> {
        let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
        let user_and_system = stat.rsplit_once(')').context("no name")?.1.split_whitespace().skip(11).take(2);
        let ticks: u32 = user_and_system.map(str::parse::<u32>).sum::<Result<_, _>>()?;
        let status = fs::read_to_string(format!("/proc/{process}/status"))?;
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")).context("no peak")?;
        Ok(Self { cpu: TICK * ticks, peak_bytes: peak.trim().parse::<u64>()? * 1024 })
    }
}
