//! Opens a puzzle file and picks one puzzle from it, or writes one.

use std::{
    fs::File,
    io::Read,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::builder::{PathBufValueParser, TypedValueParser};
use jogak_nonogram_files::{FilePuzzle, Format, MAX_BYTES};

use crate::output;

#[derive(clap::Args)]
pub struct Pick {
    /// Which puzzle of a set, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    puzzle: Option<NonZeroUsize>,
}

impl Pick {
    /// Warnings go to standard error. An error does not name the file.
    pub fn open(&self, path: &Path) -> anyhow::Result<FilePuzzle> {
        let reading = jogak_nonogram_files::read(&read_bounded(path)?, path.extension().and_then(|it| it.to_str()))?;
        for warning in &reading.warnings {
            crate::output::warn(format_args!("{}: warning: {warning}", path.display()));
        }
        let count = reading.puzzles.len();
        if count > 1 && self.puzzle.is_none() {
            eprintln!("jogak-cli: {}: taking the first of {count} puzzles; --puzzle N picks another", path.display());
        }
        let number = self.puzzle.map_or(1, NonZeroUsize::get);
        let picked = reading.puzzles.into_iter().nth(number - 1);
        Ok(picked.with_context(|| format!("there is no puzzle {number}: the file holds {count}"))??)
    }
}

/// A file to write, in the format that its extension names.
#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    format: Format,
}

impl Output {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| {
            let format = path.extension().and_then(|extension| Format::from_extension(extension.to_str()?));
            format.map(|format| Self { path, format }).ok_or("the name must end in .non, .xml or .html")
        })
    }

    pub fn write(&self, read: &FilePuzzle) -> anyhow::Result<()> {
        output::write(&self.path, jogak_nonogram_files::write(read, self.format).as_bytes())
    }
}

/// Stops one byte past the limit, which is enough to tell that a file is over it.
pub fn read_bounded(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
