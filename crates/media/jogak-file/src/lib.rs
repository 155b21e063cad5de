//! The `.jogak` file, as bytes. A puzzle file carries puzzles to someone else; a backup shares only its
//! [`envelope`]. `docs/jogak-file.md` gives the format.

pub mod envelope;
mod error;
mod jpeg;
mod manifest;
mod veil;

use envelope::Kind;
use jogak_puzzle::{Puzzle, Set};
use manifest::{Listing, Manifest, SetListing};
use rayon::prelude::*;

pub use error::FileError;
pub use jpeg::Jpeg;

pub const MAX_PUZZLES: usize = 1_000;
/// Of a whole puzzle file.
pub const MAX_BYTES: u64 = 400_000_000;
const MAX_MANIFEST_BYTES: u64 = 24_000_000;

#[derive(Debug, Clone, PartialEq)]
pub struct PuzzleFile {
    pub puzzles: Vec<Listed>,
    /// Its rounds are the puzzles, in their order. Several puzzles without it are a set with no id.
    pub set: Option<Set>,
}

/// A puzzle as it travels. What its content says of its own fairness is not to be trusted until it is reviewed.
#[derive(Debug, Clone, PartialEq)]
pub struct Listed {
    pub puzzle: Puzzle,
    pub photo: Option<Jpeg>,
    /// Otherwise the file leaves its ids out, and the reader works some out from the content.
    pub has_id: bool,
}

/// Refuses what [`read`] would refuse.
pub fn write(PuzzleFile { puzzles, set }: &PuzzleFile) -> Result<Vec<u8>, FileError> {
    check_count(puzzles.len())?;
    for (listed, number) in puzzles.iter().zip(1..) {
        listed.puzzle.check().map_err(|error| FileError::invalid(error).in_puzzle(number))?;
    }
    let manifest =
        Manifest { puzzles: puzzles.iter().map(Listing::of).collect(), set: set.as_ref().map(SetListing::of) };
    let mut body = serde_json::to_vec(&manifest).map_err(FileError::invalid)?;
    check_size(body.len(), MAX_MANIFEST_BYTES)?;
    body.push(0);
    body.extend(puzzles.iter().flat_map(|listed| &listed.photo).flat_map(Jpeg::bytes));

    let mut file = Vec::new();
    // The lowest version that holds it, so that an older Jogak refuses only what it would misread.
    let needed = |Listed { puzzle, .. }: &Listed| {
        puzzle.content.record_version().max(if puzzle.pin().is_some() { 2 } else { 1 })
    };
    let version = puzzles.iter().map(needed).max().unwrap_or(1);
    envelope::seal_as(Kind::Puzzles, version, &body[..], body.len() as u64, &mut file)?;
    check_size(file.len(), MAX_BYTES)?;
    Ok(file)
}

/// All of the puzzles in their order, or none. Decodes every photo, so call it off the input path.
pub fn read(file: &[u8]) -> Result<PuzzleFile, FileError> {
    check_size(file.len(), MAX_BYTES)?;
    let mut body = envelope::open(Kind::Puzzles, file)?;
    let manifest = body.unveil_to_zero(MAX_MANIFEST_BYTES as usize + 1);
    check_size(manifest.len(), MAX_MANIFEST_BYTES)?;
    let Manifest { puzzles, set } = serde_json::from_slice(&manifest).map_err(FileError::invalid)?;
    check_count(puzzles.len())?;

    // Every limit is checked before the first photo is decoded or hashed, so that a refusal is quick.
    let photos = Vec::from_iter(puzzles.iter().map(|listing| listing.take_photo(&mut body)));
    let unpacked =
        Vec::from_par_iter(puzzles.into_par_iter().zip(photos).map(|(listing, photo)| listing.unpack(photo?)));
    let numbered =
        unpacked.into_iter().zip(1..).map(|(listed, number)| listed.map_err(|error| error.in_puzzle(number)));
    let mut puzzles = numbered.collect::<Result<Vec<_>, _>>()?;
    let set = set.map(SetListing::unpack).transpose()?;

    let complete =
        |(index, listed): (usize, &mut Listed)| listed.complete().err().map(|error| error.in_puzzle(index + 1));
    puzzles.par_iter_mut().enumerate().find_map_first(complete).map_or(Ok(()), Err)?;
    let rounds = puzzles.iter().map(|listed| listed.puzzle.id.clone()).collect();
    Ok(PuzzleFile { puzzles, set: set.map(|set| Set { rounds, ..set }) })
}

fn check_count(count: usize) -> Result<(), FileError> {
    match count {
        0 => Err(FileError::invalid("there is no puzzle")),
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(FileError::TooManyPuzzles),
    }
}

fn check_size(length: usize, limit: u64) -> Result<(), FileError> {
    if length as u64 > limit { Err(FileError::TooManyBytes { limit_megabytes: limit / 1_000_000 }) } else { Ok(()) }
}
