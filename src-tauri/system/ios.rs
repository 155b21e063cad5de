use std::{
    io,
    path::{Path, PathBuf},
};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, PickedFile};
use jogak_device::DeviceExt;
use jogak_documents::{
    Address,
    ios::{self, System},
};
use tauri::{AppHandle, Manager};

use super::Files;

#[derive(Clone)]
pub struct ThisSystem {
    app: AppHandle,
    container: PathBuf,
}

impl Files for ThisSystem {
    fn new(app: &AppHandle) -> tauri::Result<Self> {
        Ok(Self { app: app.clone(), container: app.path().home_dir()? })
    }

    fn prepare(&self, data_folder: &Path) {
        ios::prepare(self, data_folder);
    }

    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        Ok(ios::pick_photos(self))
    }

    fn open(&self, address: Address) -> Option<PickedFile> {
        Some(ios::open(self, &address.into_path()?))
    }

    fn arrivals(&self, named: Vec<Address>) -> Vec<PickedFile> {
        ios::arrivals(self, named.into_iter().filter_map(Address::into_path).collect())
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        ios::save(self, file)
    }
}

impl System for ThisSystem {
    fn container(&self) -> &Path {
        &self.container
    }

    fn choose_photos(&self) -> io::Result<Vec<PathBuf>> {
        Ok(self.app.device().choose_photos()?.iter().filter_map(|url| url.to_file_path().ok()).collect())
    }

    fn export(&self, within_documents: &Path) -> io::Result<bool> {
        self.app.device().export(within_documents)
    }

    fn show_share_sheet(&self, file: &Path) -> io::Result<()> {
        self.app.device().show_share_sheet(file)
    }

    fn exclude_from_backups(&self, folder: &Path) -> io::Result<()> {
        self.app.device().exclude_from_backups(folder)
    }
}
