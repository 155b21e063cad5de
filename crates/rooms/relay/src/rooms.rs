//! Routes frames between hosts and guests, wherever each is connected. A room is only its seats, and has no state.

mod bus;
mod closing;
mod guest;
mod host;
mod notice;
mod outbox;

use std::sync::Arc;

use bus::Bus;
pub use closing::Closing;
pub use guest::Guest;
pub use host::Host;
use jogak_relay_protocol::Id;
pub use outbox::Outbox;
use outbox::QueueLimits;
use tokio_util::sync::CancellationToken;

use crate::{Limits, nats::Nats, refusal::Refusal, slots::Slots};

pub struct Rooms {
    bus: Bus,
    queues: Arc<QueueLimits>,
    hosts: Slots<()>,
    guests: Slots<Id>,
}

/// One connection's place in a room.
pub trait Seat: Send + Sync + 'static {
    /// What is to be written to the connection.
    fn outbox(&self) -> &Outbox;
    /// Passes on a message from the connection.
    fn hear(&self, message: &[u8]) -> impl Future<Output = Result<(), Closing>> + Send;
    /// Must be called at each ping.
    fn tick(&self) -> impl Future<Output = ()> + Send;
    /// Tells the others. Dropping a seat without it is like the death of its relay.
    fn leave(self) -> impl Future<Output = ()> + Send;
}

impl Rooms {
    pub fn in_process(limits: &Limits) -> Self {
        Self::new(Bus::InProcess(Arc::default()), limits)
    }

    pub(crate) fn on_nats(nats: Nats, limits: &Limits) -> Self {
        Self::new(Bus::Nats(nats), limits)
    }

    fn new(bus: Bus, limits: &Limits) -> Self {
        let queues = Arc::new(QueueLimits::new(limits));
        Self { bus, queues, hosts: Slots::new(usize::MAX), guests: Slots::new(limits.guests_per_room) }
    }

    /// Closes the room's guests, and any host that it had.
    pub async fn host(&self, room: Id) -> Result<Host, Refusal> {
        let slot = self.hosts.take(()).map_err(Refusal::Connections)?;
        Host::join(room, self.bus.clone(), Outbox::new(self.queues.clone()), slot).await
    }

    pub async fn guest(&self, room: Id) -> Result<Guest, Refusal> {
        let slot = self.guests.take(room).map_err(Refusal::RoomFull)?;
        Guest::join(room, self.bus.clone(), Outbox::new(self.queues.clone()), slot).await
    }

    pub fn queued_bytes(&self) -> usize {
        self.queues.queued_bytes()
    }

    pub(crate) fn host_count(&self) -> usize {
        self.hosts.count()
    }

    pub(crate) fn guest_count(&self) -> usize {
        self.guests.count()
    }

    /// It is cancelled when the relay loses touch with the others.
    pub(crate) fn bus_lost(&self) -> CancellationToken {
        self.bus.lost()
    }

    /// Waits for what was said to other relays to be on its way.
    pub(crate) async fn flush(&self) {
        let _ = self.bus.flush().await;
    }
}
