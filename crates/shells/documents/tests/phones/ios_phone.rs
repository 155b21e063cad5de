//! iOS with Tauri's dialog plugin, and its user.

use std::{
    fs, io, mem,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    sync::Arc,
};

use jogak_api::{Calls, Delivery, Fault, Opened};
use jogak_app::{App, OutgoingFile, Pasted, PickedFile, ServerConfig, Shell};
use jogak_documents::ios::{self, System};
use parking_lot::{Mutex, MutexGuard};
use tempfile::TempDir;

#[derive(Clone)]
pub struct Iphone {
    root: Arc<TempDir>,
    /// A link to the real one, as `/var` is.
    container: PathBuf,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    /// Names and bytes. A photo without bytes is in the cloud, and out of reach.
    pub user_picks: Vec<(&'static str, Option<&'static [u8]>)>,
    pub user_saves: bool,
    /// The system ends the app while the save dialog is open.
    pub ends_in_dialog: bool,
    /// The name and the bytes of the copy, which the app cannot reach.
    pub exported: Option<(String, Vec<u8>)>,
    /// The app that the user chose reads it later.
    pub shared: Option<PathBuf>,
    pub not_backed_up: Vec<PathBuf>,
}

impl Iphone {
    pub fn new() -> Self {
        let root = Arc::new(TempDir::new().unwrap());
        let phone = Self { container: root.path().join("link"), root, state: Arc::default() };
        for folder in ["Documents/Inbox", "Library/Caches/WebKit", "tmp"] {
            fs::create_dir_all(phone.path(folder)).unwrap();
        }
        symlink(phone.path(""), &phone.container).unwrap();
        phone
    }

    /// The real path of something in the container.
    pub fn path(&self, within: &str) -> PathBuf {
        self.root.path().join("real").join(within)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn launch(&self) -> App {
        let data = self.container.join("Library/Application Support/jogak");
        ios::prepare(self, &data);
        App::open(&data, self.clone())
    }

    pub fn put(&self, within: &str, bytes: &[u8]) -> PathBuf {
        fs::write(self.path(within), bytes).unwrap();
        self.path(within)
    }

    pub fn announce(&self, app: &App, paths: &[PathBuf]) -> Option<Opened> {
        app.receive(ios::arrivals(self, paths.into()));
        app.open_waiting().unwrap()
    }
}

impl System for Iphone {
    fn container(&self) -> &Path {
        &self.container
    }

    fn choose_photos(&self) -> io::Result<Vec<PathBuf>> {
        let picks = mem::take(&mut self.state().user_picks).into_iter();
        let copies: Vec<_> =
            picks.map(|(name, bytes)| Some(self.put(&format!("Library/Caches/{name}"), bytes?))).collect();
        copies.into_iter().collect::<Option<_>>().ok_or_else(|| io::Error::other("Cannot load representation"))
    }

    /// The plugin exports an empty file if there is none of that name.
    fn export(&self, within_documents: &Path) -> io::Result<bool> {
        let (mut state, path) = (self.state(), self.path("Documents").join(within_documents));
        if state.ends_in_dialog {
            // What a process that is ended leaves behind: its folders, which no destructor removes.
            fs::rename(self.path("Documents"), self.path("Documents at the end"))?;
        } else if state.user_saves {
            let name = path.file_name().unwrap().to_string_lossy().into();
            state.exported = Some((name, fs::read(path).unwrap_or_default()));
        }
        Ok(state.user_saves)
    }

    fn show_share_sheet(&self, file: &Path) -> io::Result<()> {
        self.state().shared = Some(file.into());
        Ok(())
    }

    fn exclude_from_backups(&self, folder: &Path) -> io::Result<()> {
        self.state().not_backed_up.push(folder.canonicalize()?);
        Ok(())
    }
}

impl Shell for Iphone {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        Ok(ios::pick_photos(self))
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Ok(None)
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        ios::save(self, file)
    }

    fn server_config(&self) -> ServerConfig {
        ServerConfig { address: Some(([127, 0, 0, 1], 0).into()), ..ServerConfig::default() }
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        Ok(Pasted::Nothing)
    }
}
