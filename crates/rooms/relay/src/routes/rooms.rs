//! A seat is taken before the socket opens, so nothing that is sent to it afterwards is missed.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    response::Response,
};
use jogak_relay_protocol::wire::{HostFrame, MAX_FRAME_BYTES};

use super::{
    SharedState,
    access::{Anyone, Owner},
};
use crate::{Rate, client::Client, refusal::Refusal, rooms::Seat, socket, state::RelayState};

const READ_BUFFER_BYTES: usize = 2048;
const LARGEST_READ: usize = MAX_FRAME_BYTES + HostFrame::HEADER_BYTES;

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub(super) async fn host(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    Owner(room): Owner,
    upgrade: Upgrade,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|_| Refusal::NotASocket)?;
    let (seat, rate) = (state.rooms.host(room).await?, state.config.limits.host_bytes);
    Ok(open(upgrade, seat, rate, client, state))
}

pub(super) async fn guest(
    State(state): SharedState,
    Extension(client): Extension<Client>,
    Anyone(room): Anyone,
    upgrade: Upgrade,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|_| Refusal::NotASocket)?;
    let (seat, rate) = (state.rooms.guest(room).await?, state.config.limits.guest_bytes);
    Ok(open(upgrade, seat, rate, client, state))
}

fn open(upgrade: WebSocketUpgrade, seat: impl Seat, rate: Rate, client: Client, state: Arc<RelayState>) -> Response {
    let task = state.tasks.token();
    upgrade
        .max_message_size(LARGEST_READ)
        .max_frame_size(LARGEST_READ)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        // Pongs pile up there for a client that pings and does not read.
        .max_write_buffer_size(2 * LARGEST_READ)
        .on_upgrade(async move |opened| {
            socket::serve(opened, seat, rate, &state).await;
            drop((client, task));
        })
}
