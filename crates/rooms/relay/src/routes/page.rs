//! The player's page.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

use super::SharedState;
use crate::refusal::Refusal;

pub(super) async fn file(State(state): SharedState, uri: Uri, request: HeaderMap) -> Result<Response, Refusal> {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let &(_, media_type, gzipped) = state.config.page.iter().find(|file| file.0 == name).ok_or(Refusal::NoSuchRoute)?;
    let tag = entity_tag(gzipped);
    let is_cached = text(&request, header::IF_NONE_MATCH).contains(&tag);
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy(text(&request, header::HOST))),
        (header::CACHE_CONTROL, "no-cache".into()),
        (header::ETAG, tag),
    ];
    Ok(if is_cached {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, [(header::CONTENT_TYPE, media_type), (header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
    })
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// A gzip file ends with the checksum and the length of what it holds.
fn entity_tag(gzipped: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    (gzipped.len(), gzipped.last_chunk::<8>()).hash(&mut hasher);
    format!("\"{:x}\"", hasher.finish())
}

fn policy(host: &str) -> String {
    let is_plain = !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c));
    // Older Safari does not count a socket as 'self'.
    let sockets = if is_plain { format!(" ws://{host} wss://{host}") } else { String::new() };
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; \
         connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}
