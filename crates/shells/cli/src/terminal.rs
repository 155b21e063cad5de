//! What the app has here in place of a window.

use std::{
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail, ensure};
use jogak_api::{Calls, Delivery, Fault, RelayFault};
use jogak_app::{App, OutgoingFile, Pasted, PickedFile, ServerConfig, Shell};
use jogak_puzzle::PuzzleId;
use jogak_room::{MAX_ROUNDS, Refusal};

#[cfg(feature = "guest-page")]
pub use jogak_guest_page as pages;
#[cfg(not(feature = "guest-page"))]
pub mod pages {
    pub static FILES: &[(&str, &str, &[u8])] = &[];
    pub static RELAY_FILES: &[(&str, &str, &[u8])] = &[];
    pub static SHARE_PAGE: &str = "";
    pub static LIGHT_MAP: &[u8] = &[];
}

#[derive(Default)]
pub struct Terminal {
    /// Where a room listens.
    pub address: Option<SocketAddr>,
    /// Where a file is saved.
    pub out: Option<PathBuf>,
}

impl Terminal {
    /// With no folder, it keeps nothing.
    pub fn open_app(self, data: Option<&Path>) -> anyhow::Result<App> {
        let app = match data {
            Some(folder) => App::open(folder, self),
            None => App::in_memory(self),
        };
        app.shelf().map_err(explain)?.trouble.map_or(Ok(app), |trouble| Err(explain(trouble)))
    }
}

impl Shell for Terminal {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        Err(Fault::NeedsApp)
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Err(Fault::NeedsApp)
    }

    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        file.save_at(Some(self.out.as_ref().ok_or(io::ErrorKind::Unsupported)?))
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        Err(Fault::NeedsApp)
    }

    fn server_config(&self) -> ServerConfig {
        ServerConfig {
            page: pages::FILES,
            share_page: pages::SHARE_PAGE,
            light_map: pages::LIGHT_MAP,
            address: self.address,
        }
    }
}

pub fn require_pages() -> anyhow::Result<()> {
    ensure!(!pages::FILES.is_empty(), "this build has no guest page; install it with its default features");
    Ok(())
}

/// Gives the file's puzzles, of which there is at least one.
pub fn read_puzzles(app: &App, file: &Path) -> anyhow::Result<Vec<PuzzleId>> {
    app.receive(vec![PickedFile::at(file)]);
    let mut opened = app.open_waiting().map_err(explain)?.unwrap_or_default();
    if let Some(refusal) = opened.refused.pop() {
        return Err(explain(refusal));
    }
    if opened.puzzles.is_empty() {
        bail!("it holds no puzzle; `jogak-cli new` makes one from a photo");
    }
    Ok(opened.puzzles.into_iter().map(|puzzle| puzzle.card.id).collect())
}

pub fn explain(fault: Fault) -> anyhow::Error {
    match fault {
        Fault::File { cause, .. } => explain(*cause),
        Fault::Unreadable { detail } | Fault::Unwritable { detail } | Fault::Damaged { detail } => anyhow!(detail),
        Fault::NoNetwork => anyhow!("this machine is on no network; connect to a Wi-Fi, or turn on a hotspot"),
        Fault::OnlyMobileData => {
            anyhow!("guests cannot join over mobile data; connect to a Wi-Fi, or turn on a hotspot")
        }
        Fault::CannotListen { detail } => anyhow!("cannot listen: {detail}"),
        Fault::Nonogram(error) => anyhow!("no .jogak file, and no nonogram either: {error}"),
        Fault::Empty => anyhow!("the file is empty"),
        Fault::CutOff => anyhow!("the file is cut off"),
        Fault::Newer => anyhow!("a newer Jogak wrote it"),
        Fault::NoSolution => anyhow!("the clues contradict each other"),
        Fault::DiskFull => anyhow!("the disk is full"),
        Fault::StoreDamaged { path } => anyhow!("{path} is damaged, and was left as it is"),
        Fault::TooManyBytes { limit_megabytes } => anyhow!("the file is over the limit of {limit_megabytes} MB"),
        Fault::TooManyPuzzles { limit } => anyhow!("there are over {limit} puzzles"),
        Fault::Room(Refusal::TooManyRounds) => anyhow!("a room has {MAX_ROUNDS} rounds at most"),
        Fault::PictureDamaged { title } => anyhow!("the picture of {:?} is damaged", title.en),
        Fault::Room(Refusal::NotNow) => anyhow!("the room is not at a stage for that"),
        Fault::TextTooLong { limit } => anyhow!("a text has over {limit} characters"),
        Fault::Relay(RelayFault::BadAddress | RelayFault::NotSet) => anyhow!("this is not the address of a relay"),
        Fault::Relay(RelayFault::NotHttps) => anyhow!("a relay needs https, unless it is on this machine"),
        Fault::Relay(RelayFault::NotARelay) => anyhow!("what answers there is no Jogak relay"),
        Fault::Relay(RelayFault::Unreachable { detail }) => anyhow!("the relay cannot be reached: {detail}"),
        Fault::Relay(RelayFault::Busy) => anyhow!("the relay is busy; try again in a minute"),
        Fault::Relay(RelayFault::Full) => anyhow!("the relay's disk is full"),
        Fault::Relay(RelayFault::TooLarge { limit_megabytes }) => anyhow!("a link holds {limit_megabytes} MB at most"),
        other => anyhow!("{other:?}"),
    }
}
