//! One guest's connection. Each has a task of its own, so a slow one holds up only itself.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use jogak_room::{Connection, HostMessage, MAX_MESSAGE_BYTES, RateLimit, Refusal, RoomError};
use jogak_session::hint_deadline;
use tokio::{
    task::spawn_blocking,
    time::{Instant, interval, timeout},
};

use crate::state::ServerState;

const MESSAGES: RateLimit = RateLimit::new(200, 25);
/// Browsers answer a ping even from a tab whose timers are asleep.
const PING_INTERVAL: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(12);

/// Why a connection ends: with a refusal for the guest, or because the guest is gone.
type End = Option<Refusal>;

pub(crate) async fn serve(mut socket: WebSocket, state: &ServerState) {
    let mut connection = Connection::default();
    let Err(end) = converse(&mut socket, state, &mut connection).await;
    state.setup.runner.with_room(|room| room.hang_up(&connection));
    if let Some(refusal) = end
        && tell(&mut socket, &HostMessage::Refused(refusal.into())).await.is_ok()
        && send(&mut socket, Message::Close(None)).await.is_ok()
    {
        // Closing on unread messages resets the connection, and the refusal could be lost with it.
        let _ = timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.recv().await {} }).await;
    }
}

async fn converse(
    socket: &mut WebSocket,
    state: &ServerState,
    connection: &mut Connection,
) -> Result<std::convert::Infallible, End> {
    let (mut pulse, mut pings) = (state.pulse.subscribe(), interval(PING_INTERVAL));
    let (mut limit, mut heard_at) = (MESSAGES, Instant::now());
    while *pulse.borrow() {
        tokio::select! {
            message = socket.recv() => {
                let message = message.ok_or(None)?.map_err(|_| Refusal::TooLarge)?;
                limit.spend(state.uptime_ms())?;
                heard_at = Instant::now();
                listen(state, connection, message).await?;
            }
            _ = pulse.changed() => {}
            _ = pings.tick() => {
                if heard_at.elapsed() > PATIENCE {
                    return Err(None);
                }
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
        for news in state.setup.runner.with_room(|room| room.news(connection)) {
            match news {
                HostMessage::Refused(RoomError::Room(refusal)) if refusal.is_final() => return Err(Some(refusal)),
                news => tell(socket, &news).await?,
            }
        }
    }
    Err(Some(Refusal::Closed))
}

async fn listen(state: &ServerState, connection: &mut Connection, message: Message) -> Result<(), End> {
    let said = match message {
        Message::Text(text) if text.len() > MAX_MESSAGE_BYTES => return Err(Some(Refusal::TooLarge)),
        Message::Text(text) => serde_json::from_str(&text).map_err(|_| Refusal::NotUnderstood)?,
        Message::Binary(_) => return Err(Some(Refusal::NotUnderstood)),
        Message::Close(_) => return Err(None),
        Message::Ping(_) | Message::Pong(_) => return Ok(()),
    };
    if let Some(job) = state.setup.runner.with_room(|room| room.hear(connection, said)) {
        let job = spawn_blocking(|| job.work_out(&hint_deadline())).await.map_err(|_| None)?;
        state.setup.runner.with_room(|room| room.grant(connection, job));
    }
    Ok(())
}

async fn tell(socket: &mut WebSocket, news: &HostMessage) -> Result<(), End> {
    send(socket, serde_json::to_string(news).map_err(|_| None)?.into()).await
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    timeout(PATIENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
}
