use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, PickedFile};
use jogak_device::DeviceExt;
use jogak_documents::{
    Address,
    android::{self, Description, Intent, Permission, System},
};
use serde_json::{Value, json};
use tauri::{AppHandle, Manager, Url};

use super::Files;

#[derive(Clone)]
pub struct ThisSystem {
    app: AppHandle,
    cache_folder: PathBuf,
}

impl Files for ThisSystem {
    fn new(app: &AppHandle) -> tauri::Result<Self> {
        Ok(Self { app: app.clone(), cache_folder: app.path().app_cache_dir()? })
    }

    fn prepare(&self, _data_folder: &Path) {
        android::remove_leftovers(self);
    }

    fn asks_photo_permission(&self) -> bool {
        android::asks_photo_permission(self)
    }

    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        android::pick_photos(self)
    }

    fn open(&self, address: Address) -> Option<PickedFile> {
        android::open(self, [address]).pop()
    }

    /// What Tauri names is in no order, and includes the files of replayed intents.
    fn arrivals(&self, _named: Vec<Address>) -> Vec<PickedFile> {
        android::arrivals(self)
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        android::save(self, file)
    }
}

/// Each call is a method of `DevicePlugin.kt`.
impl System for ThisSystem {
    fn cache_folder(&self) -> &Path {
        &self.cache_folder
    }

    fn photo_permission(&self) -> Permission {
        self.app.device().call_kotlin("photoPermission", Value::Null).unwrap_or(Permission::Refused)
    }

    /// Failing to ask is as good as a refusal, which each photo reports.
    fn ask_photo_permission(&self) {
        let _ = self.app.device().call_kotlin::<Permission>("askPhotoPermission", Value::Null);
    }

    fn choose_photos(&self) -> io::Result<Vec<Url>> {
        self.app.device().call_kotlin("choosePhotos", Value::Null)
    }

    fn take_intents(&self) -> Vec<Intent> {
        self.app.device().call_kotlin("takeIntents", Value::Null).unwrap_or_default()
    }

    fn describe(&self, uri: &Url) -> Description {
        self.app.device().call_kotlin("describeDocument", json!({ "uri": uri })).unwrap_or_default()
    }

    fn read(&self, uri: &Url) -> io::Result<File> {
        self.app.device().open_document(uri)
    }

    fn choose_target(&self, name: &str) -> io::Result<Option<Url>> {
        self.app.device().call_kotlin("chooseTarget", json!({ "name": name }))
    }

    fn copy(&self, file: &Path, target: &Url) -> io::Result<()> {
        self.app.device().call_kotlin("copyToDocument", json!({ "file": file.to_string_lossy(), "uri": target }))
    }

    fn delete(&self, uri: &Url) -> io::Result<()> {
        self.app.device().call_kotlin("deleteDocument", json!({ "uri": uri }))
    }

    fn show_share_sheet(&self, file: &Path) -> io::Result<()> {
        self.app.device().call_kotlin("showShareSheet", json!({ "file": file.to_string_lossy() }))
    }
}
