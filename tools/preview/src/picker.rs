use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, Pasted, PickedFile, Purpose, ServerConfig, Shell};
use parking_lot::Mutex;

/// Stands in for the system's dialogs.
#[derive(Clone, Default)]
pub struct Picker {
    /// What it hands over next.
    files: Arc<Mutex<Vec<PathBuf>>>,
    is_phone: Arc<AtomicBool>,
    asks_permission: Arc<AtomicBool>,
}

impl Picker {
    pub fn offer(&self, files: Vec<PathBuf>) {
        *self.files.lock() = files;
    }

    /// From now on it has a share sheet, and asks for a permission before its next photos.
    pub fn act_as_phone(&self) {
        self.is_phone.store(true, SeqCst);
        self.asks_permission.store(true, SeqCst);
    }
}

impl Shell for Picker {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        self.asks_permission.store(false, SeqCst);
        Ok(self.files.lock().iter().map(|path| PickedFile::at(path)).collect())
    }

    fn can_pick_folder(&self) -> bool {
        !self.is_phone.load(SeqCst)
    }

    fn pick_folder(&self) -> Option<PathBuf> {
        self.files.lock().first().cloned()
    }

    fn asks_photo_permission(&self) -> bool {
        self.asks_permission.load(SeqCst)
    }

    fn offer_text(&self, _: &str) -> io::Result<Delivery> {
        Ok(if self.is_phone.load(SeqCst) { Delivery::Offered } else { Delivery::Cancelled })
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        self.pick_photos().map(Pasted::Files)
    }

    fn server_config(&self) -> ServerConfig {
        ServerConfig {
            page: jogak_guest_page::FILES,
            share_page: jogak_guest_page::SHARE_PAGE,
            light_map: jogak_guest_page::LIGHT_MAP,
            address: Some(([127, 0, 0, 1], 0).into()),
        }
    }

    /// Never overwrites, since the offer may be a photo that was meant to be picked.
    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        if file.purpose == Purpose::Share && self.is_phone.load(SeqCst) {
            return Ok(Delivery::Offered);
        }
        match self.files.lock().first() {
            Some(path) if path.exists() => Err(io::ErrorKind::AlreadyExists.into()),
            chosen => file.save_at(chosen),
        }
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Ok(self.pick_photos()?.into_iter().next())
    }
}
