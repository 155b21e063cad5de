use std::io;

use rusqlite::{ErrorCode, ffi::SQLITE_IOERR_SHMSIZE};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the data folder cannot be written: {detail}")]
    Unwritable { detail: String },
    #[error("another Jogak is using the data folder")]
    InUse,
    #[error("the database is damaged, or is not Jogak's")]
    Damaged,
    #[error("the database is of version {version}, which needs a newer Jogak")]
    Newer { version: usize },
    /// The database is sound, but one thing in it makes no sense.
    #[error("a saved record cannot be read: {detail}")]
    BadRecord { detail: String },
    /// A bug of ours.
    #[error("the database refused a statement: {detail}")]
    Refused { detail: String },
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::from(&error)
    }
}

impl From<&rusqlite::Error> for StoreError {
    fn from(error: &rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};

        let detail = error.to_string();
        if matches!(
            error,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        ) {
            return Self::BadRecord { detail };
        }
        // The index of the write-ahead log is the first file to need room when a database is opened.
        if error.sqlite_error().is_some_and(|error| error.extended_code.get() == SQLITE_IOERR_SHMSIZE) {
            return Self::DiskFull;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            Some(
                ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied | ErrorCode::SystemIoFailure,
            ) => Self::Unwritable { detail },
            _ => Self::Refused { detail },
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable { detail: error.to_string() },
        }
    }
}
