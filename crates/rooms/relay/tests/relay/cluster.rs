//! Two relays on one NATS, and the faults of NATS itself.

use std::{thread, time::Duration};

use jogak_relay::{Limits, Relay, StartError};

use crate::{
    child::ChildRelay,
    nats_server::NatsServer,
    rig::{self, Backend, OWNER, noise, wait_until},
};

#[test]
fn two_relays_keep_the_same_shares_and_results() {
    let backend = Backend::nats();
    let [(_first, one), (_second, other)] = [(); 2].map(|()| backend.start());
    one.put(OWNER, &noise(1, 600_000)).assert(201, "");
    other.put(OWNER, b"another").assert(409, "");
    assert!(other.share(OWNER).bytes() == noise(1, 600_000));
    for number in 0..10 {
        let senders = [one, other].map(|http| thread::spawn(move || http.add_result(OWNER, &[number]).status()));
        let statuses = senders.map(|sender| sender.join().unwrap());
        assert!(statuses == [201, 409] || statuses == [409, 201], "{statuses:?}");
    }
    assert_eq!(one.results(OWNER).entries(), Vec::from_iter((0..10).map(|number| vec![number])));
    other.delete(OWNER).assert(204, "");
    one.share(OWNER).assert(404, "");
}

#[test]
fn results_that_reach_two_relays_at_once_keep_their_places() {
    let backend = Backend::nats();
    let [(_first, one), (_second, other)] = [(); 2].map(|()| backend.start());
    one.put(OWNER, b"share").assert(201, "");
    let senders = [(one, 0..15), (other, 15..30)].map(|(http, numbers)| {
        thread::spawn(move || numbers.for_each(|number| http.add_result(OWNER, &[number]).assert(201, "")))
    });
    let mut collected = Vec::new();
    wait_until(|| {
        collected.extend(one.results_from(OWNER, collected.len()).entries());
        collected.len() == 30
    });
    senders.into_iter().for_each(|sender| sender.join().unwrap());
    collected.sort();
    assert_eq!(collected, Vec::from_iter((0..30).map(|number| vec![number])));
}

#[test]
fn a_host_on_one_relay_replaces_a_host_on_another() {
    let backend = Backend::nats();
    let [(_first, one), (_second, other)] = [(); 2].map(|()| backend.start());
    let old = one.host(OWNER);
    let mut new = other.host(OWNER);
    old.assert_closed("newer connection");
    let (mut guest, id) = one.known_guest(OWNER, &mut new);
    new.send_to(id, b"across");
    assert_eq!(guest.next().unwrap(), b"across");
}

#[test]
fn the_host_hears_of_guests_whose_relay_is_killed() {
    let backend = Backend::nats();
    let (_relay, living) = backend.start_with(Limits { ping_interval: Duration::from_secs(2), ..Limits::default() });
    let (child, doomed) = ChildRelay::start(&backend);
    let mut host = living.host(OWNER);
    let (mut near, near_id) = living.known_guest(OWNER, &mut host);
    let (far, far_id) = doomed.known_guest(OWNER, &mut host);
    drop(child);
    far.assert_closed("");
    host.assert_end_of(far_id);
    host.send_to(near_id, b"quiet for as long, and still here");
    assert_eq!(near.next().unwrap(), b"quiet for as long, and still here");
}

#[test]
fn a_room_goes_on_when_its_hosts_relay_is_killed() {
    let backend = Backend::nats();
    let ((_relay, living), (child, doomed)) = (backend.start_with(rig::unpinged()), ChildRelay::start(&backend));
    let mut host = doomed.host(OWNER);
    let (guest, _) = living.known_guest(OWNER, &mut host);
    drop(child);
    host.assert_closed("");
    let mut host = living.host(OWNER);
    guest.assert_closed("connected anew");
    living.known_guest(OWNER, &mut host);
}

#[test]
fn a_relay_refuses_while_nats_is_away_and_then_carries_on() {
    let mut backend = Backend::nats();
    let (_relay, http) = backend.start();
    http.put(OWNER, b"share").assert(201, "");
    let (host, guest) = (http.host(OWNER), http.guest(OWNER));
    let port = backend.nats.take().map(|nats| nats.port);
    host.assert_closed("lost NATS");
    guest.assert_closed("lost NATS");
    http.get("/health").assert(503, "NATS");
    http.share(OWNER).assert(503, "NATS");
    http.try_guest(OWNER).err().unwrap().assert(503, "");
    http.get("/metrics").assert(200, "jogak_relay_hosts");

    let _nats = NatsServer::start(Some(backend.folder.path()), port).unwrap();
    wait_until(|| http.get("/health").status() == 200);
    assert_eq!(http.share(OWNER).bytes(), b"share");
    http.known_guest(OWNER, &mut http.host(OWNER));
}

#[test]
fn a_start_without_nats_or_jetstream_names_the_cause_and_no_password() {
    let (backend, nats) = (Backend::folder(), NatsServer::start(None, None).unwrap());
    let config = rig::config(backend.folder.path(), Some(nats.url().replace("//", "//user:secret@")));
    assert!(matches!(Relay::start(config.clone()), Err(StartError::JetStreamOff)));
    drop(nats);
    let failure = Relay::start(config).unwrap_err();
    assert!(matches!(failure, StartError::NatsUnreachable(_)) && !failure.to_string().contains("secret"));
}
