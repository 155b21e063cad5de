//! A relay in a process of its own, which can be killed. That process is this test program, run again.

use std::{
    env,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use jogak_relay::{Limits, Relay};

use crate::{
    http::Http,
    rig::{self, Backend, OWNER, STRANGER, noise, wait_until},
};

const DATA: &str = "JOGAK_TEST_RELAY_DATA";
const NATS: &str = "JOGAK_TEST_RELAY_NATS";

on_both_backends!(a_kill_keeps_what_was_accepted_and_the_sweep_removes_half_an_upload, a_signal_stops_it_cleanly);

/// Dropping it kills it.
pub struct ChildRelay(Child);

impl ChildRelay {
    pub fn start(backend: &Backend) -> (Self, Http) {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", "child::the_log_has_only_the_start_and_the_stop", "--nocapture"]);
        command.env(DATA, backend.folder.path()).envs(backend.nats.as_ref().map(|nats| (NATS, nats.url())));
        let mut child = Self(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
        let mut line = String::new();
        BufReader::new(child.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim_end().strip_prefix("relay: listening on ").expect(&line).parse().unwrap();
        (child, Http(address))
    }

    /// Gives what it logged after its first line.
    fn stop(mut self, signal: &str) -> String {
        // Until it handles SIGINT and SIGTERM, which are these two bits, a signal would just end it.
        wait_until(|| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
            let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:\t")).unwrap();
            u64::from_str_radix(caught, 16).unwrap() & 0x4002 == 0x4002
        });
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.0.id())]).status().unwrap().success()
        );
        assert!(self.0.wait().unwrap().success());
        io::read_to_string(self.0.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for ChildRelay {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// In a child, this test is the relay.
#[test]
fn the_log_has_only_the_start_and_the_stop() {
    if let Some(data) = env::var_os(DATA) {
        let mut config = rig::config(Path::new(&data), env::var(NATS).ok());
        // With more, a low limit on open files would add a warning to the log.
        config.limits = Limits { connections: 100, ..rig::unpinged() };
        return Relay::start(config).unwrap().run_until_signal();
    }
    let backend = Backend::folder();
    let (child, http) = ChildRelay::start(&backend);
    http.put(OWNER, b"share").assert(201, "");
    http.add_result(OWNER, b"result").assert(201, "");
    http.share(STRANGER).assert(404, "");
    http.known_guest(OWNER, &mut http.host(OWNER));
    assert_eq!(child.stop("INT"), "relay: stopped\n");
}

fn a_signal_stops_it_cleanly(backend: Backend) {
    let (child, http) = ChildRelay::start(&backend);
    let host = http.host(OWNER);
    assert_eq!(child.stop("TERM"), "relay: stopped\n");
    host.assert_closed("shutting down");
}

fn a_kill_keeps_what_was_accepted_and_the_sweep_removes_half_an_upload(backend: Backend) {
    let (child, http) = ChildRelay::start(&backend);
    http.put(OWNER, &noise(1, 600_000)).assert(201, "");
    http.add_result(OWNER, b"result").assert(201, "");
    let stored = http.metric("stored_bytes");
    let mut upload = http.begin_put(STRANGER, "content-length: 600000");
    upload.write_all(&noise(2, 300_000)).unwrap();
    wait_until(|| http.metric("stored_bytes") > stored);
    drop(child);

    // The sweep at each start leaves an upload alone until it is twice as old as a transfer may be.
    let limits = Limits { transfer_time: Duration::ZERO, ..Limits::default() };
    let (relay, http) = backend.start_with(limits);
    http.share(STRANGER).assert(404, "");
    wait_until(|| http.metric("stored_bytes") == stored);
    drop(relay);
    let (_relay, http) = backend.start();
    assert!(http.share(OWNER).bytes() == noise(1, 600_000));
    assert_eq!(http.results(OWNER).entries(), [b"result"]);
}
