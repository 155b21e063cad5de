use std::{
    fs,
    io::{self, Seek, Write},
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, Pasted, PickedFile, ServerConfig, Shell};
use parking_lot::Mutex;

/// A user who cancels every dialog, unless told what to do at the next one.
#[derive(Clone, Default)]
pub struct Dialogs {
    pick: Arc<Mutex<Vec<PickedFile>>>,
    folder: Arc<Mutex<Option<PathBuf>>>,
    clipboard: Arc<Mutex<Option<Pasted>>>,
    save: Arc<Mutex<Option<PathBuf>>>,
    awake: Arc<Mutex<bool>>,
}

impl Dialogs {
    /// Adds to what the user will pick.
    pub fn will_pick(&self, name: &str, content: &[u8]) {
        self.pick.lock().push(picked(name, content));
    }

    pub fn will_pick_folder(&self, path: &Path) {
        *self.folder.lock() = Some(path.into());
    }

    pub fn copy(&self, pasted: Pasted) {
        *self.clipboard.lock() = Some(pasted);
    }

    pub fn will_save_to(&self, path: &Path) {
        *self.save.lock() = Some(path.into());
    }

    pub fn is_kept_awake(&self) -> bool {
        *self.awake.lock()
    }

    /// What `call` writes when the user agrees to save.
    pub fn saved_by(&self, call: impl FnOnce()) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saved");
        self.will_save_to(&path);
        call();
        fs::read(path).unwrap()
    }
}

pub fn picked(name: &str, content: &[u8]) -> PickedFile {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(content).unwrap();
    file.rewind().unwrap();
    PickedFile::new(name, Ok(file))
}

impl Shell for Dialogs {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        Ok(mem::take(&mut self.pick.lock()))
    }

    fn pick_folder(&self) -> Option<PathBuf> {
        self.folder.lock().take()
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Ok(self.pick.lock().pop())
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        Ok(self.clipboard.lock().take().unwrap_or(Pasted::Nothing))
    }

    fn server_config(&self) -> ServerConfig {
        ServerConfig {
            page: &[("index.html", "text/html", b"page")],
            share_page: "<!-- files -->",
            light_map: b"map",
            address: Some(([127, 0, 0, 1], 0).into()),
        }
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        file.save_at(self.save.lock().take())
    }

    fn keep_awake(&self, awake: bool) {
        *self.awake.lock() = awake;
    }
}
