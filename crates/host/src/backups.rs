//! Everything in one file, and back.

use std::{io, mem};

use jogak_api::{Delivery, Fault, Opened, Restored};
use jogak_parcel::{
    ParcelError,
    envelope::{self, Kind},
};

use crate::{Host, OutgoingFile, Purpose, incoming::Incoming, parcels::fault, saving};

const FILE_NAME: &str = "jogak-backup.jogak";

/// A backup that has been opened, and waits for the user's word.
pub(crate) struct Unconfirmed {
    pub name: String,
    file: Incoming,
}

impl Unconfirmed {
    /// Fails if nothing could be restored, so that the user is not asked in vain.
    pub fn new(host: &Host, name: &str, file: Incoming) -> Result<Self, Fault> {
        require_saving(host).map(|()| Self { name: name.into(), file })
    }
}

pub(crate) fn is_backup(first_bytes: &[u8]) -> bool {
    Kind::of(first_bytes) == Some(Kind::Backup)
}

pub(crate) fn save(host: &Host) -> Result<Delivery, Fault> {
    require_saving(host)?;
    host.flush();
    let snapshot = host.storage.with(|store| store.snapshot())?;
    let file = OutgoingFile::new(FILE_NAME, Purpose::Keep, move |file| {
        envelope::seal(Kind::Backup, &snapshot, snapshot.metadata()?.len(), file).map_err(|error| match error {
            ParcelError::Read(error) | ParcelError::Write(error) => error,
            other => io::Error::other(other),
        })
    });
    saving::save(host, file)
}

/// `None` if no backup waits.
pub(crate) fn restore_confirmed(host: &Host) -> Result<Option<Opened>, Fault> {
    let backups = mem::take(&mut *host.unconfirmed_backups.lock());
    let mut all = Opened::default();
    for Unconfirmed { name, file } in backups {
        match restore(host, file) {
            Ok(Restored { puzzles, players, games }) => {
                let sum = all.restored.get_or_insert_default();
                sum.puzzles += puzzles;
                sum.players += players;
                sum.games += games;
            }
            Err(fault) => all.refused.push(fault.in_file(&name)),
        }
    }
    if all.restored.is_some() { Ok(Some(all)) } else { all.refused.into_iter().next().map_or(Ok(None), Err) }
}

fn restore(host: &Host, file: Incoming) -> Result<Restored, Fault> {
    // No game may be resumed while its log is being replaced.
    let _seating = host.seating.lock();
    host.flush();
    let unseal = |snapshot| envelope::unseal(Kind::Backup, file.reader(), snapshot);
    host.storage.with(|store| store.restore(unseal))?.map_err(fault)
}

/// A store that is only in memory would give an empty backup, and forget what is restored.
fn require_saving(host: &Host) -> Result<(), Fault> {
    host.storage.trouble().map_or(Ok(()), Err)
}
