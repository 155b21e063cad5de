//! Files that come unasked: dropped, named on a command line, or sent by another app.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use jogak_documents::Address;
use tauri::{AppHandle, Manager};

use crate::{
    shared_app::SharedApp,
    system::{Files, ThisSystem},
};

pub struct Arrivals(Sender<Vec<Address>>);

/// Holds what arrives before the store is open.
pub struct Queue(Receiver<Vec<Address>>);

impl Arrivals {
    pub fn new() -> (Self, Queue) {
        let (sender, receiver) = mpsc::channel();
        (Self(sender), Queue(receiver))
    }

    /// Never waits, so the event loop may call it. With no address, it has a phone look for files itself.
    pub fn add(&self, addresses: impl IntoIterator<Item = Address>) {
        let _ = self.0.send(addresses.into_iter().collect());
    }
}

impl Queue {
    /// Leaves files with the app, which tells its page.
    pub fn serve(self, app: AppHandle, system: ThisSystem) {
        thread::spawn(move || {
            for files in self.0.iter().map(|addresses| system.arrivals(addresses)).filter(|files| !files.is_empty()) {
                app.state::<SharedApp>().receive(files);
            }
        });
    }
}
