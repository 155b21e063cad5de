//! Senders that are too fast, and readers that are too slow.

use jogak_relay::{Limits, Rate};
use jogak_relay_protocol::wire::{GuestId, HostFrame, MAX_FRAME_BYTES};

use crate::{
    rig::{Backend, OWNER, wait_until},
    socket::Socket,
};

on_both_backends!(
    a_guest_who_does_not_read_is_closed_and_holds_up_nobody,
    all_queues_together_have_a_limit,
    a_guest_who_floods_a_slow_host_is_closed_and_not_the_host,
    a_sender_over_its_rate_is_slowed_and_loses_nothing,
);

/// More than the system's own buffers hold.
const FLOOD_FRAMES: usize = 400;
const UNLIMITED: Rate = Rate { burst: u32::MAX, per_second: u32::MAX };

fn flood(host: &mut Socket, guest: GuestId) {
    (0..FLOOD_FRAMES).for_each(|_| host.send_to(guest, &[0; MAX_FRAME_BYTES]));
}

fn check_slow_guest(backend: &Backend, limits: Limits) {
    let (_relay, http) = backend.start_with(limits);
    let mut host = http.host(OWNER);
    let [(_slow, slow_id), (mut quick, quick_id)] = [(); 2].map(|()| http.known_guest(OWNER, &mut host));
    flood(&mut host, slow_id);
    host.send_to(quick_id, b"move");
    assert_eq!(quick.next().unwrap(), b"move");
    host.assert_end_of(slow_id);
    assert_eq!(http.metric("closed_sockets_total{reason=\"QueueFull\"}"), 1);
    wait_until(|| http.metric("queued_bytes") == 0);
}

fn a_guest_who_does_not_read_is_closed_and_holds_up_nobody(backend: Backend) {
    check_slow_guest(&backend, Limits::default());
}

fn all_queues_together_have_a_limit(backend: Backend) {
    // With no room at all, a move still gets through.
    check_slow_guest(&backend, Limits { queue_bytes: usize::MAX, all_queues_bytes: 0, ..Limits::default() });
}

fn a_guest_who_floods_a_slow_host_is_closed_and_not_the_host(backend: Backend) {
    let (_relay, http) = backend.start_with(Limits { guest_bytes: UNLIMITED, ..Limits::default() });
    let mut host = http.host(OWNER);
    let (mut guest, id) = http.known_guest(OWNER, &mut host);
    let frame = |number: usize| vec![number as u8; MAX_FRAME_BYTES];
    for number in 0..FLOOD_FRAMES {
        guest.send(&frame(number));
    }
    guest.assert_closed("ended this connection");
    for number in 0.. {
        let next = host.next().unwrap();
        if HostFrame::parse(&next) == Some(HostFrame::End(id)) {
            break;
        }
        assert!(next == HostFrame::Data(id, &frame(number)).to_bytes(), "a gap before frame {number}");
    }
    http.known_guest(OWNER, &mut host);
}

fn a_sender_over_its_rate_is_slowed_and_loses_nothing(backend: Backend) {
    let (host_bytes, guest_bytes) = (Rate { burst: 1, per_second: 100_000 }, Rate { burst: 1, per_second: 1 });
    let (_relay, http) = backend.start_with(Limits { host_bytes, guest_bytes, ..Limits::default() });
    let mut host = http.host(OWNER);
    let (mut guest, id) = http.known_guest(OWNER, &mut host);
    guest.send(b"not read for a quarter of an hour");
    (0..20).for_each(|number| host.send_to(id, &[number]));
    assert!((0..20).all(|number| guest.next().unwrap() == [number]));
    // The next thing that the host hears is another guest's hello.
    assert_ne!(http.known_guest(OWNER, &mut host).1, id);
}
