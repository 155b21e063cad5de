//! A guest's WebSocket.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use jogak_conversation::{End, PATIENCE, Wire};
use jogak_room::Refusal;
use tokio::time::timeout;

use crate::state::ServerState;

struct Socket(WebSocket);

pub(crate) async fn serve(socket: WebSocket, state: &ServerState) {
    let mut socket = Socket(socket);
    if jogak_conversation::serve(&mut socket, &state.setup.runner, &state.setup.news_signal).await
        && socket.put(Message::Close(None)).await.is_ok()
    {
        // Closing on unread messages resets the connection, and the refusal could be lost with it.
        let _ = timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.0.recv().await {} }).await;
    }
}

impl Wire for Socket {
    async fn receive(&mut self) -> Result<Option<Vec<u8>>, End> {
        match self.0.recv().await.ok_or(None)?.map_err(|_| Refusal::TooLarge)? {
            Message::Text(text) => Ok(Some(text.as_bytes().into())),
            Message::Binary(_) => Err(Some(Refusal::NotUnderstood)),
            Message::Close(_) => Err(None),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
        }
    }

    async fn send(&mut self, json: String) -> Result<(), End> {
        self.put(json.into()).await
    }

    async fn ping(&mut self) -> Result<(), End> {
        self.put(Message::Ping(Default::default())).await
    }
}

impl Socket {
    async fn put(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.0.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}
