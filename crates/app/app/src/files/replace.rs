//! Writes a file so that a failure leaves the old one as it was.

use std::{
    fs::{self, File, Permissions},
    io,
    path::{self, Path},
};

/// Has `write` fill a new file beside `path`, and gives it that name once all of it is on the disk.
pub fn replace_file(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // A device, a pipe or a link to nothing has no content to lose, and a rename would remove it.
    if path.symlink_metadata().is_ok() && !path.is_file() {
        return write(&mut File::create(path)?);
    }
    // Opened for writing, because a rename would pass over a file's write protection.
    let (path, permissions) = match File::options().write(true).open(path) {
        Ok(old) => (fs::canonicalize(path).or_else(|_| path::absolute(path))?, Some(old.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    write_and_rename(&path, permissions, write)
}

fn write_and_rename(
    path: &Path,
    permissions: Option<Permissions>,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // The library's own way of creating a file would let only its owner read it.
    let mut new = tempfile::Builder::new().prefix(".jogak-").make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        // A memory stick has none to set.
        let _ = new.as_file().set_permissions(permissions);
    }
    write(new.as_file_mut())?;
    sync(new.as_file())?;
    new.into_temp_path().persist(path)?;
    // So that the new name outlasts a power cut, where a folder can be opened and synced at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Some disks tell that they are full only now.
fn sync(file: &File) -> io::Result<()> {
    let synced = match file.sync_all() {
        // On macOS that asks for `F_FULLFSYNC`, which a network share lacks.
        #[cfg(target_vendor = "apple")]
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // Apple's `ENOTSUP` is not its `EOPNOTSUPP`, and has no `ErrorKind`.
    #[cfg(target_vendor = "apple")]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported)
}
