use std::{
    fs::File,
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

use jogak_api::{Delivery, Fault};
use jogak_lan::GuestPage;

use crate::OutgoingFile;

/// What only the operating system can do. Each call blocks until the user has answered, and gives
/// nothing if they cancel.
pub trait Shell: Send + Sync {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault>;

    /// Whether `pick_photos` would begin by asking for a permission. This shows the user nothing.
    fn asks_photo_permission(&self) -> bool {
        false
    }

    fn can_pick_folder(&self) -> bool {
        false
    }

    fn pick_folder(&self) -> Option<PathBuf> {
        None
    }

    /// Asks for a file of any kind.
    fn pick_file(&self) -> Result<Option<PickedFile>, Fault>;

    /// Asks where the file should go, and puts all of it there.
    fn save(&self, file: OutgoingFile) -> io::Result<Delivery>;

    /// Shows the system's share sheet, where there is one.
    fn offer_text(&self, _text: &str) -> io::Result<Delivery> {
        Ok(Delivery::Cancelled)
    }

    fn paste(&self) -> Result<Pasted, Fault>;

    fn server_config(&self) -> ServerConfig;

    /// Asks for the right to use the local network, on a system that has one.
    fn allow_local_network(&self) -> bool {
        true
    }

    /// For a restored room this comes from within [`crate::App::open`], before there is a window.
    fn keep_awake(&self, _awake: bool) {}
}

/// The pages that other people get, and where a room listens.
#[derive(Default)]
pub struct ServerConfig {
    pub page: GuestPage,
    /// The HTML file that a share is put into, and the map that goes with it.
    pub share_page: &'static str,
    pub light_map: &'static [u8],
    /// `None` for whichever of the device's addresses guests are likeliest to reach.
    pub address: Option<SocketAddr>,
}

/// What is on the clipboard.
pub enum Pasted {
    Nothing,
    Files(Vec<PickedFile>),
    Text(String),
    Pixels { width: u32, height: u32, rgba: Vec<u8> },
}

/// A file as a picker hands it over. On Android there is no path and no lasting right to read it,
/// and it may be a pipe.
pub struct PickedFile {
    pub name: String,
    /// Called when its turn comes, so that hundreds need only one descriptor. A file in the cloud is downloaded
    /// before it is given.
    pub open: Box<dyn FnOnce() -> Receiver<Result<File, Fault>> + Send>,
    /// The system takes a photo's GPS out of what it lets us read.
    pub location_withheld: bool,
    /// Where it could be read again after a restart, if anywhere.
    pub path: Option<PathBuf>,
}

impl PickedFile {
    pub fn new(name: &str, file: Result<File, Fault>) -> Self {
        Self::opened_by(name, || file)
    }

    pub fn at(path: &Path) -> Self {
        let (name, owned) = (path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), path.to_owned());
        Self { path: Some(path.into()), ..Self::opened_by(&name, || File::open(owned).map_err(Fault::unreadable)) }
    }

    pub fn opened_by(name: &str, open: impl FnOnce() -> Result<File, Fault> + Send + 'static) -> Self {
        let open = || {
            let (sender, receiver) = mpsc::channel();
            let _ = sender.send(open());
            receiver
        };
        Self { name: name.into(), open: Box::new(open), location_withheld: false, path: None }
    }
}
