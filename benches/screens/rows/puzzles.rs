//! The puzzles that are measured on.

use std::path::{Path, PathBuf};

use anyhow::Result;
use jogak_file::{Jpeg, Listed, PuzzleFile};
use jogak_nonogram::{Board, Clues, Colour, Mark, Spot, play};
use jogak_puzzle::{Label, Puzzle, PuzzleId, games::Content};
use jogak_swap_puzzle::Grid;

#[derive(Clone, Copy)]
pub enum Kind {
    Photo(usize),
    /// Its upper half is one group.
    HalfDone(usize),
    Nonogram(usize),
    Colour(usize),
}

impl Kind {
    pub fn is_photo(self) -> bool {
        matches!(self, Self::Photo(_) | Self::HalfDone(_))
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (game, side) = match self {
            Self::Photo(side) => ("photo", side),
            Self::HalfDone(side) => ("photo, half of it in hand", side),
            Self::Nonogram(side) => ("nonogram", side),
            Self::Colour(side) => ("nonogram in colour", side),
        };
        write!(f, "{side}×{side} {game}")
    }
}

/// Rings, which give every line several numbers.
pub fn rings(side: usize) -> Board {
    let ring = |Spot { row, col }| (row.abs_diff(side / 2).pow(2) + col.abs_diff(side / 2).pow(2)).isqrt() / 4;
    Board::from_fn(side, side, |spot| if ring(spot) % 2 == 0 { Mark::BLACK } else { Mark::Crossed })
}

pub fn content(kind: Kind, seed: u64) -> Result<Content> {
    Ok(match kind {
        Kind::Photo(side) => {
            let start = jogak_swap_puzzle::Board::shuffled(Grid::new(side, side)?, seed);
            Content::Photo(jogak_swap_puzzle::Content::new(start, 1.0, Vec::new()))
        }
        Kind::HalfDone(side) => {
            let pieces = Vec::from_iter((0..side * side / 2).chain((side * side / 2..side * side).rev()));
            let start = jogak_swap_puzzle::Board::new(Grid::new(side, side)?, &pieces)?;
            Content::Photo(jogak_swap_puzzle::Content::new(start, 1.0, Vec::new()))
        }
        Kind::Colour(side) => {
            let plain = rings(side);
            let dyed = |spot: Spot| {
                if plain[spot].is_filled() {
                    Mark::Filled(Colour::ALL[(spot.row + spot.col) / 16 % 4])
                } else {
                    Mark::Crossed
                }
            };
            let picture =
                Board::from_fn(side, side, dyed).in_palette("#fffbf3 #d62828 #3a9a48 #2f4a7d #e3b04b".parse()?);
            Content::Nonogram(play::Content::new(Clues::of(&picture)?, Some(picture), None))
        }
        Kind::Nonogram(side) => {
            Content::Nonogram(play::Content::new(Clues::of(&rings(side))?, Some(rings(side)), None))
        }
    })
}

/// A `.jogak` file with a puzzle for each seed. A set has a small picture, or a thousand would not fit.
pub fn write(folder: &Path, kind: Kind, seeds: std::ops::Range<u64>) -> Result<PathBuf> {
    let picture = if seeds.end - seeds.start > 1 { "mountain-trail.thumb.jpg" } else { "mountain-trail.jpg" };
    let photo = Jpeg::new(&std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/photos").join(picture))?)?;
    let path = folder.join(format!("{kind} {}.jogak", seeds.start));
    let list = |seed| {
        let puzzle = Puzzle::new(PuzzleId(String::new()), Label::typed(&format!("No. {seed}")), content(kind, seed)?);
        Ok(Listed { puzzle, photo: kind.is_photo().then(|| photo.clone()), has_id: false })
    };
    std::fs::write(
        &path,
        jogak_file::write(&PuzzleFile { puzzles: seeds.map(list).collect::<Result<_>>()?, set: None })?,
    )?;
    Ok(path)
}
