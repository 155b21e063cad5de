use std::{io::Write, time::Duration};

use jogak_relay::{Config, Limits, Rate};
use jogak_relay_protocol::wire::{MAX_RESULT_BYTES, MAX_SHARE_BYTES};

use crate::{
    http::{Http, read_to_end, results_path, share_path},
    rig::{self, Backend, OWNER, STRANGER, noise, wait_until},
};

on_both_backends!(
    sizes_are_limited_whether_or_not_they_are_declared,
    a_share_has_so_many_results,
    a_full_disk_refuses_until_something_is_deleted,
    requests_and_uploads_have_rates,
    behind_a_proxy_the_last_forwarded_network_counts,
    connections_are_limited_in_all_and_for_an_address,
    a_room_has_so_many_guests,
    transfers_are_limited_in_all_and_for_an_address,
    slow_requests_are_ended,
);

const SHORT: Duration = Duration::from_millis(100);

fn sizes_are_limited_whether_or_not_they_are_declared(backend: Backend) {
    let (_relay, http) = backend.start();
    let too_large = vec![7; MAX_SHARE_BYTES + 1];
    http.put(OWNER, &too_large).assert(413, "limit of 32000000 bytes");
    let mut upload = http.begin_put(OWNER, "transfer-encoding: chunked");
    write!(upload, "{:x}\r\n", too_large.len()).and_then(|()| upload.write_all(&too_large)).unwrap();
    assert!(read_to_end(upload).starts_with("HTTP/1.1 413"));
    assert_eq!(http.metric("stored_bytes"), 0);
    http.put(OWNER, &too_large[1..]).assert(201, "");
    http.add_result(OWNER, &too_large[..=MAX_RESULT_BYTES]).assert(413, "limit of 256000 bytes");
}

fn a_share_has_so_many_results(backend: Backend) {
    let (_relay, http) = backend.start_with(Limits { results_per_share: 3, ..Limits::default() });
    http.put(OWNER, b"share").assert(201, "");
    (0..3).for_each(|number| http.add_result(OWNER, &[number]).assert(201, ""));
    http.add_result(OWNER, &[3]).assert(507, "limit of 3 results");
    assert_eq!(http.results(OWNER).entries().len(), 3);
}

fn a_full_disk_refuses_until_something_is_deleted(backend: Backend) {
    let (_relay, http) = backend.start_with(Limits { disk_bytes: 1_000_000, ..Limits::default() });
    http.put(OWNER, &noise(1, 600_000)).assert(201, "");
    let stored = http.metric("stored_bytes");
    http.put(STRANGER, &noise(2, 600_000)).assert(507, "disk limit");
    assert_eq!(http.metric("stored_bytes"), stored);
    http.add_result(OWNER, &noise(3, 250_000)).assert(201, "");
    // A result that was not kept is no replay when it comes again.
    (0..2).for_each(|_| http.add_result(OWNER, &noise(4, 250_000)).assert(507, "disk limit"));
    assert!(http.share(OWNER).bytes() == noise(1, 600_000));
    http.delete(OWNER).assert(204, "");
    http.put(STRANGER, &noise(2, 600_000)).assert(201, "");
}

/// At one a second, one of these is refused unless each takes a second.
fn is_refused_soon(http: Http, forwarded_for: &str) -> bool {
    let mut answers = (0..100).map(|_| http.request("GET", "/", &[("x-forwarded-for", forwarded_for)], &[]));
    answers.any(|answer| answer.status() == 429 && answer.header("retry-after").parse::<u32>().unwrap() > 0)
}

fn requests_and_uploads_have_rates(backend: Backend) {
    let requests_per_address = Rate { burst: 5, per_second: 1 };
    let uploaded_bytes_per_address = Rate { burst: 100_000, per_second: 1 };
    let (_relay, http) =
        backend.start_with(Limits { requests_per_address, uploaded_bytes_per_address, ..Limits::default() });
    http.put(OWNER, &noise(1, 60_000)).assert(201, "");
    http.add_result(OWNER, &noise(2, 60_000)).assert(429, "rate of uploaded bytes");
    // Without a proxy the header is anyone's word.
    http.request("POST", &results_path(OWNER), &[("x-forwarded-for", "192.0.2.1")], &noise(2, 60_000)).assert(429, "");
    http.add_result(OWNER, b"small").assert(201, "");
    assert!(is_refused_soon(http, "192.0.2.1"));
}

