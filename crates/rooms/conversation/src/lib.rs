//! One guest's conversation with a room, over the local network or through a relay. Each has a task of its own, so a
//! slow one holds up only itself.

use std::{convert::Infallible, sync::Arc, time::Duration};

use jogak_room::{
    Connection, HostMessage, MAX_GUESTS, MAX_MESSAGE_BYTES, MAX_WATCHERS, RateLimit, Refusal, RoomError, Runner,
};
use jogak_session::hint_deadline;
use tokio::{
    sync::watch,
    task::spawn_blocking,
    time::{Instant, interval, timeout},
};

/// A guest who comes back may hold a dead socket beside the new one.
pub const MAX_CONVERSATIONS: usize = 2 * (MAX_GUESTS + MAX_WATCHERS);
/// For a guest who is silent, or takes nothing.
pub const PATIENCE: Duration = Duration::from_secs(12);
const MESSAGES: RateLimit = RateLimit::new(200, 25);
/// Browsers answer a ping even from a tab whose timers are asleep.
const PING_INTERVAL: Duration = Duration::from_secs(3);

/// Why a conversation ends: with a refusal for the guest, or because the guest is gone.
pub type End = Option<Refusal>;

/// What carries one guest's messages.
pub trait Wire: Send {
    /// A message's JSON, or `None` for a mere sign of life. It may be cancelled without loss.
    fn receive(&mut self) -> impl Future<Output = Result<Option<Vec<u8>>, End>> + Send;
    fn send(&mut self, json: String) -> impl Future<Output = Result<(), End>> + Send;
    /// Asks for a sign of life.
    fn ping(&mut self) -> impl Future<Output = Result<(), End>> + Send;
}

/// Has every conversation of a room look for news.
#[derive(Clone)]
pub struct NewsSignal(Arc<watch::Sender<bool>>);

impl Default for NewsSignal {
    fn default() -> Self {
        Self(Arc::new(watch::Sender::new(true)))
    }
}

impl NewsSignal {
    pub fn raise(&self) {
        self.0.send_modify(|_| ());
    }

    /// Each guest is told that the room has closed.
    pub fn close(&self) {
        self.0.send_replace(false);
    }

    /// Gives the guests of a closed room a moment to be told.
    pub async fn wait_for_goodbyes(&self) {
        if !*self.0.borrow() {
            let _ = timeout(Duration::from_millis(500), self.0.closed()).await;
        }
    }
}

/// Says whether the guest was sent a last refusal, which closing the wire should not cut off.
pub async fn serve(wire: &mut impl Wire, runner: &Runner, news_signal: &NewsSignal) -> bool {
    let (mut connection, mut news_signal) = (Connection::default(), news_signal.0.subscribe());
    let Err(end) = converse(wire, runner, &mut news_signal, &mut connection).await;
    runner.with_room(|room| room.hang_up(&connection));
    let Some(refusal) = end else { return false };
    tell(wire, &HostMessage::Refused(refusal.into())).await.is_ok()
}

async fn converse(
    wire: &mut impl Wire,
    runner: &Runner,
    news_signal: &mut watch::Receiver<bool>,
    connection: &mut Connection,
) -> Result<Infallible, End> {
    let (mut pings, mut limit) = (interval(PING_INTERVAL), MESSAGES);
    let (opened_at, mut heard_at) = (Instant::now(), Instant::now());
    while *news_signal.borrow() {
        tokio::select! {
            // What came while a long message was going out must be read before the guest is called silent.
            biased;
            message = wire.receive() => {
                let message = message?;
                limit.spend(opened_at.elapsed().as_millis() as u64)?;
                heard_at = Instant::now();
                if let Some(json) = message {
                    listen(runner, connection, &json).await?;
                }
            }
            _ = pings.tick() => {
                if heard_at.elapsed() > PATIENCE {
                    return Err(None);
                }
                wire.ping().await?;
            }
            _ = news_signal.changed() => {}
        }
        for news in runner.with_room(|room| room.news(connection)) {
            match news {
                HostMessage::Refused(RoomError::Room(refusal)) if refusal.is_final() => return Err(Some(refusal)),
                news => tell(wire, &news).await?,
            }
        }
    }
    Err(Some(Refusal::Closed))
}

async fn listen(runner: &Runner, connection: &mut Connection, json: &[u8]) -> Result<(), End> {
    if json.len() > MAX_MESSAGE_BYTES {
        return Err(Some(Refusal::TooLarge));
    }
    let said = serde_json::from_slice(json).map_err(|_| Refusal::NotUnderstood)?;
    if let Some(job) = runner.with_room(|room| room.hear(connection, said)) {
        let job = spawn_blocking(|| job.work_out(&hint_deadline())).await.map_err(|_| None)?;
        runner.with_room(|room| room.grant(connection, job));
    }
    Ok(())
}

async fn tell(wire: &mut impl Wire, news: &HostMessage) -> Result<(), End> {
    wire.send(serde_json::to_string(news).map_err(|_| None)?).await
}
