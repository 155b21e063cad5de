//! A route asks for one of these, and so says who may use it.

use axum::{
    extract::{FromRequestParts, Path},
    http::{header, request::Parts},
};
use jogak_relay_protocol::{Id, Token};

use crate::refusal::Refusal;

/// Whoever knows the id in the path.
pub(super) struct Anyone(pub Id);

/// Whoever shows the token that the id in the path was made from.
pub(super) struct Owner(pub Id);

impl<S: Send + Sync> FromRequestParts<S> for Anyone {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = Path::<String>::from_request_parts(request, state).await;
        path.ok().and_then(|Path(id)| id.parse().ok()).map(Self).ok_or(Refusal::NoSuchRoute)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Owner {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let Anyone(id) = Anyone::from_request_parts(request, state).await?;
        token(request).filter(|token| token.id() == id).map(|_| Self(id)).ok_or(Refusal::NotOwner)
    }
}

fn token(request: &Parts) -> Option<Token> {
    request.headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")?.parse().ok()
}
