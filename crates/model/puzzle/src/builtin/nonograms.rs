//! The packs in `assets/nonograms`, one a file. Nothing is solved at launch: the files hold each
//! difficulty, and the tests measure it again.

use std::sync::LazyLock;

use jogak_nonogram::{Clues, Verdict, play};

use super::pack_file::{Entry, PackFile};
use crate::{Label, Puzzle, PuzzleId, games::Content};

const FILES: &[&str] = &[
    include_str!("../../../../../assets/nonograms/first-steps.txt"),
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
];

#[derive(Debug, Clone)]
pub struct Pack {
    pub title: Label,
    /// Easiest first.
    pub puzzles: Vec<Puzzle>,
}

/// The first puzzle of the first pack is the lesson.
pub fn packs() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| FILES.iter().copied().map(pack).collect());
    &PACKS
}

pub(crate) fn nonogram(entry: Entry, title: Label) -> Puzzle {
    let is_lesson = entry.is_lesson();
    let Entry { key, subject, difficulty, icon, solution } = entry;
    let (solution, difficulty) = solution.zip(difficulty).expect("a puzzle that `cargo xtask nonograms` has completed");
    let clues = Clues::of(&solution).expect("a picture of a playable size");
    let (solution, subject) = (Some(solution), Some(subject));
    let content = Content::Nonogram(play::Content {
        verdict: Verdict::Line,
        difficulty,
        is_lesson,
        ..play::Content::new(clues, solution, subject)
    });
    Puzzle { credit: icon.map(|icon| icon.credit), ..Puzzle::new(PuzzleId(format!("nonogram-{key}")), title, content) }
}

/// It opens the first pack.
pub fn lesson() -> &'static Puzzle {
    &packs()[0].puzzles[0]
}

/// A built-in nonogram goes by its subject once it is cleared. The lesson keeps its title, so that it can be found again.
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
    let title = if entry.is_lesson() {
        Label::new("How to play", "푸는 법 배우기")
    } else {
        Label::new(format!("No. {number}"), format!("{number}번"))
    };
    nonogram(entry, title)
}
