//! The packs in `assets/nonograms`, one a file. Nothing is solved at launch: the files hold each
//! difficulty, and the tests measure it again.

use std::sync::LazyLock;

use jogak_nonogram::{Clues, Verdict, play};

use super::pack_file::{COLOUR_LESSON, Entry, LESSON, PackFile};
use crate::{Label, Puzzle, PuzzleId, games::Content};

pub(super) const ID_PREFIX: &str = "nonogram-";

const FILES: &[&str] = &[
    include_str!("../../../../../assets/nonograms/first-steps.txt"),
    include_str!("../../../../../assets/nonograms/first-colours.txt"),
    include_str!("../../../../../assets/nonograms/little-things.txt"),
    include_str!("../../../../../assets/nonograms/korea.txt"),
    include_str!("../../../../../assets/nonograms/out-and-about.txt"),
    include_str!("../../../../../assets/nonograms/at-home.txt"),
    include_str!("../../../../../assets/nonograms/at-the-table.txt"),
    include_str!("../../../../../assets/nonograms/on-the-move.txt"),
    include_str!("../../../../../assets/nonograms/animals.txt"),
    include_str!("../../../../../assets/nonograms/wings-and-fins.txt"),
    include_str!("../../../../../assets/nonograms/once-upon-a-time.txt"),
    include_str!("../../../../../assets/nonograms/around-the-world.txt"),
    include_str!("../../../../../assets/nonograms/furry-friends.txt"),
    include_str!("../../../../../assets/nonograms/garden-and-shore.txt"),
    include_str!("../../../../../assets/nonograms/at-the-market.txt"),
    include_str!("../../../../../assets/nonograms/lunch-and-treats.txt"),
    include_str!("../../../../../assets/nonograms/wheels-and-wings.txt"),
    include_str!("../../../../../assets/nonograms/postcards.txt"),
    include_str!("../../../../../assets/nonograms/playtime.txt"),
    include_str!("../../../../../assets/nonograms/odds-and-ends.txt"),
    include_str!("../../../../../assets/nonograms/band-practice.txt"),
    include_str!("../../../../../assets/nonograms/storybook.txt"),
    include_str!("../../../../../assets/nonograms/animals-in-bloom.txt"),
    include_str!("../../../../../assets/nonograms/treats-in-bloom.txt"),
    include_str!("../../../../../assets/nonograms/days-in-bloom.txt"),
    include_str!("../../../../../assets/nonograms/wild-things.txt"),
    include_str!("../../../../../assets/nonograms/long-ago.txt"),
    include_str!("../../../../../assets/nonograms/far-and-wide.txt"),
    include_str!("../../../../../assets/nonograms/pastimes.txt"),
];

#[derive(Debug, Clone)]
pub struct Pack {
    pub title: Label,
    /// Easiest first.
    pub puzzles: Vec<Puzzle>,
}

/// Each of the first two opens with a lesson.
pub fn packs() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| FILES.iter().copied().map(pack).collect());
    &PACKS
}

pub(crate) fn nonogram(entry: Entry, title: Label) -> Puzzle {
    let is_lesson = entry.is_lesson();
    let Entry { key, subject, difficulty, icon, solution, bloom } = entry;
    let (solution, difficulty) = solution.zip(difficulty).expect("a puzzle that `cargo xtask nonograms` has completed");
    let clues = Clues::of(&solution).expect("a picture of a playable size");
    let (solution, subject) = (Some(solution), Some(subject));
    let content = Content::Nonogram(play::Content {
        verdict: Verdict::Line,
        difficulty,
        is_lesson,
        bloom: bloom.map(Box::new),
        ..play::Content::new(clues, solution, subject)
    });
    Puzzle {
        credit: icon.map(|icon| icon.credit),
        ..Puzzle::new(PuzzleId(format!("{ID_PREFIX}{key}")), title, content)
    }
}

/// It opens the first pack.
pub fn lesson() -> &'static Puzzle {
    &packs()[0].puzzles[0]
}

/// It opens the first pack in colour.
pub fn colour_lesson() -> &'static Puzzle {
    &packs()[1].puzzles[0]
}

/// A built-in nonogram goes by its subject once it is cleared. A lesson keeps its title, so that it can be found again.
pub fn cleared_title(puzzle: &Puzzle) -> &Label {
    match &puzzle.content {
        Content::Nonogram(play::Content { subject: Some(subject), is_lesson: false, .. }) => subject,
        _ => &puzzle.title,
    }
}

fn pack(file: &str) -> Pack {
    let PackFile { title, entries } = PackFile::parse(file).expect("a valid pack");
    Pack { title, puzzles: entries.into_iter().zip(1..).map(numbered).collect() }
}

fn numbered((entry, number): (Entry, usize)) -> Puzzle {
    let title = match entry.key.as_str() {
        LESSON => Label::new("How to play", "푸는 법 배우기"),
        COLOUR_LESSON => Label::new("How to play in colour", "컬러 푸는 법 배우기"),
        _ => Label::new(format!("No. {number}"), format!("{number}번")),
    };
    nonogram(entry, title)
}
