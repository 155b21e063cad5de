use std::io;

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, Pasted, PickedFile, ServerConfig, Shell};
use jogak_device::DeviceExt;
use tauri::AppHandle;
use tauri_plugin_dialog::DialogExt;

use crate::{
    clipboard,
    system::{self, Files, ThisSystem},
};

/// The system's pickers. The page has no way to name a file itself.
pub struct Dialogs {
    pub app: AppHandle,
    pub system: ThisSystem,
}

impl Shell for Dialogs {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        self.system.pick_photos()
    }

    fn asks_photo_permission(&self) -> bool {
        self.system.asks_photo_permission()
    }

    fn can_pick_folder(&self) -> bool {
        cfg!(desktop)
    }

    #[cfg(desktop)]
    fn pick_folder(&self) -> Option<std::path::PathBuf> {
        self.app.dialog().file().blocking_pick_folder()?.into_path().ok()
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        let address = self.app.dialog().file().blocking_pick_file().and_then(system::address);
        Ok(address.and_then(|address| self.system.open(address)))
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        self.system.save(file)
    }

    #[cfg(mobile)]
    fn offer_text(&self, text: &str) -> io::Result<Delivery> {
        self.app.device().offer_text(text).map(|()| Delivery::Offered)
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        Ok(clipboard::read())
    }

    fn server_config(&self) -> ServerConfig {
        let address = std::env::var("JOGAK_ROOM_ADDRESS").ok().and_then(|address| address.parse().ok());
        ServerConfig {
            page: jogak_guest_page::FILES,
            share_page: jogak_guest_page::SHARE_PAGE,
            light_map: jogak_guest_page::LIGHT_MAP,
            address,
        }
    }

    /// If the system cannot be asked, trying is the only way to find out.
    fn allow_local_network(&self) -> bool {
        self.app.device().ask_local_network().unwrap_or(true)
    }

    /// A desktop with no such service has a room all the same.
    fn keep_awake(&self, awake: bool) {
        let _ = self.app.device().keep_awake(awake);
    }
}
