use std::path::{Path, PathBuf};

use jogak_api::Fault;
use jogak_store::{Store, StoreError};
use parking_lot::Mutex;

/// The store, shared between threads, with its errors as faults.
pub(crate) struct Storage {
    store: Mutex<Store>,
    folder: PathBuf,
    /// Why the store is only in memory, if it is.
    refusal: Mutex<Option<StoreError>>,
}

impl Storage {
    pub fn open(folder: &Path) -> Self {
        // Settings that cannot be read would be overwritten by the first change to them.
        let opened = Store::open(folder).and_then(|store| match store.settings().and(store.playing()) {
            Ok(_) => Ok(store),
            Err(StoreError::BadRecord { .. } | StoreError::Refused { .. }) => Err(StoreError::Damaged),
            Err(error) => Err(error),
        });
        match opened {
            Ok(store) => Self { store: Mutex::new(store), folder: folder.into(), refusal: Mutex::default() },
            Err(refusal) => Self { folder: folder.into(), refusal: Mutex::new(Some(refusal)), ..Self::in_memory() },
        }
    }

    pub fn in_memory() -> Self {
        Self { store: Mutex::new(empty_store()), folder: PathBuf::new(), refusal: Mutex::default() }
    }

    pub fn with<T>(&self, job: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> Result<T, Fault> {
        job(&mut self.store.lock()).map_err(|error| self.fault(error))
    }

    pub fn trouble(&self) -> Option<Fault> {
        let refusal = self.refusal.lock().clone();
        refusal.or_else(|| self.store.lock().is_damaged().then_some(StoreError::Damaged)).map(|error| self.fault(error))
    }

    /// Does nothing unless the database is damaged. The old file is kept under another name.
    pub fn start_afresh(&self) -> Result<(), Fault> {
        if !matches!(self.trouble(), Some(Fault::StoreDamaged { .. })) {
            return Ok(());
        }
        let mut store = self.store.lock();
        // It may hold the folder's lock.
        *store = empty_store();
        let opened = Store::open_afresh(&self.folder).map(|fresh| *store = fresh);
        *self.refusal.lock() = opened.is_err().then_some(StoreError::Damaged);
        opened.map_err(|error| self.fault(error))
    }

    fn fault(&self, error: StoreError) -> Fault {
        match error {
            StoreError::DiskFull => Fault::DiskFull,
            StoreError::Unwritable { detail } => Fault::Unwritable { detail },
            StoreError::InUse => Fault::Unwritable { detail: error.to_string() },
            StoreError::Damaged => {
                Fault::StoreDamaged { path: self.folder.join(jogak_store::FILE_NAME).display().to_string() }
            }
            StoreError::Newer { .. } => Fault::Newer,
            StoreError::BadRecord { detail } => Fault::Damaged { detail },
            StoreError::Refused { detail } => Fault::Internal { detail },
        }
    }
}

fn empty_store() -> Store {
    Store::in_memory().expect("memory for an empty database")
}
