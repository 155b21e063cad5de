use std::{net::IpAddr, time::Duration};

use tokio::time::sleep;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    Config, StartError,
    metrics::Metrics,
    nats::Nats,
    rate::AddressRates,
    rooms::Rooms,
    shares::Shares,
    slots::Slots,
    store::{Files, JetStream, Store},
};

const FORGET_INTERVAL: Duration = Duration::from_secs(60);

/// What all requests share.
pub(crate) struct RelayState {
    pub config: Config,
    pub shares: Shares,
    pub rooms: Rooms,
    pub metrics: Metrics,
    pub connections: Slots<()>,
    pub address_connections: Slots<IpAddr>,
    pub transfers: Slots<()>,
    pub address_transfers: Slots<IpAddr>,
    pub request_rates: AddressRates,
    pub upload_rates: AddressRates,
    pub stopping: CancellationToken,
    /// What a shutdown waits for.
    pub tasks: TaskTracker,
}

impl RelayState {
    pub async fn open(config: Config) -> Result<Self, StartError> {
        let limits = &config.limits;
        let (store, rooms) = match &config.nats {
            None => (Store::Files(Files::open(&config.data)?), Rooms::in_process(limits)),
            Some(url) => {
                let nats = Nats::connect(url).await?;
                let stream = JetStream::open(nats.clone(), limits).await?;
                (Store::JetStream(stream.into()), Rooms::on_nats(nats, limits))
            }
        };
        Ok(Self {
            shares: Shares::new(store, limits.clone()),
            rooms,
            metrics: Metrics::default(),
            connections: Slots::new(limits.connections),
            address_connections: Slots::new(limits.connections_per_address),
            transfers: Slots::new(limits.transfers),
            address_transfers: Slots::new(limits.transfers_per_address),
            request_rates: AddressRates::new(limits.requests_per_address),
            upload_rates: AddressRates::new(limits.uploaded_bytes_per_address),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            config,
        })
    }

    pub async fn forget_idle_addresses(&self) {
        loop {
            sleep(FORGET_INTERVAL).await;
            self.request_rates.forget_idle();
            self.upload_rates.forget_idle();
        }
    }
}
