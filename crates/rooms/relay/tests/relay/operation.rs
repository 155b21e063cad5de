//! The page, health, metrics, starting and stopping.

use std::{fs, io::Write, net::TcpStream, thread};

use jogak_relay::{Config, Limits, Relay, StartError};

use crate::{
    http::read_to_end,
    rig::{Backend, OWNER, PAGE, PATIENCE, wait_until},
};

on_both_backends!(
    health_and_metrics_say_how_it_is_and_name_nobody,
    a_shutdown_closes_sockets_and_lets_an_upload_finish
);

#[test]
fn the_page_is_served_under_a_policy_and_can_be_cached() {
    let backend = Backend::folder();
    let (_relay, http) = backend.start();
    for (path, (_, media_type, gzipped)) in [("/", PAGE[0]), ("/?from=chat", PAGE[0]), ("/app.wasm", PAGE[1])] {
        let answer = http.get(path);
        let headers = ["content-type", "content-encoding", "x-content-type-options", "referrer-policy"];
        assert_eq!(headers.map(|name| answer.header(name)), [media_type, "gzip", "nosniff", "no-referrer"]);
        assert!(answer.header("content-security-policy").contains(&format!("'self' ws://{0} wss://{0};", http.0)));
        assert_eq!(http.request("GET", path, &[("if-none-match", answer.header("etag"))], &[]).status(), 304);
        assert_eq!(answer.bytes(), gzipped);
    }
    assert_ne!(http.get("/").header("etag"), http.get("/app.wasm").header("etag"));
    let odd_host = http.request("GET", "/", &[("host", "relay;script-src")], &[]);
    assert!(odd_host.header("content-security-policy").contains("connect-src 'self';"));
}

#[test]
fn a_wrong_address_is_refused_in_a_sentence() {
    let backend = Backend::folder();
    let (_relay, http) = backend.start();
    for path in ["/missing", "/a/b/c", "/shares/short", "/shares/..%2Frelay.lock", "/shares/%ff", "/rooms/*/guest"] {
        http.get(path).assert(404, "nothing at this address");
    }
    http.request("POST", "/health", &[], &[]).assert(405, "method");
}

fn health_and_metrics_say_how_it_is_and_name_nobody(backend: Backend) {
    let (_relay, http) = backend.start();
    assert_eq!(http.get("/health").bytes(), b"jogak relay 1\n");
    http.put(OWNER, b"share").assert(201, "");
    let mut host = http.host(OWNER);
    let _guest = http.known_guest(OWNER, &mut host);
    let names = ["hosts", "guests", "frames_total", "frame_bytes_total", "responses_total{status=\"201\"}"];
    assert_eq!(names.map(|name| http.metric(name)), [1, 1, 1, 5, 1]);
    let report = http.get("/metrics").text();
    assert!([&OWNER.id().to_string(), &OWNER.to_string(), "127.0.0.1"].iter().all(|name| !report.contains(name)));
}

fn a_shutdown_closes_sockets_and_lets_an_upload_finish(backend: Backend) {
    let (relay, http) = backend.start_with(Limits { shutdown_time: PATIENCE, ..Limits::default() });
    let (host, idle) = (http.host(OWNER), http.connect());
    let mut upload = http.begin_put(OWNER, "content-length: 5");
    wait_until(|| http.metric("transfers") == 1);
    let stopping = thread::spawn(|| drop(relay));
    host.assert_closed("shutting down");
    assert_eq!(read_to_end(idle), "");
    wait_until(|| TcpStream::connect(http.0).is_err());
    upload.write_all(b"share").unwrap();
    assert!(read_to_end(upload).starts_with("HTTP/1.1 201"));
    stopping.join().unwrap();
    let (_relay, http) = backend.start();
    assert_eq!(http.share(OWNER).bytes(), b"share");
}

#[test]
fn a_start_that_fails_names_the_cause() {
    let (backend, other) = (Backend::folder(), Backend::folder());
    let (relay, _) = backend.start();
    let failure = |config| Relay::start(config).unwrap_err();
    let sound = other.config(Limits::default());
    assert!(matches!(failure(Config { bind: relay.address(), ..sound.clone() }), StartError::Address(..)));
    assert!(matches!(failure(backend.config(Limits::default())), StartError::FolderInUse(_)));
    let file = other.folder.path().join("file");
    fs::write(&file, "").unwrap();
    assert!(matches!(failure(Config { data: file.join("data"), ..sound }), StartError::Folder(..)));
}
