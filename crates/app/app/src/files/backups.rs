//! Everything in one file, and back.

use std::{io, mem};

use jogak_api::{Delivery, Fault, Opened};
use jogak_file::{
    FileError,
    envelope::{self, Kind},
};
use jogak_store::Restored;

use super::{fault, incoming::Incoming, opening, saving};
use crate::{App, OutgoingFile, Purpose, play, rooms};

const FILE_NAME: &str = "jogak-backup.jogak";

/// A backup that has been opened, and waits for the user's word.
pub(crate) struct Unconfirmed {
    pub name: String,
    file: Incoming,
}

impl Unconfirmed {
    /// Fails if nothing could be restored, so that the user is not asked in vain.
    pub fn new(app: &App, name: &str, file: Incoming) -> Result<Self, Fault> {
        require_saving(app).map(|()| Self { name: name.into(), file })
    }
}

pub(crate) fn is_backup(first_bytes: &[u8]) -> bool {
    Kind::of(first_bytes) == Some(Kind::Backup)
}

pub(crate) fn save(app: &App) -> Result<Delivery, Fault> {
    require_saving(app)?;
    app.flush();
    let snapshot = app.storage.with(|store| store.snapshot())?;
    let file = OutgoingFile::new(FILE_NAME, Purpose::Keep, move |file| {
        envelope::seal(Kind::Backup, &snapshot, snapshot.metadata()?.len(), file).map_err(|error| match error {
            FileError::Read(error) | FileError::Write(error) => error,
            other => io::Error::other(other),
        })
    });
    saving::save(app, file)
}

/// `None` if no backup waits.
pub(crate) fn restore_confirmed(app: &App) -> Result<Option<Opened>, Fault> {
    let backups = mem::take(&mut *app.unconfirmed_backups.lock());
    let mut all = Opened::default();
    for Unconfirmed { name, file } in backups {
        match restore(app, file) {
            Ok(Restored { puzzles, players, games, kept_both }) => {
                let sum = all.restored.get_or_insert_default();
                sum.puzzles += puzzles;
                sum.players += players;
                sum.games += games;
                all.kept_both.extend(kept_both);
            }
            Err(fault) => all.refused.push(fault.in_file(&name)),
        }
    }
    if all == Opened::default() { Ok(None) } else { opening::report(all) }
}

fn restore(app: &App, file: Incoming) -> Result<Restored, Fault> {
    let unseal = |snapshot| envelope::unseal(Kind::Backup, file.reader(), snapshot);
    // The backup may hold more of the game on screen, whose session would then write over it.
    play::off_screen(app, |_| true, || app.storage.with(|store| store.restore(unseal))?.map_err(fault))
}

/// What was played meanwhile was never saved, and goes.
pub(crate) fn set_store_aside(app: &App) -> Result<(), Fault> {
    // Neither can be saved, which is the trouble being mended.
    let _ = rooms::close(app);
    play::leave(app);
    app.storage.start_afresh()
}

/// A store that is only in memory would give an empty backup, and forget what is restored.
fn require_saving(app: &App) -> Result<(), Fault> {
    app.storage.trouble().map_or(Ok(()), Err)
}
