//! The one connection to NATS, which the rooms and the store share.

use std::{fmt::Display, sync::Arc, time::Duration};

use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use tokio_util::sync::CancellationToken;

use crate::{StartError, log, refusal::Refusal};

/// Senders wait once this many messages are on their way out.
const UNSENT_MESSAGES: usize = 256;
/// The client would take minutes to notice a server that has gone silent.
const PING_INTERVAL: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(crate) struct Nats {
    client: Client,
    lost: Arc<Mutex<CancellationToken>>,
}

impl Nats {
    /// Once it has connected, it reconnects by itself for ever.
    pub async fn connect(url: &str) -> Result<Self, StartError> {
        // The URL may hold a password, so no error repeats it.
        let unreachable = |error: &dyn Display| StartError::NatsUnreachable(error.to_string());
        let server: ServerAddr = url.parse().map_err(|error| unreachable(&error))?;
        let options = match credentials(&server) {
            [Some(user), Some(password)] => ConnectOptions::with_user_and_password(user, password),
            [Some(token), None] => ConnectOptions::with_token(token),
            [None, _] => ConnectOptions::new(),
        };
        let lost = Arc::<Mutex<CancellationToken>>::default();
        let watched = lost.clone();
        let options = options.name("jogak relay").client_capacity(UNSENT_MESSAGES).ping_interval(PING_INTERVAL);
        let options = options.event_callback(move |event| {
            note(&event, &mut watched.lock());
            std::future::ready(())
        });
        Ok(Self { client: options.connect(server).await.map_err(|error| unreachable(&error))?, lost })
    }

    /// While NATS is away the client would hold requests back until they time out, so they are refused at once.
    pub fn client(&self) -> Result<&Client, Refusal> {
        if self.lost.lock().is_cancelled() { Err(Refusal::Unavailable) } else { Ok(&self.client) }
    }

    /// It is cancelled when the present connection is lost, and messages may have been with it.
    pub fn lost(&self) -> CancellationToken {
        self.lost.lock().clone()
    }
}

fn credentials(server: &ServerAddr) -> [Option<String>; 2] {
    [server.username(), server.password()].map(|part| Some(percent_decode_str(part?).decode_utf8_lossy().into_owned()))
}

fn note(event: &Event, lost: &mut CancellationToken) {
    match event {
        Event::Disconnected if !lost.is_cancelled() => {
            log("lost NATS");
            lost.cancel();
        }
        Event::Connected if lost.is_cancelled() => {
            log("NATS is back");
            *lost = CancellationToken::new();
        }
        // Its words may hold a subject, and so an id.
        Event::ServerError(_) => log("NATS reported an error; see its own log"),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_password_may_hold_any_sign() {
        let server = "nats://relay:a%40b%2Fc@127.0.0.1".parse().unwrap();
        assert_eq!(super::credentials(&server), [Some("relay".into()), Some("a@b/c".into())]);
    }
}
