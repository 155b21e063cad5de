//! Carries notices to whoever subscribes to their topic. Those of one sender on one topic stay in order.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use async_nats::RequestErrorKind;
use futures_util::StreamExt;
use parking_lot::Mutex;
use tokio::task::AbortHandle;
use tokio_util::sync::CancellationToken;

use super::notice::{Notice, Topic};
use crate::{nats::Nats, refusal::Refusal};

type Subscribers = Mutex<HashMap<Topic, Vec<Arc<dyn Subscriber>>>>;

#[derive(Clone)]
pub(super) enum Bus {
    InProcess(Arc<Subscribers>),
    Nats(Nats),
}

pub(super) trait Subscriber: Send + Sync {
    /// Must neither wait nor use the bus.
    fn receive(&self, notice: Notice<'_>);
}

/// Dropping it unsubscribes.
pub(super) enum Subscription {
    InProcess(Arc<Subscribers>, Topic, Arc<dyn Subscriber>),
    Nats(AbortHandle),
}

impl Bus {
    pub async fn subscribe(&self, topic: Topic, subscriber: Arc<dyn Subscriber>) -> Result<Subscription, Refusal> {
        match self {
            Self::InProcess(subscribers) => {
                subscribers.lock().entry(topic).or_default().push(subscriber.clone());
                Ok(Subscription::InProcess(subscribers.clone(), topic, subscriber))
            }
            Self::Nats(nats) => {
                let mut messages =
                    nats.client()?.subscribe(topic.to_string()).await.map_err(|_| Refusal::Unavailable)?;
                // A task of its own empties the client's queue, which has no limit in bytes.
                let task = tokio::spawn(async move {
                    while let Some(message) = messages.next().await {
                        if let Some(notice) = Notice::parse(&message.payload) {
                            subscriber.receive(notice);
                        }
                    }
                });
                Ok(Subscription::Nats(task.abort_handle()))
            }
        }
    }

    /// It fails only when the bus is [lost](Self::lost), which closes every socket anyway.
    pub async fn publish(&self, topic: Topic, notice: Notice<'_>) {
        match self {
            Self::InProcess(subscribers) => {
                subscribers.lock().get(&topic).into_iter().flatten().for_each(|subscriber| subscriber.receive(notice));
            }
            Self::Nats(nats) => {
                if let Ok(client) = nats.client() {
                    let _ = client.publish(topic.to_string(), notice.to_bytes().into()).await;
                }
            }
        }
    }

    /// Returns once the bus has acted on all that came before.
    pub async fn flush(&self) -> Result<(), Refusal> {
        let Self::Nats(nats) = self else { return Ok(()) };
        // The client's own `flush` waits for no answer. The server itself answers a request that nobody takes.
        match nats.client()?.request("jogak.nobody", Default::default()).await {
            Err(error) if error.kind() != RequestErrorKind::NoResponders => Err(Refusal::Unavailable),
            _ => Ok(()),
        }
    }

    pub fn lost(&self) -> CancellationToken {
        match self {
            Self::InProcess(_) => CancellationToken::new(),
            Self::Nats(nats) => nats.lost(),
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        match self {
            Self::InProcess(subscribers, topic, subscriber) => {
                if let Entry::Occupied(mut entry) = subscribers.lock().entry(*topic) {
                    entry.get_mut().retain(|other| !Arc::ptr_eq(other, subscriber));
                    if entry.get().is_empty() {
                        entry.remove();
                    }
                }
            }
            Self::Nats(task) => task.abort(),
        }
    }
}
