use jogak_game::{InvalidContent, Label, Level, Unsolvable};
use serde::{Deserialize, Serialize};

use super::Nonogram;
use crate::{
    Block, Board, Clues, Difficulty, Mark, Spot, Verdict, check,
    stored_clues::{StoredClues, StoredColours},
};

const PAR_MS_A_CELL: u64 = 1_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub clues: Clues,
    /// For hints, and for a player who gives up. Any solution wins.
    pub solution: Option<Board>,
    /// The colours that a black-and-white picture takes on once it is solved.
    pub bloom: Option<Box<Board>>,
    pub verdict: Verdict,
    pub difficulty: Difficulty,
    /// What the picture shows, to be told once it is solved.
    pub subject: Option<Label>,
    /// The player is led to the solution step by step.
    pub is_lesson: bool,
    pub level: Level,
    /// The marks that an easy game starts with.
    pub given: Option<Box<Board>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Still {
    pub width: usize,
    pub height: usize,
    pub difficulty: Difficulty,
    pub is_coloured: bool,
    /// `None` on a cover.
    pub cells: Option<Board>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub verdict: Verdict,
    /// Two of its solutions, if it has several.
    pub solutions: Option<[Board; 2]>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    rows: Vec<Vec<u16>>,
    columns: Vec<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<StoredColours>,
    solution: Option<Vec<String>>,
    subject: Option<Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<(Verdict, Difficulty)>,
}

impl Content {
    /// Its verdict is unknown until it has been [reviewed](jogak_game::Content::review).
    pub fn new(clues: Clues, solution: Option<Board>, subject: Option<Label>) -> Self {
        let (verdict, difficulty, level) = (Verdict::Unknown, Difficulty::Expert, Level::Normal);
        Self { clues, solution, bloom: None, verdict, difficulty, subject, is_lesson: false, level, given: None }
    }

    /// Every third row, unless that would leave nothing to do.
    fn lines_to_give(&self) -> Option<Board> {
        let solution = self.solution.as_ref()?;
        let mark = |spot: Spot| if spot.row % 3 == 1 { solution[spot] } else { Mark::Unknown };
        let given = Board::from_fn(solution.width(), solution.height(), mark).in_palette(*solution.palette());
        Some(given).filter(|given| !self.clues.is_won_by(given))
    }

    pub(super) fn still_of(&self, cells: Option<Board>) -> Still {
        let (clues, difficulty) = (&self.clues, self.difficulty);
        Still {
            width: clues.width(),
            height: clues.height(),
            difficulty,
            is_coloured: !clues.palette().is_plain(),
            cells,
        }
    }
}

impl jogak_game::Content<Nonogram> for Content {
    fn par_ms(&self) -> u64 {
        (self.clues.width() * self.clues.height()) as u64 * PAR_MS_A_CELL
    }

    fn identity(&self) -> Vec<u8> {
        // No block is as long as 2^12, which leaves those bits to its colour.
        let (mut numbers, number) = (Vec::new(), |block: &Block| block.length | (block.colour as u16) << 12);
        for lines in [self.clues.rows(), self.clues.columns()] {
            numbers.push(lines.len() as u16);
            // No block is 0 long, so a 0 can end each clue.
            numbers.extend(lines.iter().flat_map(|clue| clue.iter().map(number).chain([0])));
        }
        numbers.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    fn subject(&self) -> Option<&Label> {
        self.subject.as_ref()
    }

    fn without_answer(&self) -> Self {
        Self { solution: None, bloom: None, subject: None, is_lesson: false, ..self.clone() }
    }

    fn without_subject(&self) -> Self {
        Self { solution: self.solution.clone(), bloom: self.bloom.clone(), ..self.without_answer() }
    }

    fn at(&self, level: Level) -> Self {
        Self { level, given: self.lines_to_give().filter(|_| level == Level::Easy).map(Box::new), ..self.clone() }
    }

    fn cover(&self) -> Still {
        self.still_of(None)
    }

    fn answer(&self) -> Option<Still> {
        Some(self.still_of(Some(self.bloom.as_deref().or(self.solution.as_ref())?.clone())))
    }

    fn has_one_answer(&self) -> bool {
        matches!(self.verdict, Verdict::Line | Verdict::Unique)
    }

    fn record_version(&self) -> u32 {
        if self.clues.palette().is_plain() { 1 } else { 3 }
    }

    fn to_record(&self, is_for_file: bool) -> Record {
        let StoredClues { rows, columns, colours } = self.clues.clone().into();
        Record {
            rows,
            columns,
            colours,
            solution: self.solution.as_ref().map(Board::to_rows),
            subject: self.subject.clone(),
            checked: (!is_for_file).then_some((self.verdict, self.difficulty)),
        }
    }

    fn from_record(record: Record, _: Option<f64>) -> Result<Self, InvalidContent> {
        let stored = StoredClues { rows: record.rows, columns: record.columns, colours: record.colours };
        let clues = Clues::try_from(stored).map_err(InvalidContent::because)?;
        let solution = record.solution.map(|rows| Board::from_rows_in(&rows, *clues.palette()));
        let solution = solution.transpose().map_err(InvalidContent::because)?;
        if solution.as_ref().is_some_and(|solution| !clues.is_won_by(solution)) {
            return Err(InvalidContent::because("the solution does not fit the clues"));
        }
        // A solution leaves no cell unknown, and hints count on that.
        let content = Self::new(clues, solution.map(Board::settled), record.subject);
        let (verdict, difficulty) = record.checked.unwrap_or((content.verdict, content.difficulty));
        Ok(Self { verdict, difficulty, ..content })
    }

    fn review(&mut self, may_search: bool, stop: &dyn Fn() -> bool) -> Result<Review, Unsolvable> {
        let check = check(&self.clues, may_search, stop);
        if check.verdict == Verdict::None {
            return Err(Unsolvable);
        }
        (self.verdict, self.difficulty) = (check.verdict, check.difficulty);
        // Of several solutions, the author's is the one that shows a picture.
        self.solution = self.solution.take().or_else(|| check.solutions.first().cloned());
        Ok(Review { verdict: check.verdict, solutions: check.solutions.try_into().ok() })
    }
}
