use axum::extract::ws::{CloseFrame, close_code};

/// From the range that is left to applications.
const REPLACED: u16 = 4000;

/// Why a socket ends. Its sentence goes in the close frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Closing {
    #[error("The connection was closed.")]
    Left,
    #[error("The host has ended this connection, or has left.")]
    Ended,
    #[error("The host has connected anew.")]
    HostArrived,
    #[error("A newer connection of the host has the room.")]
    Replaced,
    #[error("The message is not a binary frame within the limit on size.")]
    BadFrame,
    #[error("The limit on what may wait for this connection was passed.")]
    QueueFull,
    #[error("The connection was silent for longer than the limit.")]
    Silent,
    #[error("The relay has lost NATS.")]
    BusLost,
    #[error("The relay is shutting down.")]
    ShuttingDown,
}

impl From<Closing> for CloseFrame {
    fn from(closing: Closing) -> Self {
        let code = match closing {
            Closing::Left | Closing::Ended | Closing::HostArrived => close_code::NORMAL,
            Closing::Replaced => REPLACED,
            Closing::BadFrame | Closing::QueueFull | Closing::Silent => close_code::POLICY,
            Closing::BusLost | Closing::ShuttingDown => close_code::AWAY,
        };
        Self { code, reason: closing.to_string().into() }
    }
}
