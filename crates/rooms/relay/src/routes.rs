//! All that the network can reach.

mod access;
mod page;
mod rooms;
mod shares;

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::{Request, State},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::{client::Client, metrics, refusal::Refusal, state::RelayState};

type SharedState = State<Arc<RelayState>>;

pub(crate) fn router(state: Arc<RelayState>) -> Router {
    Router::new()
        .route("/", get(page::file))
        .route("/{file}", get(page::file))
        .route("/health", get(health))
        .route("/metrics", get(report_metrics))
        .route("/shares/{id}", get(shares::get).put(shares::put).delete(shares::delete))
        .route("/shares/{id}/results", get(shares::results).post(shares::add_result))
        .route("/rooms/{id}/host", get(rooms::host))
        .route("/rooms/{id}/guest", get(rooms::guest))
        .fallback(Refusal::NoSuchRoute)
        .method_not_allowed_fallback(Refusal::WrongMethod)
        .layer(middleware::from_fn_with_state(state.clone(), guard))
        .with_state(state)
}

async fn guard(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match client.request(&state, request.headers()) {
        Ok(_) if state.stopping.is_cancelled() => Refusal::ShuttingDown.into_response(),
        Ok(client) => {
            request.extensions_mut().insert(client.clone());
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    state.metrics.count_response(response.status());
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    // A cache would go on serving a share that was taken back.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn health(State(state): SharedState) -> Result<&'static str, Refusal> {
    state.shares.stored_bytes().await?;
    Ok("jogak relay 1\n")
}

async fn report_metrics(State(state): SharedState) -> impl IntoResponse {
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, media_type)], metrics::report(&state).await)
}
