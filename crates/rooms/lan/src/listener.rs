//! The server's main task: it keeps the room listening and its clock going.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, mpsc},
    time::{Duration, SystemTime},
};

use jogak_api::{Fault, Interface};
use jogak_room::LONGEST_GAP;
use tokio::{
    net::TcpListener,
    sync::mpsc::UnboundedReceiver,
    task::{JoinHandle, spawn_blocking},
    time::{MissedTickBehavior, interval},
};

use crate::{connections, interfaces::Kind, routes, server::cannot_listen, state::ServerState};

const NEWS_CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// A listener does not fail when its address goes, so the interfaces are polled.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// Look at the interfaces now, and say where the room listens then.
pub(crate) struct BindRequest {
    pub reply: mpsc::Sender<Result<SocketAddr, Fault>>,
}

struct Listener {
    state: Arc<ServerState>,
    serving: Option<(SocketAddr, JoinHandle<()>)>,
}

/// Runs until the sender of the requests is dropped.
pub(crate) async fn run(state: Arc<ServerState>, mut requests: UnboundedReceiver<BindRequest>) {
    let mut listener = Listener { state, serving: None };
    let (mut news_checks, mut polls) = (interval(NEWS_CHECK_INTERVAL), interval(POLL_INTERVAL));
    news_checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // The wall clock, because the other stands still while a device sleeps.
    let mut last_check = SystemTime::now();
    loop {
        tokio::select! {
            request = requests.recv() => {
                let Some(BindRequest { reply }) = request else { break };
                let _ = reply.send(listener.follow_interfaces().await);
            }
            _ = polls.tick() => drop(listener.follow_interfaces().await),
            _ = news_checks.tick() => {
                // iOS closes a suspended app's listener.
                if last_check.elapsed().is_ok_and(|gap| gap > LONGEST_GAP) {
                    listener.stop_listening().await;
                    let _ = listener.follow_interfaces().await;
                }
                last_check = SystemTime::now();
                listener.state.setup.news_signal.raise();
            }
        }
    }
    listener.stop_listening().await;
    listener.state.setup.news_signal.wait_for_goodbyes().await;
}

impl Listener {
    async fn follow_interfaces(&mut self) -> Result<SocketAddr, Fault> {
        let interfaces = self.interfaces().await;
        let bound = self.listen(&interfaces).await;
        if bound.is_err() {
            self.stop_listening().await;
        }
        let shown = bound.map(|bound| self.state.addresses().shown(bound, &interfaces));
        self.state.show(shown.clone());
        shown
    }

    /// A failure to list them does not mean that they have gone, so the last list stands.
    async fn interfaces(&self) -> Vec<Interface> {
        let list = self.state.setup.interfaces.clone();
        if let Ok(Ok(mut found)) = spawn_blocking(move || list()).await {
            found.sort_by_key(Kind::of);
            *self.state.interfaces.lock() = found;
        }
        self.state.interfaces.lock().clone()
    }

    /// At the best address that can be had.
    async fn listen(&mut self, interfaces: &[Interface]) -> Result<SocketAddr, Fault> {
        let ips = self.state.addresses().ips(interfaces)?;
        let mut bound = Err(Fault::NoNetwork);
        for ip in ips {
            bound = self.listen_on(ip).await;
            if bound.is_ok() {
                break;
            }
        }
        bound
    }

    async fn listen_on(&mut self, ip: IpAddr) -> Result<SocketAddr, Fault> {
        if let Some((bound, _)) = self.serving.as_ref().filter(|(bound, _)| bound.ip() == ip) {
            return Ok(*bound);
        }
        let ports = self.state.addresses().ports(ip);
        let listener = TcpListener::bind(&ports[..]).await.map_err(cannot_listen)?;
        let bound = listener.local_addr().map_err(cannot_listen)?;
        self.stop_listening().await;
        self.state.change_addresses(|addresses| addresses.latest = Some(bound));
        let router = routes::router(self.state.clone());
        self.serving = Some((bound, tokio::spawn(connections::serve(listener, router))));
        Ok(bound)
    }

    async fn stop_listening(&mut self) {
        if let Some((_, serving)) = self.serving.take() {
            serving.abort();
            let _ = serving.await;
        }
    }
}
