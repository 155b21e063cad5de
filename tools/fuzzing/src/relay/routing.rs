//! The relay's own routing, without sockets, in two rooms with short queues. Each three bytes of the input are one
//! step: what happens, who does it, and to whom or how long.
//!
//! Each frame begins with its guest's number and its own number among that guest's frames in that direction.

use std::collections::HashMap;

use futures_util::FutureExt;
use jogak_relay::{
    Limits,
    rooms::{Closing, Guest, Host, Rooms, Seat},
};
use jogak_relay_protocol::{
    Id,
    wire::{GuestId, HostFrame},
};

pub const SEED: [[u8; 3]; 11] = [
    [0, 0, 0],
    [1, 0, 0],
    [2, 0, 9],
    [3, 0, 0],
    [4, 0, 0],
    [5, 0, 0],
    [7, 0, 0],
    [6, 0, 0],
    [5, 0, 0],
    [3, 0, 0],
    [0, 0, 0],
];
/// So that the numbers fit in a byte.
const MOST_STEPS: usize = 255;

struct Scene {
    rooms: Rooms,
    hosts: Vec<HostEnd>,
    guests: Vec<GuestEnd>,
}

struct HostEnd {
    seat: Option<Host>,
    room: Id,
    /// The last frame of each guest who has not ended since.
    heard: HashMap<GuestId, u8>,
}

struct GuestEnd {
    seat: Option<Guest>,
    room: Id,
    /// Once any host has learnt it, all may use it.
    id: Option<GuestId>,
    sent: u8,
    sent_to: u8,
    received: u8,
}

/// Frames stay in their room, reach only their guest, keep their order and have no gap. Nothing is left queued.
pub fn check(input: &[u8]) -> bool {
    let limits = Limits { guests_per_room: 3, queue_bytes: 8_000, all_queues_bytes: 12_000, ..Limits::default() };
    let mut scene = Scene { rooms: Rooms::in_process(&limits), hosts: Vec::new(), guests: Vec::new() };
    for &[what, who, with] in input.as_chunks().0.iter().take(MOST_STEPS) {
        scene.step(what, who.into(), with.into()).now_or_never().unwrap();
    }
    let was_carried = scene.guests.iter().any(|guest| guest.received > 0);
    drop((scene.hosts, scene.guests));
    assert_eq!(scene.rooms.queued_bytes(), 0);
    was_carried
}

impl Scene {
    async fn step(&mut self, what: u8, who: usize, with: usize) -> Option<()> {
        let room = Id([who as u8 % 2; 16]);
        match what % 12 {
            0 => self.join_as_host(room).await,
            1 => {
                let seat = self.rooms.guest(room).await.ok();
                self.guests.push(GuestEnd { seat, room, id: None, sent: 0, sent_to: 0, received: 0 });
            }
            2 => {
                let guest = self.guests.get_mut(who)?;
                guest.seat.as_ref()?.hear(&frame(who, guest.sent, with)).await.unwrap();
                guest.sent += 1;
            }
            3 => self.read_as_host(who)?,
            4 => {
                let (host, guest) = (self.hosts.get(who)?, self.guests.get_mut(with % 16)?);
                let frame = HostFrame::Data(guest.id?, &frame(with % 16, guest.sent_to, with)).to_bytes();
                host.seat.as_ref()?.hear(&frame).await.unwrap();
                guest.sent_to += u8::from(host.room == guest.room);
            }
            5 => {
                let guest = self.guests.get_mut(who)?;
                let frame = guest.seat.as_ref()?.outbox().next().now_or_never()?.ok()?;
                assert_eq!(frame[..2], [who as u8, guest.received]);
                guest.received += 1;
            }
            6 => self
                .hosts
                .get(who)?
                .seat
                .as_ref()?
                .hear(&HostFrame::End(self.guests.get(with)?.id?).to_bytes())
                .await
                .unwrap(),
            7 => self.hosts.get(who)?.seat.as_ref()?.tick().await,
            8 => self.guests.get(who)?.seat.as_ref()?.tick().await,
            9 => self.hosts.get_mut(who)?.seat.take()?.leave().await,
            10 => self.guests.get_mut(who)?.seat.take()?.leave().await,
            _ => drop(self.guests.get_mut(who)?.seat.take()),
        }
        Some(())
    }

    async fn join_as_host(&mut self, room: Id) {
        let seat = self.rooms.host(room).await.ok();
        for older in self.hosts.iter().filter(|host| host.room == room).flat_map(|host| &host.seat) {
            assert_eq!(older.outbox().next().now_or_never(), Some(Err(Closing::Replaced)));
        }
        for guest in self.guests.iter().filter(|guest| guest.room == room).flat_map(|guest| &guest.seat) {
            assert!(matches!(guest.outbox().next().now_or_never(), Some(Err(_))));
        }
        self.hosts.push(HostEnd { seat, room, heard: HashMap::new() });
    }

    fn read_as_host(&mut self, who: usize) -> Option<()> {
        let host = self.hosts.get_mut(who)?;
        match HostFrame::parse(&host.seat.as_ref()?.outbox().next().now_or_never()?.ok()?).unwrap() {
            HostFrame::Data(id, frame) => {
                let guest = &mut self.guests[usize::from(frame[0])];
                assert_eq!((guest.room, *guest.id.get_or_insert(id)), (host.room, id));
                assert!(host.heard.insert(id, frame[1]).is_none_or(|last| last + 1 == frame[1]));
            }
            HostFrame::End(id) => _ = host.heard.remove(&id),
        }
        Some(())
    }
}

fn frame(guest: usize, number: u8, size: usize) -> Vec<u8> {
    [vec![guest as u8, number], vec![0; size * 16]].concat()
}
