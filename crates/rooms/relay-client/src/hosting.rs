//! The host's one connection to the relay, which all distant guests share. It is made again whenever it is lost.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use futures_util::{SinkExt, Stream, StreamExt};
use jogak_api::Fault;
use jogak_conversation::{MAX_CONVERSATIONS, NewsSignal, PATIENCE};
use jogak_puzzle::PictureId;
use jogak_relay_protocol::wire::{GuestId, HostFrame, MAX_FRAME_BYTES};
use jogak_room::Runner;
use tokio::{
    sync::{mpsc, oneshot},
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig};

use crate::{OwnedLink, guest};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LAST_RETRY: Duration = Duration::from_secs(4);
/// The relay pings every few seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// Above the burst that a room allows a guest.
const WAITING_FRAMES: usize = 256;
/// For the last frames, which say that the room has closed.
const TIME_TO_FLUSH: Duration = Duration::from_millis(200);

/// Gives a picture's JPEG, made light for the way.
type Pictures = Box<dyn Fn(&PictureId) -> Option<Arc<[u8]>> + Send + Sync>;

pub struct HostingSetup {
    pub link: OwnedLink,
    pub runner: Arc<Runner>,
    pub news_signal: NewsSignal,
    pub pictures: Pictures,
    /// Called when the relay is reached or lost.
    pub on_change: Box<dyn Fn() + Send + Sync>,
}

/// Carries a room through a relay, on a thread of its own, until it is dropped.
pub struct Hosting {
    shared: Arc<Shared>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

struct Shared {
    setup: Arc<HostingSetup>,
    is_connected: AtomicBool,
}

impl Hosting {
    pub fn start(setup: HostingSetup) -> Result<Self, Fault> {
        crate::set_up_tls();
        let shared = Arc::new(Shared { setup: Arc::new(setup), is_connected: AtomicBool::new(false) });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Fault::internal)?;
        let ((stop, stopped), carried) = (oneshot::channel(), shared.clone());
        let run = move || {
            runtime.block_on(async {
                tokio::spawn(stay_connected(carried));
                let _ = stopped.await;
                sleep(TIME_TO_FLUSH).await;
            });
            // A name that is still being looked up must not hold up the app.
            runtime.shutdown_background();
        };
        let thread = thread::Builder::new().name("relay".into()).spawn(run).map_err(Fault::internal)?;
        Ok(Self { shared, running: Some((stop, thread)) })
    }

    pub fn url(&self) -> String {
        self.shared.setup.link.url()
    }

    pub fn is_connected(&self) -> bool {
        self.shared.is_connected.load(SeqCst)
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn stay_connected(shared: Arc<Shared>) {
    let mut delay = FIRST_RETRY;
    loop {
        carry(&shared).await;
        if shared.is_connected.swap(false, SeqCst) {
            (shared.setup.on_change)();
            delay = FIRST_RETRY;
        }
        sleep(delay).await;
        delay = LAST_RETRY.min(2 * delay);
    }
}

/// One connection, from its start to its end.
async fn carry(Shared { setup, is_connected }: &Shared) -> Option<()> {
    let address = format!("{}rooms/{}/host", setup.link.relay, setup.link.link.id).replacen("http", "ws", 1);
    let mut request = address.into_client_request().ok()?;
    request.headers_mut().insert("Authorization", setup.link.authorization().parse().ok()?);
    let config = WebSocketConfig::default().max_message_size(Some(MAX_FRAME_BYTES + HostFrame::HEADER_BYTES));
    let connecting = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
    let (mut sink, stream) = timeout(PATIENCE, connecting).await.ok()?.ok()?.0.split();
    is_connected.store(true, SeqCst);
    (setup.on_change)();

    // The queue is short and fair, so that one guest's picture does not keep the others' news waiting.
    let (out, mut queue) = mpsc::channel::<Vec<u8>>(1);
    let write = async {
        loop {
            timeout(LONGEST_SILENCE, sink.send(Message::binary(queue.recv().await?))).await.ok()?.ok()?;
        }
    };
    tokio::select! {
        end = write => end,
        end = hand_out(stream, setup, out) => end,
    }
}

/// Passes each frame to its guest's conversation, which ends when its sender is dropped.
async fn hand_out(
    mut stream: impl Stream<Item = tungstenite::Result<Message>> + Unpin,
    setup: &Arc<HostingSetup>,
    out: mpsc::Sender<Vec<u8>>,
) -> Option<()> {
    let mut guests = HashMap::<GuestId, mpsc::Sender<Vec<u8>>>::new();
    loop {
        let Message::Binary(bytes) = timeout(LONGEST_SILENCE, stream.next()).await.ok()??.ok()? else { continue };
        match HostFrame::parse(&bytes)? {
            HostFrame::End(id) => _ = guests.remove(&id),
            HostFrame::Data(id, frame) => match guests.get(&id) {
                Some(inbox) if inbox.try_send(frame.into()).is_ok() => {}
                Some(_) => _ = guests.remove(&id),
                None => {
                    guests.retain(|_, inbox| !inbox.is_closed());
                    let Some(hello) = frame.try_into().ok().filter(|_| guests.len() < MAX_CONVERSATIONS) else {
                        let _ = out.try_send(HostFrame::End(id).to_bytes());
                        continue;
                    };
                    let (sender, inbox) = mpsc::channel(WAITING_FRAMES);
                    guests.insert(id, sender);
                    tokio::spawn(guest::serve(setup.clone(), id, hello, inbox, out.clone()));
                }
            },
        }
    }
}
