//! Android, the apps that serve its files, and its user.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    mem,
    os::fd::OwnedFd,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use jogak_api::{Calls, Delivery, Fault, Opened};
use jogak_app::{App, OutgoingFile, Pasted, PickedFile, ServerConfig, Shell};
use jogak_documents::android::{self, Description, Intent, Permission, System};
use parking_lot::{Mutex, MutexGuard};
use tempfile::TempDir;
use url::Url;

use crate::WITH_GPS;

#[derive(Clone)]
pub struct Android {
    cache: Arc<TempDir>,
    data: Arc<TempDir>,
    state: Arc<Mutex<State>>,
    /// No file opens while this is held, as if it were being downloaded.
    pub network: Arc<Mutex<()>>,
}

#[derive(Default)]
pub struct State {
    /// By URI: the name, and the bytes as of the last close.
    pub documents: HashMap<String, (Option<String>, Vec<u8>)>,
    /// How many bytes a document can hold.
    pub room: Option<usize>,
    pub opens_begun: usize,
    pub permission: Permission,
    pub times_asked: usize,
    pub user_allows: bool,
    pub user_picks: Vec<&'static str>,
    pub user_saves_to: Option<&'static str>,
    /// The app that the user chose reads it later.
    pub shared: Option<PathBuf>,
    pub intents: Vec<Intent>,
}

impl Android {
    pub fn new() -> Self {
        let [cache, data] = [(); 2].map(|()| Arc::new(TempDir::new().unwrap()));
        Self { cache, data, state: Arc::default(), network: Arc::default() }
    }

    pub fn serving(self, uri: &str, name: Option<&str>, bytes: &[u8]) -> Self {
        self.state().documents.insert(uri.into(), (name.map(String::from), bytes.into()));
        self
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn document(&self, uri: &str) -> Option<Vec<u8>> {
        self.state().documents.get(uri).map(|(_, bytes)| bytes.clone())
    }

    pub fn launch(&self) -> App {
        android::remove_leftovers(self);
        App::open(self.data.path(), self.clone())
    }

    pub fn deliver(&self, app: &App, intents: impl IntoIterator<Item = Intent>) -> Result<Option<Opened>, Fault> {
        self.state().intents.extend(intents);
        app.receive(android::arrivals(self));
        app.open_waiting()
    }

    /// As another app does, which starts ours.
    pub fn send(&self, uris: &[&str]) -> Opened {
        self.deliver(&self.launch(), [intent(uris)]).unwrap().unwrap()
    }
}

pub fn intent(uris: &[&str]) -> Intent {
    Intent { uris: uris.iter().map(|&uri| uri.into()).collect(), ..Intent::default() }
}

impl System for Android {
    fn cache_folder(&self) -> &Path {
        self.cache.path()
    }

    fn photo_permission(&self) -> Permission {
        self.state().permission
    }

    fn ask_photo_permission(&self) {
        let mut state = self.state();
        state.times_asked += 1;
        state.permission = if state.user_allows { Permission::Granted } else { Permission::Refused };
    }

    fn choose_photos(&self) -> io::Result<Vec<Url>> {
        Ok(self.state().user_picks.iter().map(|uri| uri.parse().unwrap()).collect())
    }

    fn take_intents(&self) -> Vec<Intent> {
        mem::take(&mut self.state().intents)
    }

    fn describe(&self, uri: &Url) -> Description {
        let describe = |(name, bytes): &(Option<String>, Vec<u8>)| Description {
            name: name.clone(),
            size: Some(bytes.len() as u64),
        };
        self.state().documents.get(uri.as_str()).map(describe).unwrap_or_default()
    }

    /// Through a pipe, which has no length and cannot be rewound.
    fn read(&self, uri: &Url) -> io::Result<File> {
        self.state().opens_begun += 1;
        drop(self.network.lock());
        let mut bytes = self.document(uri.as_str()).ok_or_else(|| io::Error::other("Permission Denial"))?;
        if bytes == WITH_GPS && self.photo_permission() != Permission::Granted {
            blank_location(&mut bytes);
        }
        let (reader, mut writer) = io::pipe()?;
        thread::spawn(move || writer.write_all(&bytes));
        Ok(OwnedFd::from(reader).into())
    }

    fn choose_target(&self, name: &str) -> io::Result<Option<Url>> {
        let mut state = self.state();
        let Some(uri) = state.user_saves_to else { return Ok(None) };
        state.documents.entry(uri.into()).or_insert((Some(name.into()), Vec::new()));
        Ok(uri.parse().ok())
    }

    fn copy(&self, file: &Path, target: &Url) -> io::Result<()> {
        let (bytes, mut state) = (fs::read(file)?, self.state());
        let fitting = state.room.map_or(bytes.len(), |room| room.min(bytes.len()));
        state.documents.get_mut(target.as_str()).unwrap().1 = bytes[..fitting].into();
        if fitting < bytes.len() { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn delete(&self, uri: &Url) -> io::Result<()> {
        self.state().documents.remove(uri.as_str()).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn show_share_sheet(&self, file: &Path) -> io::Result<()> {
        let served = include_str!("../../../device/android/src/main/res/xml/outgoing_files.xml");
        let served = served.split(r#" path=""#).nth(1).and_then(|rest| rest.split('"').next()).unwrap();
        if !file.starts_with(self.cache.path().join(served)) {
            return Err(io::Error::other("Failed to find configured root"));
        }
        self.state().shared = Some(file.into());
        Ok(())
    }
}

impl Shell for Android {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        android::pick_photos(self)
    }

    fn asks_photo_permission(&self) -> bool {
        android::asks_photo_permission(self)
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Ok(None)
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        android::save(self, file)
    }

    fn server_config(&self) -> ServerConfig {
        ServerConfig { address: Some(([127, 0, 0, 1], 0).into()), ..ServerConfig::default() }
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        Ok(Pasted::Nothing)
    }
}

/// Android zeroes the coordinates in place. Each is three fractions, which the GPS tags 2 and 4 point to.
fn blank_location(photo: &mut [u8]) {
    let find = |photo: &[u8], bytes: &[u8]| photo.windows(bytes.len()).position(|window| window == bytes).unwrap();
    let tiff = find(photo, b"MM\0*");
    for tag in [2, 4] {
        let pointer = tiff + find(&photo[tiff..], &[0, tag, 0, 5, 0, 0, 0, 3]) + 8;
        let offset = u32::from_be_bytes(photo[pointer..][..4].try_into().unwrap());
        photo[tiff + offset as usize..][..24].fill(0);
    }
}
