use std::time::Duration;

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};

/// Why a request fails. Its sentence is the body of the response.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing at this address.")]
    NoSuchRoute,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("This address takes only WebSockets.")]
    NotASocket,
    #[error("Only whoever made the link may do this.")]
    NotOwner,
    #[error("This share does not exist, was taken back or has expired.")]
    NoSuchShare,
    #[error("This share exists already.")]
    ShareExists,
    #[error("This result has been sent already.")]
    Replay,
    #[error("The upload was cut off.")]
    CutOff,
    #[error("The transfer made no progress, or took longer than the limit of {} seconds.", .0.as_secs())]
    TooSlow(Duration),
    #[error("The upload is over the limit of {0} bytes.")]
    TooLarge(usize),
    #[error("This share has reached the limit of {0} results.")]
    TooManyResults(usize),
    #[error("The relay has reached its disk limit.")]
    DiskFull,
    #[error("Your address is over the limit on the rate of requests.")]
    RequestRate(Duration),
    #[error("Your address is over the limit on the rate of uploaded bytes.")]
    UploadRate(Duration),
    #[error("The relay has reached its limit of {0} connections.")]
    Connections(usize),
    #[error("Your address has reached the limit of {0} connections.")]
    AddressConnections(usize),
    #[error("The relay has reached its limit of {0} transfers at a time.")]
    Transfers(usize),
    #[error("Your address has reached the limit of {0} transfers at a time.")]
    AddressTransfers(usize),
    #[error("This room has reached the limit of {0} guests.")]
    RoomFull(usize),
    #[error("The relay cannot reach its storage or NATS.")]
    Unavailable,
    #[error("The relay is shutting down.")]
    ShuttingDown,
}

impl Refusal {
    fn status(self) -> StatusCode {
        match self {
            Self::NotASocket | Self::CutOff => StatusCode::BAD_REQUEST,
            Self::NotOwner => StatusCode::FORBIDDEN,
            Self::NoSuchRoute | Self::NoSuchShare => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow(_) => StatusCode::REQUEST_TIMEOUT,
            Self::ShareExists | Self::Replay => StatusCode::CONFLICT,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::RequestRate(_) | Self::UploadRate(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::TooManyResults(_) | Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::Connections(_)
            | Self::AddressConnections(_)
            | Self::Transfers(_)
            | Self::AddressTransfers(_)
            | Self::RoomFull(_)
            | Self::Unavailable
            | Self::ShuttingDown => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = match self {
            Self::RequestRate(wait) | Self::UploadRate(wait) => Some([(header::RETRY_AFTER, wait.as_secs() + 1)]),
            _ => None,
        };
        (self.status(), retry, format!("{self}\n")).into_response()
    }
}
