use std::sync::Arc;

use jogak_relay_protocol::{
    Id,
    wire::{GuestId, MAX_FRAME_BYTES},
};

use super::{
    Closing, Outbox, Seat,
    bus::{Bus, Subscriber, Subscription},
    notice::{Notice, Topic},
};
use crate::{refusal::Refusal, slots::Slot};

pub struct Guest {
    room: Id,
    id: GuestId,
    bus: Bus,
    inbox: Arc<Inbox>,
    _subscriptions: [Subscription; 2],
    _slot: Slot<Id>,
}

struct Inbox(Outbox);

impl Guest {
    pub(super) async fn join(room: Id, bus: Bus, outbox: Outbox, slot: Slot<Id>) -> Result<Self, Refusal> {
        let (id, inbox) = (GuestId(rand::random()), Arc::new(Inbox(outbox)));
        let subscriptions = [
            bus.subscribe(Topic::Guest(room, id), inbox.clone()).await?,
            bus.subscribe(Topic::AllGuests(room), inbox.clone()).await?,
        ];
        bus.publish(Topic::Host(room), Notice::Present(id)).await;
        bus.flush().await?;
        Ok(Self { room, id, bus, inbox, _subscriptions: subscriptions, _slot: slot })
    }

    async fn tell_host(&self, notice: Notice<'_>) {
        self.bus.publish(Topic::Host(self.room), notice).await;
    }
}

impl Seat for Guest {
    fn outbox(&self) -> &Outbox {
        &self.inbox.0
    }

    async fn hear(&self, message: &[u8]) -> Result<(), Closing> {
        if message.len() > MAX_FRAME_BYTES {
            return Err(Closing::BadFrame);
        }
        self.tell_host(Notice::Data(self.id, message)).await;
        Ok(())
    }

    async fn tick(&self) {
        self.tell_host(Notice::Present(self.id)).await;
    }

    async fn leave(self) {
        self.tell_host(Notice::End(self.id)).await;
    }
}

impl Subscriber for Inbox {
    fn receive(&self, notice: Notice<'_>) {
        let Self(outbox) = self;
        match notice {
            Notice::Data(_, data) if outbox.has_room_for(data.len()) => outbox.push(data.to_vec()),
            Notice::Data(..) => outbox.abort(Closing::QueueFull),
            Notice::End(_) => outbox.finish(Closing::Ended),
            Notice::HostArrived(_) => outbox.abort(Closing::HostArrived),
            Notice::Present(_) => {}
        }
    }
}
