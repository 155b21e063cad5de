use std::{io::Write, thread, time::Duration};

use jogak_relay::Limits;
use jogak_relay_protocol::wire::MAX_RESULT_BYTES;

use crate::{
    http::{results_path, share_path},
    rig::{Backend, OWNER, STRANGER, noise, wait_until},
};

on_both_backends!(
    a_share_of_any_length_comes_back_as_an_attachment,
    only_the_owner_puts_deletes_and_reads_results,
    results_come_oldest_first_and_a_replay_is_not_kept,
    results_come_twenty_at_a_time_from_where_their_owner_left_off,
    of_simultaneous_uploads_one_is_kept_whole,
    a_deleted_share_takes_its_results_along,
    a_restart_keeps_shares_results_and_the_count_of_bytes,
    an_expired_share_is_refused_before_any_sweep,
    the_sweep_removes_expired_shares,
    an_upload_that_is_cut_off_leaves_nothing,
);

fn a_share_of_any_length_comes_back_as_an_attachment(backend: Backend) {
    let (_relay, http) = backend.start();
    for length in [0, 1, 256 * 1024, 256 * 1024 + 1, 3_000_000] {
        http.share(OWNER).assert(404, "does not exist");
        let share = noise(1, length);
        http.put(OWNER, &share).assert(201, "");
        http.put(OWNER, b"another").assert(409, "exists already");
        let answer = http.share(OWNER);
        assert_eq!(answer.header("content-type"), "application/octet-stream");
        assert_eq!(answer.header("content-disposition"), "attachment");
        assert_eq!(answer.header("cache-control"), "no-store");
        assert!(answer.bytes() == share, "at {length} bytes");
        http.delete(OWNER).assert(204, "");
    }
}

fn only_the_owner_puts_deletes_and_reads_results(backend: Backend) {
    let (_relay, http) = backend.start();
    http.put(OWNER, b"share").assert(201, "");
    for (method, path) in [("PUT", share_path(OWNER)), ("DELETE", share_path(OWNER)), ("GET", results_path(OWNER))] {
        http.request(method, &path, &[], &[]).assert(403, "made the link");
        http.with_token(STRANGER, method, &path, &[]).assert(403, "made the link");
        http.request(method, &path, &[("authorization", &format!("Bearer {}", OWNER.id()))], &[]).assert(403, "");
    }
    assert_eq!(http.share(OWNER).bytes(), b"share");
}

fn results_come_oldest_first_and_a_replay_is_not_kept(backend: Backend) {
    let (_relay, http) = backend.start();
    http.add_result(OWNER, b"early").assert(404, "");
    http.results(OWNER).assert(404, "");
    http.put(OWNER, b"share").assert(201, "");
    let results = Vec::from_iter((0..12).map(|seed| noise(seed, if seed == 5 { MAX_RESULT_BYTES } else { 40 })));
    results.iter().for_each(|result| http.add_result(OWNER, result).assert(201, ""));
    let stored = http.metric("stored_bytes");
    http.add_result(OWNER, &results[3]).assert(409, "sent already");
    assert!(http.results(OWNER).entries() == results);
    assert_eq!(http.metric("stored_bytes"), stored);
}

fn results_come_twenty_at_a_time_from_where_their_owner_left_off(backend: Backend) {
    let (_relay, http) = backend.start();
    http.put(OWNER, b"share").assert(201, "");
    let results = Vec::from_iter((0..23).map(|number| vec![number]));
    results.iter().for_each(|result| http.add_result(OWNER, result).assert(201, ""));
    assert_eq!(http.results(OWNER).entries(), results[..20]);
    assert_eq!(http.results_from(OWNER, 20).entries(), results[20..]);
    assert!(http.results_from(OWNER, 23).entries().is_empty());
    http.results_from(OWNER, "the-start").assert(404, "");
}

fn of_simultaneous_uploads_one_is_kept_whole(backend: Backend) {
    let (_relay, http) = backend.start();
    let uploads = [0, 1, 2, 3].map(|seed| thread::spawn(move || http.put(OWNER, &noise(seed, 600_000)).status()));
    let statuses = uploads.map(|upload| upload.join().unwrap());
    assert_eq!(statuses.iter().filter(|&&status| status == 409).count(), 3, "{statuses:?}");
    let winner = statuses.iter().position(|&status| status == 201).unwrap();
    assert!(http.share(OWNER).bytes() == noise(winner as u64, 600_000));
    assert!(http.metric("stored_bytes") < 700_000);
}

fn a_deleted_share_takes_its_results_along(backend: Backend) {
    let (_relay, http) = backend.start();
    http.put(STRANGER, b"another's").assert(201, "");
    let stored = http.metric("stored_bytes");
    http.put(OWNER, &noise(1, 600_000)).assert(201, "");
    http.add_result(OWNER, b"result").assert(201, "");
    http.delete(OWNER).assert(204, "");
    http.delete(OWNER).assert(204, "");
    http.share(OWNER).assert(404, "taken back");
    http.results(OWNER).assert(404, "");
    assert_eq!(http.metric("stored_bytes"), stored);
    assert_eq!(http.share(STRANGER).bytes(), b"another's");
    http.put(OWNER, b"again").assert(201, "");
    assert!(http.results(OWNER).entries().is_empty());
}

fn a_restart_keeps_shares_results_and_the_count_of_bytes(backend: Backend) {
    let (relay, http) = backend.start();
    http.put(OWNER, &noise(1, 600_000)).assert(201, "");
    http.add_result(OWNER, b"result").assert(201, "");
    let stored = http.metric("stored_bytes");
    drop(relay);
    // A lowered limit stops uploads, and removes nothing.
    let (_relay, http) = backend.start_with(Limits { disk_bytes: 1, ..Limits::default() });
    assert!(http.share(OWNER).bytes() == noise(1, 600_000));
    http.add_result(OWNER, b"result").assert(409, "");
    assert_eq!(http.results(OWNER).entries(), [b"result"]);
    assert!(stored > 600_000 && http.metric("stored_bytes") == stored);
}

fn an_expired_share_is_refused_before_any_sweep(backend: Backend) {
    let (_relay, http) = backend.start_with(Limits { kept_for: Duration::ZERO, ..Limits::default() });
    http.put(OWNER, b"share").assert(201, "");
    http.share(OWNER).assert(404, "expired");
    http.add_result(OWNER, b"result").assert(404, "expired");
    http.results(OWNER).assert(404, "expired");
    http.put(OWNER, b"again").assert(201, "");
}

fn the_sweep_removes_expired_shares(backend: Backend) {
    let (relay, http) = backend.start();
    http.put(OWNER, &noise(1, 600_000)).assert(201, "");
    http.add_result(OWNER, b"result").assert(201, "");
    drop(relay);
    let (_relay, http) = backend.start_with(Limits { kept_for: Duration::ZERO, ..Limits::default() });
    wait_until(|| http.metric("stored_bytes") == 0);
    http.share(OWNER).assert(404, "");
}

fn an_upload_that_is_cut_off_leaves_nothing(backend: Backend) {
    let (_relay, http) = backend.start();
    let mut upload = http.begin_put(OWNER, "content-length: 600000");
    upload.write_all(&noise(1, 300_000)).unwrap();
    wait_until(|| http.metric("stored_bytes") > 0);
    http.share(OWNER).assert(404, "");
    drop(upload);
    wait_until(|| http.metric("stored_bytes") == 0);
    http.put(OWNER, b"share").assert(201, "");
}
