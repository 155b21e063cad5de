//! What every `.jogak` file has around its body: a signature, a version, a length, checksums, and
//! a veil over the answers. It streams, because a backup may not fit in memory.

use std::io::{self, Read, Write};

use crate::{
    FileError,
    veil::{Body, Veil},
};

const CHUNK: usize = 1 << 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Puzzles,
    Backup,
}

impl Kind {
    /// Needs the first 8 bytes of a file.
    pub fn of(first_bytes: &[u8]) -> Option<Self> {
        [Self::Puzzles, Self::Backup].into_iter().find(|kind| first_bytes.starts_with(kind.signature()))
    }

    /// The newest. A backup's is that of its database.
    fn version(self) -> u32 {
        match self {
            Self::Puzzles => 4,
            Self::Backup => 6,
        }
    }

    fn signature(self) -> &'static [u8; 8] {
        match self {
            Self::Puzzles => b"\x89JogakP\n",
            Self::Backup => b"\x89JogakB\n",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Puzzles => "Jogak puzzle file",
            Self::Backup => "Jogak backup",
        }
    }
}

/// Writes a file whose body is the next `length` bytes of `body`.
pub fn seal(kind: Kind, body: impl Read, length: u64, file: impl Write) -> Result<(), FileError> {
    seal_as(kind, kind.version(), body, length, file)
}

pub(crate) fn seal_as(
    kind: Kind,
    version: u32,
    body: impl Read,
    length: u64,
    mut file: impl Write,
) -> Result<(), FileError> {
    let header = header(kind, version, length);
    file.write_all(&header).map_err(FileError::Write)?;
    file.write_all(&crc32fast::hash(&header).to_le_bytes()).map_err(FileError::Write)?;
    let mut checksum = crc32fast::Hasher::new();
    flip_veil(body, length, &mut file, |_| (), |veiled| checksum.update(veiled))?;
    file.write_all(&checksum.finalize().to_le_bytes()).map_err(FileError::Write)
}

/// The checksum comes last, so after an error whatever reached `body` must be thrown away.
pub fn unseal(kind: Kind, mut file: impl Read, body: impl Write) -> Result<(), FileError> {
    let length = read_header(kind, &mut file)?;
    let mut checksum = crc32fast::Hasher::new();
    flip_veil(&mut file, length, body, |veiled| checksum.update(veiled), |_| ())?;
    expect_checksum(&mut file, checksum.finalize())
}

/// Checks a file that is in memory, and makes no copy of it.
pub(crate) fn open(kind: Kind, mut file: &[u8]) -> Result<Body<'_>, FileError> {
    let length = usize::try_from(read_header(kind, &mut file)?).ok();
    let veiled = length.and_then(|length| file.split_off(..length)).ok_or(FileError::CutOff)?;
    expect_checksum(&mut file, crc32fast::hash(veiled))?;
    Ok(Body::new(veiled))
}

/// Gives the length of the body.
fn read_header(kind: Kind, mut file: impl Read) -> Result<u64, FileError> {
    if next(&mut file)? != *kind.signature() {
        return Err(FileError::Foreign { expected: kind.name() });
    }
    let (version, length) = (u32::from_le_bytes(next(&mut file)?), u64::from_le_bytes(next(&mut file)?));
    // The header has a checksum of its own, so that damage is not blamed on a newer version.
    expect_checksum(&mut file, crc32fast::hash(&header(kind, version, length)))?;
    if version > kind.version() {
        return Err(FileError::Newer { version });
    }
    Ok(length)
}

fn header(kind: Kind, version: u32, length: u64) -> Vec<u8> {
    [&kind.signature()[..], &version.to_le_bytes(), &length.to_le_bytes()].concat()
}

fn flip_veil(
    mut from: impl Read,
    mut left: u64,
    mut to: impl Write,
    mut before: impl FnMut(&[u8]),
    mut after: impl FnMut(&[u8]),
) -> Result<(), FileError> {
    let (mut buffer, mut veil) = (vec![0; CHUNK], Veil::default());
    while left > 0 {
        let chunk = &mut buffer[..left.min(CHUNK as u64) as usize];
        fill(&mut from, chunk)?;
        before(chunk);
        veil.flip(chunk);
        after(chunk);
        to.write_all(chunk).map_err(FileError::Write)?;
        left -= chunk.len() as u64;
    }
    Ok(())
}

fn expect_checksum(file: &mut impl Read, checksum: u32) -> Result<(), FileError> {
    if u32::from_le_bytes(next(file)?) == checksum { Ok(()) } else { Err(FileError::Checksum) }
}

fn next<const N: usize>(file: &mut impl Read) -> Result<[u8; N], FileError> {
    let mut bytes = [0; N];
    fill(file, &mut bytes).map(|()| bytes)
}

fn fill(file: &mut impl Read, bytes: &mut [u8]) -> Result<(), FileError> {
    file.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => FileError::CutOff,
        _ => FileError::Read(error),
    })
}
