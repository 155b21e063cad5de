use jogak_game::{InvalidContent, Label, Level, Unsolvable};
use serde::{Deserialize, Serialize};

use crate::{Board, Grid, HINT_LEVELS, Piece, SwapPuzzle};

const PAR_MS_A_PIECE: u64 = 4_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub start: Board,
    /// The picture's width over its height.
    pub aspect: f64,
    /// The pieces that get a faint mark, because they look like others.
    pub alike: Vec<Piece>,
    pub level: Level,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Still {
    pub board: Board,
    pub aspect: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    columns: usize,
    rows: usize,
    start: Vec<usize>,
    alike: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aspect: Option<f64>,
}

impl Content {
    pub fn new(start: Board, aspect: f64, alike: Vec<Piece>) -> Self {
        Self { start, aspect, alike, level: Level::Normal }
    }

    /// The last level shows the picture, which an easy game does for free.
    pub fn hint_levels(&self) -> u32 {
        HINT_LEVELS - u32::from(self.level == Level::Easy)
    }

    /// From how many hints on the finished picture is shown.
    pub fn hints_for_picture(&self) -> u32 {
        if self.level == Level::Easy { 0 } else { HINT_LEVELS }
    }
}

impl jogak_game::Content<SwapPuzzle> for Content {
    fn par_ms(&self) -> u64 {
        self.start.grid().cell_count() as u64 * PAR_MS_A_PIECE
    }

    fn identity(&self) -> Vec<u8> {
        let grid = self.start.grid();
        let pieces = self.start.pieces().iter().map(|piece| piece.0);
        [grid.cols(), grid.rows()].map(u16::from).into_iter().chain(pieces).flat_map(u16::to_le_bytes).collect()
    }

    fn subject(&self) -> Option<&Label> {
        None
    }

    fn without_answer(&self) -> Self {
        self.clone()
    }

    fn without_subject(&self) -> Self {
        self.clone()
    }

    /// Which pieces of another grid look alike takes the picture to tell, and is left to whoever has it.
    fn at(&self, level: Level) -> Self {
        let grid = match level {
            Level::Easy => self.start.grid().scaled(0.5),
            Level::Normal => return self.clone(),
            Level::Hard => self.start.grid().scaled(2.0),
        };
        let seed =
            self.identity().into_iter().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
        Self { level, ..Self::new(Board::shuffled(grid, seed), self.aspect, Vec::new()) }
    }

    fn cover(&self) -> Still {
        Still { board: self.start.clone(), aspect: self.aspect }
    }

    fn answer(&self) -> Option<Still> {
        Some(Still { board: Board::solved(self.start.grid()), aspect: self.aspect })
    }

    fn has_one_answer(&self) -> bool {
        true
    }

    fn record_version(&self) -> u32 {
        if self.start.grid().is_large() { 4 } else { 1 }
    }

    fn to_record(&self, is_for_file: bool) -> Record {
        Record {
            columns: self.start.grid().cols().into(),
            rows: self.start.grid().rows().into(),
            start: self.start.pieces().iter().map(|piece| piece.0.into()).collect(),
            alike: self.alike.iter().map(|piece| piece.0).collect(),
            aspect: (!is_for_file).then_some(self.aspect),
        }
    }

    fn from_record(record: Record, aspect: Option<f64>) -> Result<Self, InvalidContent> {
        let aspect = aspect.or(record.aspect).ok_or(InvalidContent::because("the photo is missing"))?;
        let grid = Grid::new(record.columns, record.rows).map_err(InvalidContent::because)?;
        let start = Board::new(grid, &record.start).map_err(InvalidContent::because)?;
        let alike = Vec::from_iter(record.alike.into_iter().map(Piece));
        if start.is_solved() {
            return Err(InvalidContent::because("the pieces are not shuffled"));
        }
        if alike.len() > grid.cell_count() || !alike.iter().all(|piece| grid.contains(piece.home())) {
            return Err(InvalidContent::because("a look-alike piece is not on the board"));
        }
        Ok(Self::new(start, aspect, alike))
    }

    fn review(&mut self, _: bool, _: &dyn Fn() -> bool) -> Result<(), Unsolvable> {
        Ok(())
    }
}
