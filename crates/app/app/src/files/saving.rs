//! The one way out for files.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use jogak_api::{Delivery, Fault};
use jogak_file::FileError;

use super::fault;
use crate::{App, replace_file};

/// A file on its way to the user. It can only be written whole.
pub struct OutgoingFile<'a> {
    /// The name to suggest.
    pub name: &'a str,
    pub purpose: Purpose,
    content: Content<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The user chooses where it goes.
    Keep,
    /// It is for someone else, so a phone shows its share sheet.
    Share,
}

type Content<'a> = Box<dyn FnOnce(&mut File) -> io::Result<()> + 'a>;

impl<'a> OutgoingFile<'a> {
    pub(crate) fn new(name: &'a str, purpose: Purpose, write: impl FnOnce(&mut File) -> io::Result<()> + 'a) -> Self {
        Self { name, purpose, content: Box::new(write) }
    }

    pub(crate) fn of_bytes(name: &'a str, purpose: Purpose, bytes: &'a [u8]) -> Self {
        Self::new(name, purpose, |file| file.write_all(bytes))
    }

    /// A failure leaves what was at `path` as it was.
    pub fn write_to(self, path: &Path) -> io::Result<()> {
        replace_file(path, self.content)
    }

    /// For a dialog that gives a path, or nothing if the user cancels.
    pub fn save_at(self, chosen: Option<impl AsRef<Path>>) -> io::Result<Delivery> {
        chosen.map_or(Ok(Delivery::Cancelled), |path| self.write_to(path.as_ref()).map(|()| Delivery::Saved))
    }
}

pub(crate) fn save(app: &App, file: OutgoingFile) -> Result<Delivery, Fault> {
    app.shell.save(file).map_err(FileError::Write).map_err(fault)
}
