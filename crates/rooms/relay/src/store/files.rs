//! Each record is a file under `kept`. It is written under `incoming` first, so a kill leaves no half of one.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use bytes::Bytes;
use tempfile::NamedTempFile;
use tokio::task::spawn_blocking;

use super::disk_cost;
use crate::{StartError, log, refusal::Refusal};

const UNFINISHED: &str = ".jogak-unfinished-";

pub(crate) struct Files(Arc<DataFolder>);

struct DataFolder {
    kept: PathBuf,
    incoming: PathBuf,
    used_bytes: AtomicU64,
    lock: File,
}

impl Files {
    pub fn open(data: &Path) -> Result<Self, StartError> {
        let unwritable = |error| StartError::Folder(data.into(), error);
        let lock = fs::create_dir_all(data).and_then(|()| File::create(data.join("relay.lock"))).map_err(unwritable)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StartError::FolderInUse(data.into()),
            TryLockError::Error(error) => unwritable(error),
        })?;
        let (kept, incoming) = (data.join("kept"), data.join("incoming"));
        let folder = DataFolder { kept, incoming, used_bytes: AtomicU64::new(0), lock };
        folder.recover().map_err(unwritable)?;
        Ok(Self(Arc::new(folder)))
    }

    pub async fn create(&self, folder: &str, name: &str, bytes: Bytes) -> Result<bool, Refusal> {
        let (folder, name) = (self.0.kept.join(folder), name.to_owned());
        self.run(move |data| {
            let mut file = NamedTempFile::with_prefix_in(UNFINISHED, &data.incoming)?;
            file.write_all(&bytes)?;
            file.as_file().sync_all()?;
            fs::create_dir_all(&folder)?;
            match file.persist_noclobber(folder.join(name)) {
                Ok(_) => data.used_bytes.fetch_add(disk_cost(bytes.len() as u64), Relaxed),
                Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => return Ok(false),
                Err(failure) => return Err(failure.error),
            };
            // For the name to survive a power cut. Windows cannot open a folder.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
            Ok(true)
        })
        .await
    }

    pub async fn read(&self, folder: &str, name: &str) -> Result<Option<Bytes>, Refusal> {
        let path = self.0.kept.join(folder).join(name);
        self.run(|_| Ok(if_found(fs::read(path))?.map(Bytes::from))).await
    }

    pub async fn names(&self, folder: &str) -> Result<BTreeSet<String>, Refusal> {
        let folder = self.0.kept.join(folder);
        self.run(move |_| names_in(&folder)).await
    }

    pub async fn folders(&self) -> Result<BTreeSet<String>, Refusal> {
        self.run(|data| names_in(&data.kept)).await
    }

    pub async fn remove(&self, folder: &str) -> Result<(), Refusal> {
        let folder = self.0.kept.join(folder);
        self.run(move |data| {
            for path in names_in(&folder)?.iter().map(|name| folder.join(name)) {
                // Of two that remove a file at once, only one may count it.
                if let Some(file) = if_found(fs::metadata(&path))?
                    && if_found(fs::remove_file(&path))?.is_some()
                {
                    data.used_bytes.fetch_sub(disk_cost(file.len()), Relaxed);
                }
            }
            if_found(fs::remove_dir(folder)).map(drop)
        })
        .await
    }

    pub fn used_bytes(&self) -> u64 {
        self.0.used_bytes.load(Relaxed)
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&DataFolder) -> io::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let data = self.0.clone();
        spawn_blocking(move || work(&data)).await.map_err(|_| Refusal::Unavailable)?.map_err(|error| {
            // Only the kind, since a path would hold an id.
            log(format_args!("the data folder failed: {}", error.kind()));
            let is_full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
            if is_full { Refusal::DiskFull } else { Refusal::Unavailable }
        })
    }
}

impl DataFolder {
    fn recover(&self) -> io::Result<()> {
        fs::create_dir_all(&self.incoming)?;
        // The folder may have been there before the relay, with someone's files in it.
        for name in names_in(&self.incoming)?.iter().filter(|name| name.starts_with(UNFINISHED)) {
            fs::remove_file(self.incoming.join(name))?;
        }
        fs::create_dir_all(&self.kept)?;
        for folder in names_in(&self.kept)?.iter().map(|name| self.kept.join(name)) {
            for name in names_in(&folder)? {
                self.used_bytes.fetch_add(disk_cost(fs::metadata(folder.join(name))?.len()), Relaxed);
            }
        }
        Ok(())
    }
}

impl Drop for DataFolder {
    /// Closing the file is not enough while a program that is being started holds a copy of it.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

fn names_in(folder: &Path) -> io::Result<BTreeSet<String>> {
    let entries = if_found(fs::read_dir(folder))?.into_iter().flatten();
    entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
}

/// A stray file, such as a file manager leaves, counts as a folder that is not there.
fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        outcome => outcome.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_removes_what_a_kill_left_and_nobody_elses_files() {
        let data = tempfile::tempdir().unwrap();
        let incoming = data.path().join("incoming");
        fs::create_dir(&incoming).unwrap();
        for name in ["letter.txt", &format!("{UNFINISHED}1")] {
            fs::write(incoming.join(name), "text").unwrap();
        }
        Files::open(data.path()).unwrap();
        assert_eq!(Vec::from_iter(names_in(&incoming).unwrap()), ["letter.txt"]);
    }
}
