//! Files on the operating system that we run on. The phones' rules are in `jogak-documents`.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;

use std::{io, path::Path};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, PickedFile};
use jogak_documents::Address;
use tauri::AppHandle;
use tauri_plugin_fs::FilePath;

#[cfg(target_os = "android")]
pub use android::ThisSystem;
#[cfg(desktop)]
pub use desktop::ThisSystem;
#[cfg(target_os = "ios")]
pub use ios::ThisSystem;

/// But for `new`, no call is for the main thread.
pub trait Files: Sized {
    fn new(app: &AppHandle) -> tauri::Result<Self>;

    /// Runs at each launch, before the store is opened.
    fn prepare(&self, _data_folder: &Path) {}

    fn asks_photo_permission(&self) -> bool {
        false
    }

    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault>;

    /// `None` for a kind of address that this system does not have.
    fn open(&self, address: Address) -> Option<PickedFile>;

    /// The files that have come unasked, given those that Tauri named.
    fn arrivals(&self, named: Vec<Address>) -> Vec<PickedFile>;

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery>;
}

/// Of what a dialog gives.
pub fn address(path: FilePath) -> Option<Address> {
    match path {
        FilePath::Path(path) => Some(Address::Path(path)),
        FilePath::Url(url) => Address::from_url(url),
    }
}
