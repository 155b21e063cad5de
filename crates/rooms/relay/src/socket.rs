//! One WebSocket, a host's or a guest's. Reading and writing go on side by side, so neither holds up the other.

use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, WebSocket};
use bytes::Bytes;
use futures_util::{
    SinkExt, StreamExt,
    stream::{SplitSink, SplitStream},
};
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};

use crate::{
    Rate,
    rate::RateLimit,
    rooms::{Closing, Outbox, Seat},
    state::RelayState,
};

/// Added to each message's length, so that the rate also limits small ones.
const MESSAGE_COST: usize = 1024;
/// A ping waits behind all that was written before it. With pings inside a picture, a slow reader keeps answering.
const BYTES_BETWEEN_PINGS: usize = 64 * 1024;
const TIME_FOR_GOODBYE: Duration = Duration::from_secs(1);

type Writer = SplitSink<WebSocket, Message>;
type Reader = SplitStream<WebSocket>;

pub(crate) async fn serve(socket: WebSocket, seat: impl Seat, rate: Rate, state: &RelayState) {
    let (limits, bus_lost) = (&state.config.limits, state.rooms.bus_lost());
    let (mut writer, mut reader) = socket.split();
    let closing = tokio::select! {
        Err(closing) = read(&mut reader, &seat, rate, state) => closing,
        Err(closing) = write(&mut writer, seat.outbox(), limits.ping_interval) => closing,
        never = tick(&seat, limits.ping_interval) => match never {},
        closing = seat.outbox().aborted() => closing,
        () = bus_lost.cancelled() => Closing::BusLost,
        () = state.stopping.cancelled() => Closing::ShuttingDown,
    };
    state.metrics.count_closing(closing);
    bus_lost.run_until_cancelled(seat.leave()).await;
    // Closing before the other end has answered resets the connection, and the last frames could be lost with it.
    let patience = if closing == Closing::Ended { limits.silence } else { TIME_FOR_GOODBYE };
    let _ = timeout(patience, async {
        let _ = writer.send(Message::Close(Some(closing.into()))).await;
        while let Some(Ok(_)) = reader.next().await {}
    })
    .await;
}

async fn read(reader: &mut Reader, seat: &impl Seat, rate: Rate, state: &RelayState) -> Result<Infallible, Closing> {
    let mut limit = RateLimit::new(rate, Instant::now());
    loop {
        let message = timeout(state.config.limits.silence, reader.next()).await.map_err(|_| Closing::Silent)?;
        let length = match message.ok_or(Closing::Left)?.map_err(why_unreadable)? {
            Message::Binary(frame) => {
                state.metrics.frames.inc();
                state.metrics.frame_bytes.inc_by(frame.len() as u64);
                seat.hear(&frame).await?;
                frame.len()
            }
            Message::Ping(_) | Message::Pong(_) => 0,
            Message::Text(_) => return Err(Closing::BadFrame),
            Message::Close(_) => return Err(Closing::Left),
        };
        if let Some(wait) = limit.spend(length + MESSAGE_COST, Instant::now()) {
            sleep(wait).await;
        }
    }
}

fn why_unreadable(error: axum::Error) -> Closing {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Closing::BadFrame,
        _ => Closing::Left,
    }
}

async fn write(writer: &mut Writer, outbox: &Outbox, ping_interval: Duration) -> Result<Infallible, Closing> {
    let (mut pings, mut unpinged_bytes) = (every(ping_interval), 0);
    loop {
        let is_ping_due = unpinged_bytes >= BYTES_BETWEEN_PINGS;
        let message = tokio::select! {
            biased;
            () = async { if !is_ping_due { pings.tick().await; } } => {
                unpinged_bytes = 0;
                Message::Ping(Bytes::new())
            }
            frame = outbox.next() => {
                let frame = frame?;
                unpinged_bytes += frame.len();
                Message::Binary(frame.into())
            }
        };
        writer.send(message).await.map_err(|_| Closing::Left)?;
    }
}

async fn tick(seat: &impl Seat, ping_interval: Duration) -> Infallible {
    let mut ticks = every(ping_interval);
    loop {
        ticks.tick().await;
        seat.tick().await;
    }
}

/// Sockets that connect together, as after a restart, are spread over the period.
fn every(period: Duration) -> tokio::time::Interval {
    let mut interval = interval_at((Instant::now() + period.mul_f64(rand::random())).into(), period);
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    interval
}
