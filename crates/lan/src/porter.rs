//! The server's main task: it keeps the room listening and its clock going.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, mpsc},
    time::{Duration, SystemTime},
};

use jogak_api::{Fault, room::Interface};
use tokio::{
    net::TcpListener,
    sync::mpsc::UnboundedReceiver,
    task::{JoinHandle, spawn_blocking},
    time::{MissedTickBehavior, interval, timeout},
};

use crate::{
    ListInterfaces, connections,
    hall::{Hall, LONGEST_GAP},
    interfaces::Kind,
    routes,
    server::cannot_listen,
};

const PULSE: Duration = Duration::from_millis(100);
/// A listener does not fail when its address goes, so the interfaces are polled.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
const TIME_FOR_GOODBYES: Duration = Duration::from_millis(500);

/// Look at the interfaces now, and say where the room listens then.
pub(crate) struct Errand {
    pub reply: mpsc::Sender<Result<SocketAddr, Fault>>,
}

struct Porter {
    hall: Arc<Hall>,
    list: ListInterfaces,
    serving: Option<(SocketAddr, JoinHandle<()>)>,
}

/// Runs until the sender of the errands is dropped.
pub(crate) async fn run(hall: Arc<Hall>, list: ListInterfaces, mut errands: UnboundedReceiver<Errand>) {
    let mut porter = Porter { hall, list, serving: None };
    let (mut pulses, mut polls) = (interval(PULSE), interval(POLL_INTERVAL));
    pulses.set_missed_tick_behavior(MissedTickBehavior::Delay);
    polls.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // The wall clock, because the other stands still while a device sleeps.
    let mut last_pulse = SystemTime::now();
    loop {
        tokio::select! {
            errand = errands.recv() => {
                let Some(Errand { reply }) = errand else { break };
                let _ = reply.send(porter.follow_interfaces().await);
            }
            _ = polls.tick() => drop(porter.follow_interfaces().await),
            _ = pulses.tick() => {
                // iOS closes a suspended app's listener.
                if last_pulse.elapsed().is_ok_and(|gap| gap > LONGEST_GAP) {
                    porter.stop_listening().await;
                    let _ = porter.follow_interfaces().await;
                }
                last_pulse = SystemTime::now();
                porter.hall.with_room(|_| ());
                porter.hall.pulse.send_modify(|_| ());
            }
        }
    }
    porter.stop_listening().await;
    if !*porter.hall.pulse.borrow() {
        let _ = timeout(TIME_FOR_GOODBYES, porter.hall.pulse.closed()).await;
    }
}

impl Porter {
    async fn follow_interfaces(&mut self) -> Result<SocketAddr, Fault> {
        let interfaces = self.interfaces().await;
        let bound = self.listen(&interfaces).await;
        if bound.is_err() {
            self.stop_listening().await;
        }
        let shown = bound.map(|bound| self.hall.addresses.lock().shown(bound, &interfaces));
        *self.hall.shown.lock() = shown.clone();
        shown
    }

    /// A failure to list them does not mean that they have gone, so the last list stands.
    async fn interfaces(&self) -> Vec<Interface> {
        let list = self.list.clone();
        if let Ok(Ok(mut found)) = spawn_blocking(move || list()).await {
            found.sort_by_key(Kind::of);
            *self.hall.interfaces.lock() = found;
        }
        self.hall.interfaces.lock().clone()
    }

    /// At the best address that can be had.
    async fn listen(&mut self, interfaces: &[Interface]) -> Result<SocketAddr, Fault> {
        let ips = self.hall.addresses.lock().ips(interfaces)?;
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
        let ports = self.hall.addresses.lock().ports(ip);
        let listener = TcpListener::bind(&ports[..]).await.map_err(cannot_listen)?;
        let bound = listener.local_addr().map_err(cannot_listen)?;
        self.stop_listening().await;
        self.hall.addresses.lock().latest = Some(bound);
        let router = routes::router(self.hall.clone());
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
