//! Shares and their results over HTTP, with the limits on each transfer.

use std::sync::Arc;

use axum::{
    Extension,
    body::{Body, HttpBody},
    extract::{RawQuery, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use jogak_relay_protocol::wire::{MAX_RESULT_BYTES, MAX_SHARE_BYTES, list_entry};
use tokio::time::{Instant, timeout_at};

use super::{
    SharedState,
    access::{Anyone, Owner},
};
use crate::{client::Client, refusal::Refusal, shares::Record, state::RelayState, store::disk_cost};

pub(super) async fn put(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    Owner(id): Owner,
    body: Body,
) -> Result<StatusCode, Refusal> {
    let _transfer = client.transfer(&state)?;
    let body = upload(&state, &client, body, MAX_SHARE_BYTES)?;
    // A handler is dropped when its client goes, and this must go on to remove what it has stored by then.
    let put = state.tasks.clone().spawn(async move { state.shares.put(id, body).await });
    put.await.map_err(|_| Refusal::Unavailable)??;
    Ok(StatusCode::CREATED)
}

pub(super) async fn get(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    Anyone(id): Anyone,
) -> Result<Response, Refusal> {
    let (length, pieces) = state.shares.pieces(id).await?;
    Ok(([(header::CONTENT_LENGTH, length)], download(state, &client, pieces, |piece| piece)?).into_response())
}

pub(super) async fn delete(State(state): SharedState, Owner(id): Owner) -> Result<StatusCode, Refusal> {
    state.shares.delete(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn add_result(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    Anyone(id): Anyone,
    body: Body,
) -> Result<StatusCode, Refusal> {
    let _transfer = client.transfer(&state)?;
    let result: Vec<u8> = upload(&state, &client, body, MAX_RESULT_BYTES)?.map_ok(Vec::from).try_concat().await?;
    state.shares.add_result(id, result.into()).await?;
    Ok(StatusCode::CREATED)
}

pub(super) async fn results(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    Owner(id): Owner,
    RawQuery(query): RawQuery,
) -> Result<Response, Refusal> {
    let from = query.map_or(Some(0), |query| query.strip_prefix("from=")?.parse().ok()).ok_or(Refusal::NoSuchRoute)?;
    let results = state.shares.results(id, from).await?;
    download(state, &client, results, |result| list_entry(&result).into())
}

/// The body, which ends in an error once it is too large or too slow.
fn upload(
    state: &RelayState,
    client: &Client,
    body: Body,
    max_bytes: usize,
) -> Result<impl Stream<Item = Result<Bytes, Refusal>> + use<>, Refusal> {
    let declared = body.size_hint().exact().unwrap_or(max_bytes as u64);
    if declared > max_bytes as u64 {
        return Err(Refusal::TooLarge(max_bytes));
    }
    state.upload_rates.spend(client.address, disk_cost(declared) as usize).map_err(Refusal::UploadRate)?;
    let (silence, transfer_time) = (state.config.limits.silence, state.config.limits.transfer_time);
    let deadline = Instant::now() + transfer_time;
    Ok(stream::try_unfold((body.into_data_stream(), max_bytes), move |(mut body, room)| async move {
        let next = timeout_at(deadline.min(Instant::now() + silence), body.try_next()).await;
        let Some(chunk) = next.map_err(|_| Refusal::TooSlow(transfer_time))?.map_err(|_| Refusal::CutOff)? else {
            return Ok(None);
        };
        let room = room.checked_sub(chunk.len()).ok_or(Refusal::TooLarge(max_bytes))?;
        Ok(Some((chunk, (body, room))))
    }))
}

/// Reads one record at a time, as the client takes them. An error on the way cuts the connection.
fn download(
    state: Arc<RelayState>,
    client: &Client,
    records: Vec<Record>,
    encode: fn(Bytes) -> Bytes,
) -> Result<Response, Refusal> {
    let held = Arc::new((client.transfer(&state)?, client.clone()));
    let (started, transfer_time) = (Instant::now(), state.config.limits.transfer_time);
    let body = stream::iter(records).then(move |record| {
        let (state, held) = (state.clone(), held.clone());
        async move {
            let _held = held;
            if started.elapsed() > transfer_time {
                return Err(Refusal::TooSlow(transfer_time));
            }
            state.shares.read(&record).await.map(encode)
        }
    });
    // Anyone can upload anything, so a browser must never show it as a page of this origin.
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream"),
        (header::CONTENT_DISPOSITION, "attachment"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
    ];
    Ok((headers, Body::from_stream(body)).into_response())
}
