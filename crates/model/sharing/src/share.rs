use jogak_puzzle::{Credit, Day, Label, PictureId, Puzzle, PuzzleId, TableId, games::Content};
use jogak_question::Question;
use serde::{Deserialize, Serialize};

use crate::{
    ShareError,
    packing::{pack, unpack},
};

pub const MAX_GREETING_CHARS: usize = 300;

/// A puzzle or a set, with all that a page needs to play it alone. That includes the answers.
#[derive(Debug, Clone, PartialEq)]
pub struct Share {
    /// Random. A browser keeps its progress under it.
    pub id: String,
    pub greeting: String,
    pub title: Label,
    pub rounds: Vec<SharedRound>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SharedRound {
    pub puzzle: Puzzle,
    /// As the sender knows it, for the result to name.
    pub table: TableId,
    /// Empty if the puzzle has no picture.
    pub jpeg: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    id: String,
    greeting: String,
    title: Label,
    rounds: Vec<Listing>,
}

#[derive(Serialize, Deserialize)]
struct Listing {
    id: PuzzleId,
    table: TableId,
    title: Label,
    credit: Option<Credit>,
    picture: Option<PictureId>,
    jpeg_bytes: usize,
    caption: Option<String>,
    date: Option<Day>,
    question: Option<Question>,
    years: Option<(u16, u16)>,
    content: Content,
}

impl Share {
    pub fn needs_map(&self) -> bool {
        self.rounds.iter().any(|round| round.puzzle.pin().is_some())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (id, greeting, title) = (self.id.clone(), self.greeting.clone(), self.title.clone());
        let manifest = pack(&Manifest { id, greeting, title, rounds: self.rounds.iter().map(Listing::of).collect() });
        let mut bytes = [&(manifest.len() as u32).to_le_bytes()[..], &manifest].concat();
        self.rounds.iter().for_each(|round| bytes.extend(&round.jpeg));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ShareError> {
        let (length, mut rest) = bytes.split_first_chunk().ok_or(ShareError::Damaged)?;
        let mut next = |length| rest.split_off(..length).ok_or(ShareError::Damaged);
        let Manifest { id, greeting, title, rounds } = unpack(next(u32::from_le_bytes(*length) as usize)?)?;
        let rounds = rounds.into_iter().map(|listing| next(listing.jpeg_bytes).map(|jpeg| listing.with(jpeg)));
        Ok(Self { id, greeting, title, rounds: rounds.collect::<Result<_, _>>()? })
    }
}

impl Listing {
    fn of(SharedRound { puzzle, table, jpeg }: &SharedRound) -> Self {
        let Puzzle { id, revision: _, title, credit, picture, caption, date, question, years, content } =
            puzzle.clone();
        Self {
            id,
            table: table.clone(),
            title,
            credit,
            picture,
            jpeg_bytes: jpeg.len(),
            caption,
            date,
            question,
            years,
            content,
        }
    }

    fn with(self, jpeg: &[u8]) -> SharedRound {
        let Self { id, table, title, credit, picture, caption, date, question, years, content, .. } = self;
        let puzzle = Puzzle { credit, picture, caption, date, question, years, ..Puzzle::new(id, title, content) };
        SharedRound { puzzle, table, jpeg: jpeg.into() }
    }
}
