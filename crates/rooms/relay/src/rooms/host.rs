use std::{collections::HashMap, sync::Arc};

use jogak_relay_protocol::{
    Id,
    wire::{GuestId, HostFrame},
};
use parking_lot::Mutex;

use super::{
    Closing, Outbox, Seat,
    bus::{Bus, Subscriber, Subscription},
    notice::{Notice, Topic},
};
use crate::{refusal::Refusal, slots::Slot};

/// A guest of whom nothing is heard for more ticks than this was on a relay that has died.
const SILENT_TICKS: u8 = 4;

pub struct Host {
    room: Id,
    bus: Bus,
    inbox: Arc<Inbox>,
    _subscription: Subscription,
    _slot: Slot<()>,
}

struct Inbox {
    connection: u64,
    outbox: Outbox,
    state: Mutex<HostState>,
}

#[derive(Default)]
struct HostState {
    status: HostStatus,
    guests: HashMap<GuestId, KnownGuest>,
}

/// The order of arrivals on the bus says which host is the newest, so no clocks are compared.
#[derive(Default, Clone, Copy)]
enum HostStatus {
    #[default]
    Coming,
    Hosting,
    Replaced,
}

#[derive(Default)]
struct KnownGuest {
    silent_ticks: u8,
    /// The host has been told that they left, and their socket is still to be closed.
    is_dropped: bool,
}

impl Host {
    pub(super) async fn join(room: Id, bus: Bus, outbox: Outbox, slot: Slot<()>) -> Result<Self, Refusal> {
        let inbox = Arc::new(Inbox { connection: rand::random(), outbox, state: Mutex::default() });
        let subscription = bus.subscribe(Topic::Host(room), inbox.clone()).await?;
        // The guests come last, so that one who is quick to reconnect finds this host.
        for topic in [Topic::Host(room), Topic::AllGuests(room)] {
            bus.publish(topic, Notice::HostArrived(inbox.connection)).await;
        }
        bus.flush().await?;
        Ok(Self { room, bus, inbox, _subscription: subscription, _slot: slot })
    }

    /// On each guest's own topic, where it cannot overtake what was sent to them.
    async fn end(&self, guests: Vec<GuestId>) {
        for guest in guests {
            self.bus.publish(Topic::Guest(self.room, guest), Notice::End(guest)).await;
        }
    }
}

impl Seat for Host {
    fn outbox(&self) -> &Outbox {
        &self.inbox.outbox
    }

    async fn hear(&self, message: &[u8]) -> Result<(), Closing> {
        match HostFrame::parse(message).ok_or(Closing::BadFrame)? {
            HostFrame::Data(guest, data) => {
                self.bus.publish(Topic::Guest(self.room, guest), Notice::Data(guest, data)).await
            }
            HostFrame::End(guest) => self.end(vec![guest]).await,
        }
        Ok(())
    }

    async fn tick(&self) {
        self.end(self.inbox.dropped_guests()).await;
    }

    async fn leave(self) {
        let guests = self.inbox.state.lock().guests.keys().copied().collect();
        self.end(guests).await;
    }
}

impl Inbox {
    /// Drops those who have been silent for too long.
    fn dropped_guests(&self) -> Vec<GuestId> {
        let mut dropped = Vec::new();
        self.state.lock().guests.retain(|&id, guest| {
            guest.silent_ticks += 1;
            let is_gone = guest.silent_ticks > SILENT_TICKS;
            if is_gone {
                self.drop_guest(id, guest);
            }
            dropped.extend(guest.is_dropped.then_some(id));
            !is_gone
        });
        dropped
    }

    fn drop_guest(&self, id: GuestId, guest: &mut KnownGuest) {
        if !std::mem::replace(&mut guest.is_dropped, true) {
            self.outbox.push(HostFrame::End(id).to_bytes());
        }
    }
}

impl Subscriber for Inbox {
    fn receive(&self, notice: Notice<'_>) {
        let mut state = self.state.lock();
        match (state.status, notice) {
            (HostStatus::Coming, Notice::HostArrived(connection)) if connection == self.connection => {
                state.status = HostStatus::Hosting
            }
            (HostStatus::Coming | HostStatus::Replaced, _) => {}
            (HostStatus::Hosting, Notice::HostArrived(_)) => {
                state.status = HostStatus::Replaced;
                self.outbox.abort(Closing::Replaced);
            }
            (HostStatus::Hosting, Notice::Present(id)) => state.guests.entry(id).or_default().silent_ticks = 0,
            (HostStatus::Hosting, Notice::Data(id, data)) => {
                let guest = state.guests.entry(id).or_default();
                guest.silent_ticks = 0;
                // Closing the host instead would let one guest end the room for all.
                if !guest.is_dropped && self.outbox.has_room_for(HostFrame::HEADER_BYTES + data.len()) {
                    self.outbox.push(HostFrame::Data(id, data).to_bytes());
                } else {
                    self.drop_guest(id, guest);
                }
            }
            (HostStatus::Hosting, Notice::End(id)) => {
                if let Some(mut guest) = state.guests.remove(&id) {
                    self.drop_guest(id, &mut guest);
                }
            }
        }
    }
}
