//! A `nats-server` of one's own, on loopback. The benchmark uses it too.

use std::{
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

/// Debian puts it where a user's PATH does not look.
const PROGRAMS: [&str; 2] = ["nats-server", "/usr/sbin/nats-server"];

/// Dropping it kills it.
pub struct NatsServer {
    pub process: Child,
    pub port: u16,
}

impl NatsServer {
    /// JetStream is off without a folder, and any free port is taken without a port.
    pub fn start(folder: Option<&Path>, port: Option<u16>) -> io::Result<Self> {
        let spawn = |program| {
            let mut command = Command::new(program);
            command.args(["--addr", "127.0.0.1", "--port", &port.map_or(-1, i32::from).to_string()]);
            if let Some(folder) = folder {
                command.arg("-js").arg("--store_dir").arg(folder);
            }
            command.stderr(Stdio::piped()).spawn().ok()
        };
        let missing = || io::Error::other("nats-server is not installed; `cargo xtask test` installs it");
        let mut server = Self { process: PROGRAMS.into_iter().find_map(spawn).ok_or_else(missing)?, port: 0 };
        let mut log = BufReader::new(server.process.stderr.take().ok_or_else(missing)?).lines().map_while(Result::ok);
        let port = log.find_map(|line| line.split_once("client connections on 127.0.0.1:")?.1.parse().ok());
        server.port = port.ok_or_else(|| io::Error::other("nats-server did not start"))?;
        thread::spawn(move || log.count());
        Ok(server)
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }
}

impl Drop for NatsServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
