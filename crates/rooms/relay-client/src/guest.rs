//! One distant guest, as the host sees them.

use std::{collections::HashSet, sync::Arc};

use jogak_conversation::{End, Wire};
use jogak_puzzle::PictureId;
use jogak_relay_protocol::{
    Channel, Hello, Packet, Side,
    wire::{GuestId, HostFrame},
};
use jogak_room::{MAX_MESSAGE_BYTES, MAX_ROUNDS};
use tokio::{sync::mpsc, task::spawn_blocking};

use crate::HostingSetup;

struct DistantGuest {
    setup: Arc<HostingSetup>,
    id: GuestId,
    channel: Channel,
    inbox: mpsc::Receiver<Vec<u8>>,
    out: mpsc::Sender<Vec<u8>>,
    /// The aliases of the pictures that their page holds.
    has: HashSet<PictureId>,
}

pub(crate) async fn serve(
    setup: Arc<HostingSetup>,
    id: GuestId,
    theirs: Hello,
    inbox: mpsc::Receiver<Vec<u8>>,
    out: mpsc::Sender<Vec<u8>>,
) {
    let ours: Hello = rand::random();
    let channel = Channel::new(&setup.link.link, Side::Host, theirs, ours, MAX_MESSAGE_BYTES + 1);
    let mut guest = DistantGuest { setup: setup.clone(), id, channel, inbox, out, has: HashSet::new() };
    if guest.put(HostFrame::Data(id, &ours)).await.is_ok() {
        jogak_conversation::serve(&mut guest, &setup.runner, &setup.news_signal).await;
        let _ = guest.put(HostFrame::End(id)).await;
    }
}

impl Wire for DistantGuest {
    async fn receive(&mut self) -> Result<Option<Vec<u8>>, End> {
        let frame = self.inbox.recv().await.ok_or(None)?;
        let Some(message) = self.channel.open(&frame).map_err(|_| None)? else { return Ok(None) };
        match Packet::parse(&message).map_err(|_| None)? {
            Packet::Room(json) => return Ok(Some(json.into())),
            Packet::Has(aliases) => {
                self.has = aliases.split(' ').take(MAX_ROUNDS).map(|alias| PictureId(alias.into())).collect()
            }
            Packet::Alive => {}
            Packet::Picture { .. } => return Err(None),
        }
        Ok(None)
    }

    /// A guest may have a picture once they are told its alias, as on the local network. An alias is random, so
    /// it is in a message only where it is meant.
    async fn send(&mut self, json: String) -> Result<(), End> {
        let is_due = |alias: &PictureId| !self.has.contains(alias) && json.contains(&alias.0);
        let due = self.setup.runner.with_room(|room| {
            Vec::from_iter(
                room.pictures()
                    .filter(|(alias, _)| is_due(alias))
                    .map(|(alias, picture)| (alias.clone(), picture.clone())),
            )
        });
        for (alias, picture) in due {
            let setup = self.setup.clone();
            if let Ok(Some(jpeg)) = spawn_blocking(move || (setup.pictures)(&picture)).await {
                self.seal_and_put(Packet::Picture { alias: &alias.0, jpeg: &jpeg }).await?;
                self.has.insert(alias);
            }
        }
        self.seal_and_put(Packet::Room(json.as_bytes())).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        self.seal_and_put(Packet::Alive).await
    }
}

impl DistantGuest {
    async fn seal_and_put(&mut self, packet: Packet<'_>) -> Result<(), End> {
        for frame in self.channel.seal(&packet.to_bytes()) {
            self.put(HostFrame::Data(self.id, &frame)).await?;
        }
        Ok(())
    }

    async fn put(&self, frame: HostFrame<'_>) -> Result<(), End> {
        self.out.send(frame.to_bytes()).await.map_err(|_| None)
    }
}
