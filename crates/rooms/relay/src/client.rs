//! Who is asking, as far as the limits need to know.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use axum::http::HeaderMap;

use crate::{refusal::Refusal, slots::Slot, state::RelayState};

/// The connection counts against the limits for as long as a clone of this lives.
#[derive(Clone)]
pub(crate) struct Client {
    pub address: IpAddr,
    _in_all: Arc<Slot<()>>,
    of_address: Option<Arc<Slot<IpAddr>>>,
}

/// An upload or a download counts against the limits for as long as this lives.
pub(crate) struct Transfer {
    _in_all: Slot<()>,
    _of_address: Slot<IpAddr>,
}

impl Client {
    pub fn connect(state: &RelayState, peer: IpAddr) -> Result<Self, Refusal> {
        let in_all = state.connections.take(()).map_err(Refusal::Connections)?;
        let client = Self { address: network(peer), _in_all: Arc::new(in_all), of_address: None };
        if state.config.is_behind_proxy { Ok(client) } else { client.count_address(state) }
    }

    /// A proxy sends many clients' requests over one connection, so there each request counts as a connection.
    pub fn request(mut self, state: &RelayState, headers: &HeaderMap) -> Result<Self, Refusal> {
        if state.config.is_behind_proxy {
            self.address = forwarded_for(headers).map_or(self.address, network);
            self = self.count_address(state)?;
        }
        state.request_rates.spend(self.address, 1).map_err(Refusal::RequestRate)?;
        Ok(self)
    }

    pub fn transfer(&self, state: &RelayState) -> Result<Transfer, Refusal> {
        Ok(Transfer {
            _of_address: state.address_transfers.take(self.address).map_err(Refusal::AddressTransfers)?,
            _in_all: state.transfers.take(()).map_err(Refusal::Transfers)?,
        })
    }

    fn count_address(mut self, state: &RelayState) -> Result<Self, Refusal> {
        let slot = state.address_connections.take(self.address).map_err(Refusal::AddressConnections)?;
        self.of_address = Some(Arc::new(slot));
        Ok(self)
    }
}

/// The proxy wrote the last entry. Those before it are the client's own word, and need not even be text.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?;
    let entry = str::from_utf8(line.as_bytes().rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    entry.parse().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// One household has a whole /64 of IPv6 addresses.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
