use std::time::Duration;

use jogak_relay::Limits;
use jogak_relay_protocol::wire::{HostFrame, MAX_FRAME_BYTES};

use crate::rig::{Backend, OWNER, STRANGER, noise, unpinged, wait_until};

on_both_backends!(
    frames_go_both_ways_in_order_and_only_to_their_guest,
    only_the_owner_hosts_and_only_its_own_guests,
    the_host_hears_that_a_guest_left_after_what_they_sent,
    a_guest_has_the_whole_picture_before_being_closed,
    the_newest_host_has_the_room,
    a_waiting_guest_is_closed_when_the_host_comes,
    a_bad_frame_closes_only_its_sender,
    a_socket_that_answers_no_ping_is_dropped,
);

fn frames_go_both_ways_in_order_and_only_to_their_guest(backend: Backend) {
    let (_relay, http) = backend.start();
    let mut host = http.host(OWNER);
    let mut guests = [(); 2].map(|()| http.known_guest(OWNER, &mut host));
    let frames =
        |seed: u64| (0..50).map(move |number| noise(seed + number, [0, 40, MAX_FRAME_BYTES][number as usize % 3]));
    for (seed, (guest, id)) in (0..).zip(&mut guests) {
        frames(seed).for_each(|frame| guest.send(&frame));
        assert!(frames(seed).all(|frame| host.data() == (*id, frame)));
        frames(seed).for_each(|frame| host.send_to(*id, &frame));
    }
    for (seed, (guest, _)) in (0..).zip(&mut guests) {
        assert!(frames(seed).all(|frame| guest.next() == Ok(frame)));
    }
}

fn only_the_owner_hosts_and_only_its_own_guests(backend: Backend) {
    let (_relay, http) = backend.start();
    let mut host = http.host(OWNER);
    let (mut guest, id) = http.known_guest(OWNER, &mut host);
    let path = format!("/rooms/{}/host", OWNER.id());
    http.open_socket(&path, &[]).err().unwrap().assert(403, "");
    http.open_socket(&path, &[("authorization", &format!("Bearer {STRANGER}"))]).err().unwrap().assert(403, "");
    http.with_token(OWNER, "GET", &path, &[]).assert(400, "WebSockets");

    let mut stranger = http.host(STRANGER);
    let (mut strangers_guest, strangers_id) = http.known_guest(STRANGER, &mut stranger);
    stranger.send_to(id, b"forged");
    stranger.send(&HostFrame::End(id).to_bytes());
    stranger.send_to(strangers_id, b"after those");
    assert_eq!(strangers_guest.next().unwrap(), b"after those");
    host.send_to(id, b"real");
    assert_eq!(guest.next().unwrap(), b"real");
}

fn the_host_hears_that_a_guest_left_after_what_they_sent(backend: Backend) {
    let (_relay, http) = backend.start();
    let mut host = http.host(OWNER);
    let (mut guest, id) = http.known_guest(OWNER, &mut host);
    guest.send(b"goodbye");
    guest.0.close(None).unwrap();
    assert_eq!(host.data(), (id, b"goodbye".into()));
    host.assert_end_of(id);
    assert_ne!(http.known_guest(OWNER, &mut host).1, id);
}

fn a_guest_has_the_whole_picture_before_being_closed(backend: Backend) {
    let (_relay, http) = backend.start();
    let picture = noise(1, 3_000_000);
    for does_host_leave in [false, true] {
        let mut host = http.host(OWNER);
        let (mut guest, id) = http.known_guest(OWNER, &mut host);
        picture.chunks(MAX_FRAME_BYTES).for_each(|frame| host.send_to(id, frame));
        if does_host_leave {
            host.0.close(None).unwrap()
        } else {
            host.send(&HostFrame::End(id).to_bytes())
        }
        assert!(picture.chunks(MAX_FRAME_BYTES).all(|frame| guest.next().unwrap() == frame));
        guest.assert_closed("has ended this connection, or has left");
    }
}

fn the_newest_host_has_the_room(backend: Backend) {
    let (_relay, http) = backend.start_with(unpinged());
    let mut old = http.host(OWNER);
    let (old_guest, _) = http.known_guest(OWNER, &mut old);
    let mut new = http.host(OWNER);
    let (mut guest, id) = http.known_guest(OWNER, &mut new);
    old.assert_closed("newer connection");
    old_guest.assert_closed("host");
    wait_until(|| http.metric("hosts") == 1);
    new.send_to(id, b"still here");
    assert_eq!(guest.next().unwrap(), b"still here");
}

fn a_waiting_guest_is_closed_when_the_host_comes(backend: Backend) {
    let (_relay, http) = backend.start_with(unpinged());
    let guest = http.guest(OWNER);
    let mut host = http.host(OWNER);
    guest.assert_closed("connected anew");
    http.known_guest(OWNER, &mut host);
}

fn a_bad_frame_closes_only_its_sender(backend: Backend) {
    let (_relay, http) = backend.start_with(unpinged());
    let mut host = http.host(OWNER);
    for message in ["text".into(), vec![0; MAX_FRAME_BYTES + 1].into(), vec![0; 2 * MAX_FRAME_BYTES].into()] {
        let (mut guest, id) = http.known_guest(OWNER, &mut host);
        guest.0.send(message).unwrap();
        guest.assert_closed("limit on size");
        host.assert_end_of(id);
    }
    host.send(b"no frame");
    host.assert_closed("not a binary frame");
}

fn a_socket_that_answers_no_ping_is_dropped(backend: Backend) {
    let (ping_interval, silence) = (Duration::from_millis(50), Duration::from_millis(500));
    let (_relay, http) = backend.start_with(Limits { ping_interval, silence, ..Limits::default() });
    let _unread = (http.host(OWNER), http.guest(OWNER));
    wait_until(|| http.metric("closed_sockets_total{reason=\"Silent\"}") > 0 && http.metric("connections") == 1);
}

#[test]
fn a_quiet_socket_is_pinged() {
    let backend = Backend::folder();
    let (_relay, http) = backend.start_with(Limits { ping_interval: Duration::from_millis(10), ..Limits::default() });
    let mut guest = http.guest(OWNER);
    assert!((0..3).all(|_| guest.0.read().unwrap().is_ping()));
}

#[test]
fn a_picture_has_pings_inside_it_so_that_a_slow_reader_keeps_answering() {
    let backend = Backend::folder();
    let (_relay, http) = backend.start();
    let mut host = http.host(OWNER);
    let (mut guest, id) = http.known_guest(OWNER, &mut host);
    (0..12).for_each(|_| host.send_to(id, &[0; MAX_FRAME_BYTES]));
    assert!((0..4).all(|_| (0..3).filter(|_| guest.0.read().unwrap().is_ping()).count() > 0));
}
