//! All that the network can reach.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header, uri::Authority},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use jogak_puzzle::PictureId;
use jogak_room::{MAX_MESSAGE_BYTES, Refusal, RoomError};

use crate::{Addresses, socket, state::ServerState};

/// A message up to this size is read, so that its sender can be told that it is too large.
const LARGEST_READ: usize = 8 * MAX_MESSAGE_BYTES;

pub(crate) fn router(state: Arc<ServerState>) -> Router {
    Router::new()
        .route("/", get(|state| file(state, Path("index.html".into()))))
        .route("/tv", get(|state| file(state, Path("index.html".into()))))
        .route("/{name}", get(file))
        .route("/code", post(trade_code).layer(DefaultBodyLimit::max(64)))
        .route(
            "/room/{token}",
            get(
                |State(state): State<Arc<ServerState>>, Path(token): Path<String>| async move { admit(&state, &token) },
            ),
        )
        .route("/room/{token}/invite", get(invite))
        .route("/room/{token}/socket", get(open_socket))
        .route("/room/{token}/picture/{alias}", get(picture))
        .layer(middleware::from_fn(guard))
        .with_state(state)
}

async fn guard(request: Request, next: Next) -> Response {
    let Some(host) = own_host(request.headers()) else {
        return (StatusCode::FORBIDDEN, "Open the address that the host's screen shows.").into_response();
    };
    // Older Safari does not count a socket as 'self'.
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; connect-src 'self' ws://{host}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.extend(HeaderValue::try_from(policy).map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// `None` for a request from another site's page, or under a name that a stranger's DNS could have
/// pointed here.
fn own_host(headers: &HeaderMap) -> Option<Authority> {
    let text = |name: HeaderName| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host: Authority = text(header::HOST)?.parse().ok()?;
    let name = host.host().trim_matches(['[', ']']);
    let is_local = name.parse::<IpAddr>().is_ok() || name == "localhost" || name.ends_with(".local");
    let is_own_page = text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host.as_str()));
    (is_local && is_own_page).then_some(host)
}

fn admit(state: &ServerState, token: &str) -> Result<(), StatusCode> {
    if state.setup.secrets.admits(token) { Ok(()) } else { Err(StatusCode::NOT_FOUND) }
}

async fn file(State(state): State<Arc<ServerState>>, Path(name): Path<String>) -> Result<Response, StatusCode> {
    let &(_, kind, gzipped) = state.setup.page.iter().find(|file| file.0 == name).ok_or(StatusCode::NOT_FOUND)?;
    let headers =
        [(header::CONTENT_TYPE, kind), (header::CONTENT_ENCODING, "gzip"), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, gzipped).into_response())
}

async fn trade_code(State(state): State<Arc<ServerState>>, code: String) -> Response {
    let (mut wrong_codes, now_ms) = (state.wrong_codes.lock(), state.uptime_ms());
    let refuse =
        |status: StatusCode, refusal: Refusal| (status, serde_json::json!(RoomError::from(refusal)).to_string());
    // Even the right code waits, or the limit would only hide the misses.
    match (wrong_codes.check(now_ms), state.setup.secrets.token_for(&code)) {
        (Ok(()), Some(token)) => (StatusCode::OK, token.to_owned()),
        _ => match wrong_codes.spend(now_ms) {
            Ok(()) => refuse(StatusCode::FORBIDDEN, Refusal::WrongCode),
            Err(refusal) => refuse(StatusCode::TOO_MANY_REQUESTS, refusal),
        },
    }
    .into_response()
}

/// For a screen that shows the stage. Whoever has the token could let others in anyway.
async fn invite(State(state): State<Arc<ServerState>>, Path(token): Path<String>) -> Result<String, StatusCode> {
    admit(&state, &token)?;
    let invite = state.shown.lock().clone().and_then(|address| state.setup.secrets.invite(address, Vec::new()));
    invite.map(|invite| serde_json::json!(invite).to_string()).map_err(|_| StatusCode::SERVICE_UNAVAILABLE)
}

async fn open_socket(
    State(state): State<Arc<ServerState>>,
    Path(token): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    admit(&state, &token)?;
    let permit = state.sockets.clone().try_acquire_owned().map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
    state.change_addresses(Addresses::note_guest);
    let upgrade = upgrade.max_message_size(LARGEST_READ).max_frame_size(LARGEST_READ).read_buffer_size(4096);
    Ok(upgrade.on_upgrade(async move |opened| {
        socket::serve(opened, &state).await;
        drop(permit);
    }))
}

async fn picture(
    State(state): State<Arc<ServerState>>,
    Path((token, alias)): Path<(String, String)>,
) -> Result<Response, StatusCode> {
    admit(&state, &token)?;
    let picture =
        state.setup.runner.with_room(|room| room.picture(&PictureId(alias)).cloned()).ok_or(StatusCode::NOT_FOUND)?;
    let jpeg = tokio::task::spawn_blocking(move || (state.setup.pictures)(&picture)).await.ok().flatten();
    // The board takes it from the cache, where the lobby put it.
    let headers = [(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, "private, max-age=3600")];
    Ok((headers, jpeg.ok_or(StatusCode::NOT_FOUND)?).into_response())
}
