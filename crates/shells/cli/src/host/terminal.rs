//! What the app has here in place of a window.

use std::{io, net::SocketAddr};

use anyhow::anyhow;
use jogak_api::{Delivery, Fault};
use jogak_app::{OutgoingFile, Pasted, PickedFile, ServerConfig, Shell};
use jogak_room::{MAX_ROUNDS, Refusal};

#[cfg(feature = "guest-page")]
pub use jogak_guest_page::FILES as PAGE;
#[cfg(not(feature = "guest-page"))]
pub static PAGE: &[(&str, &str, &[u8])] = &[];

pub struct Terminal {
    pub address: Option<SocketAddr>,
}

impl Shell for Terminal {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        Err(Fault::NeedsApp)
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Err(Fault::NeedsApp)
    }

    fn save(&self, _: OutgoingFile) -> io::Result<Delivery> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        Err(Fault::NeedsApp)
    }

    fn server_config(&self) -> ServerConfig {
        ServerConfig { page: PAGE, address: self.address }
    }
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
        other => anyhow!("{other:?}"),
    }
}
