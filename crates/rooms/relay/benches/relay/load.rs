//! The hosts and the guests. A host sends each message back to its guest, who times the round trip.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use jogak_relay_protocol::{
    Token,
    wire::{HostFrame, MAX_FRAME_BYTES},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tokio::{
    net::TcpStream,
    sync::watch,
    task::JoinSet,
    time::{Instant, interval_at, timeout},
};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use crate::direct;

const ROOMS: u128 = 500;
const GUESTS_OF_A_ROOM: usize = 6;
const PERIOD: Duration = Duration::from_millis(500);
const MESSAGES_OF_A_GUEST: usize = 60;
const MESSAGE_BYTES: usize = 200;
const PATIENCE: Duration = Duration::from_secs(120);

type Socket = WebSocketStream<TcpStream>;

pub enum Route {
    Direct,
    Relayed { hosts: SocketAddr, guests: SocketAddr },
}

pub struct Load {
    start: watch::Sender<Option<Instant>>,
    /// Each gives its socket back, so that no guest leaves while others are timed.
    guests: JoinSet<Result<(Vec<Duration>, Socket)>>,
}

pub fn small_buffers() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(4096))
}

impl Load {
    pub async fn connect(route: Route, picture_bytes: usize) -> Result<Self> {
        let (hosts, guests) = match route {
            Route::Direct => (None, direct::listen().await?),
            Route::Relayed { hosts, guests } => (Some(hosts), guests),
        };
        let (mut load, mut rng) =
            (Self { start: watch::Sender::new(None), guests: JoinSet::new() }, Pcg32::seed_from_u64(1));
        for token in (0..ROOMS).map(|room| Token(room.to_le_bytes())) {
            if let Some(hosts) = hosts {
                tokio::spawn(host(open(hosts, token, "host").await?, picture_bytes));
            }
            for _ in 0..GUESTS_OF_A_ROOM {
                let mut socket = open(guests, token, "guest").await?;
                timeout(PATIENCE, fetch_picture(&mut socket, picture_bytes)).await??;
                load.guests.spawn(guest(socket, load.start.subscribe(), PERIOD.mul_f64(rng.random())));
            }
        }
        Ok(load)
    }

    /// Fails unless every message is answered, in order.
    pub async fn run(self) -> Result<Vec<Duration>> {
        self.start.send_replace(Some(Instant::now() + PERIOD));
        let guests = timeout(PATIENCE, self.guests.join_all()).await?.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(guests.into_iter().flat_map(|(times, _)| times).collect())
    }
}

async fn open(address: SocketAddr, token: Token, role: &str) -> Result<Socket> {
    let mut request = format!("ws://{address}/rooms/{}/{role}", token.id()).into_client_request()?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(client_async_with_config(request, stream, small_buffers()).await?.0)
}

async fn next_frame(socket: &mut Socket) -> Result<Bytes> {
    loop {
        if let Message::Binary(frame) = socket.next().await.context("a socket was closed")?? {
            return Ok(frame);
        }
    }
}

/// An empty message asks for the picture.
async fn host(mut socket: Socket, picture_bytes: usize) -> Result<()> {
    loop {
        let frame = next_frame(&mut socket).await?;
        match HostFrame::parse(&frame) {
            Some(HostFrame::Data(guest, [])) => {
                for piece in vec![0; picture_bytes].chunks(MAX_FRAME_BYTES) {
                    socket.send(HostFrame::Data(guest, piece).to_bytes().into()).await?;
                }
            }
            Some(HostFrame::Data(..)) => socket.send(frame.into()).await?,
            _ => {}
        }
    }
}

async fn fetch_picture(socket: &mut Socket, picture_bytes: usize) -> Result<()> {
    if picture_bytes > 0 {
        socket.send(Bytes::new().into()).await?;
    }
    for _ in 0..picture_bytes.div_ceil(MAX_FRAME_BYTES) {
        next_frame(socket).await?;
    }
    Ok(())
}

/// It sends on time whether or not its last message has been answered, so a stall counts for all that it delays.
async fn guest(
    mut socket: Socket,
    mut start: watch::Receiver<Option<Instant>>,
    phase: Duration,
) -> Result<(Vec<Duration>, Socket)> {
    // Reading answers the relay's pings.
    tokio::select! {
        changed = start.changed() => changed?,
        frame = next_frame(&mut socket) => anyhow::bail!("before the start: {frame:?}"),
    }
    let mut due = interval_at(start.borrow().context("no start")? + phase, PERIOD);
    let (mut sent_at, mut times) = (Vec::new(), Vec::new());
    while times.len() < MESSAGES_OF_A_GUEST {
        tokio::select! {
            _ = due.tick(), if sent_at.len() < MESSAGES_OF_A_GUEST => {
                let message = vec![sent_at.len() as u8; MESSAGE_BYTES];
                sent_at.push(Instant::now());
                socket.send(message.into()).await?;
            }
            answer = next_frame(&mut socket) => {
                ensure!(answer? == vec![times.len() as u8; MESSAGE_BYTES], "an answer is lost or out of order");
                times.push(sent_at[times.len()].elapsed());
            }
        }
    }
    Ok((times, socket))
}