fn behind_a_proxy_the_last_forwarded_network_counts(backend: Backend) {
    let limits = Limits { connections_per_address: 1, ..Limits::default() };
    let (_relay, http) = rig::start(Config { is_behind_proxy: true, ..backend.config(limits) });
    let path = format!("/rooms/{}/guest", OWNER.id());
    let _open = ["192.0.2.1", "2001:db8:0:1::1"]
        .map(|from| http.open_socket(&path, &[("x-forwarded-for", from)]).ok().unwrap());
    let status = |from| http.request("GET", "/", &[("x-forwarded-for", from)], &[]).status();
    let taken = ["192.0.2.9, 192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1:4000", "2001:db8:0:1::2"];
    assert_eq!(taken.map(status), [503; 4]);
    assert_eq!(["192.0.2.1, 192.0.2.9", "2001:db8:0:2::1"].map(status), [200; 2]);
}

fn connections_are_limited_in_all_and_for_an_address(backend: Backend) {
    let in_all = (Limits { connections: 2, ..Limits::default() }, "its limit of 2 connections");
    let for_one = (Limits { connections_per_address: 2, ..Limits::default() }, "address has reached the limit of 2");
    for (limits, words) in [in_all, for_one] {
        let (_relay, http) = backend.start_with(limits);
        let (_host, guest) = (http.host(OWNER), http.guest(OWNER));
        http.get("/").assert(503, words);
        drop(guest);
        wait_until(|| http.get("/").status() == 200);
    }
}

fn a_room_has_so_many_guests(backend: Backend) {
    let (_relay, http) = backend.start();
    let mut guests = Vec::from_iter((0..Limits::default().guests_per_room).map(|_| http.guest(OWNER)));
    http.try_guest(OWNER).err().unwrap().assert(503, "limit of 512 guests");
    assert!(http.try_guest(STRANGER).is_ok());
    guests.pop();
    wait_until(|| http.try_guest(OWNER).is_ok());
}

fn transfers_are_limited_in_all_and_for_an_address(backend: Backend) {
    let in_all = (Limits { transfers: 1, ..Limits::default() }, "its limit of 1 transfers");
    let for_one = (Limits { transfers_per_address: 1, ..Limits::default() }, "address has reached the limit of 1");
    for (limits, words) in [in_all, for_one] {
        let (_relay, http) = backend.start_with(limits);
        http.put(OWNER, b"share").assert(201, "");
        let upload = http.begin_put(STRANGER, "content-length: 10");
        wait_until(|| http.metric("transfers") == 1);
        http.share(OWNER).assert(503, words);
        http.add_result(OWNER, b"result").assert(503, words);
        drop(upload);
        wait_until(|| http.share(OWNER).status() == 200);
        http.delete(OWNER).assert(204, "");
    }
}

fn slow_requests_are_ended(backend: Backend) {
    let (relay, http) = backend.start_with(Limits { header_time: SHORT, ..Limits::default() });
    assert_eq!(read_to_end(http.connect()), "");
    drop(relay);
    let (relay, http) = backend.start_with(Limits { transfer_time: SHORT, ..Limits::default() });
    assert!(read_to_end(http.begin_put(OWNER, "content-length: 10")).starts_with("HTTP/1.1 408"));
    drop(relay);
    let (relay, http) = backend.start();
    http.put(STRANGER, &vec![0; 12_000_000]).assert(201, "");
    drop(relay);

    let (_relay, http) = backend.start_with(Limits { silence: SHORT, ..Limits::default() });
    assert!(read_to_end(http.begin_put(OWNER, "content-length: 10")).starts_with("HTTP/1.1 408"));
    let mut unread = http.connect();
    write!(unread, "GET {} HTTP/1.1\r\nhost: relay\r\n\r\n", share_path(STRANGER)).unwrap();
    unread.peek(&mut [0]).unwrap();
    wait_until(|| http.metric("transfers") == 0);
}
