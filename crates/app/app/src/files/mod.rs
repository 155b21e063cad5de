//! Files on their way in and out.

pub mod backups;
pub mod incoming;
pub mod keepsake;
pub mod nonogram_export;
mod nonogram_import;
pub mod opening;
mod receiving;
pub mod replace;
pub mod saving;
pub mod sending;

use jogak_api::Fault;
use jogak_file::{FileError, MAX_PUZZLES};
use jogak_store::StoreError;

fn fault(error: FileError) -> Fault {
    match error {
        FileError::Newer { .. } => Fault::Newer,
        FileError::CutOff => Fault::CutOff,
        FileError::TooManyPuzzles => Fault::TooManyPuzzles { limit: MAX_PUZZLES },
        FileError::TooManyBytes { limit_megabytes } => Fault::TooManyBytes { limit_megabytes },
        FileError::Read(error) => Fault::Unreadable { detail: error.to_string() },
        FileError::Write(error) => {
            let detail = error.to_string();
            if StoreError::from(error) == StoreError::DiskFull { Fault::DiskFull } else { Fault::Unwritable { detail } }
        }
        FileError::Foreign { .. } | FileError::Checksum | FileError::Invalid { .. } => {
            Fault::Damaged { detail: error.to_string() }
        }
    }
}
