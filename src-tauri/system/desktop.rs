use std::io;

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, PickedFile};
use jogak_documents::Address;
use tauri::AppHandle;
use tauri_plugin_dialog::{DialogExt, PickerMode};

use super::{Files, address};

#[derive(Clone)]
pub struct ThisSystem(AppHandle);

impl Files for ThisSystem {
    fn new(app: &AppHandle) -> tauri::Result<Self> {
        Ok(Self(app.clone()))
    }

    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        let paths = self.0.dialog().file().set_picker_mode(PickerMode::Image).blocking_pick_files();
        Ok(paths.into_iter().flatten().filter_map(|path| self.open(address(path)?)).collect())
    }

    fn open(&self, address: Address) -> Option<PickedFile> {
        Some(PickedFile::at(&address.into_path()?))
    }

    fn arrivals(&self, named: Vec<Address>) -> Vec<PickedFile> {
        named.into_iter().filter_map(|address| self.open(address)).collect()
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        let chosen = self.0.dialog().file().set_file_name(file.name).blocking_save_file();
        file.save_at(chosen.map(|path| path.into_path().map_err(io::Error::other)).transpose()?)
    }
}
