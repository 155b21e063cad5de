//! Checks the puzzles in a nonogram file, and keeps those that can be played.

use std::{
    collections::HashSet,
    ffi::OsStr,
    path::Path,
    time::{Duration, Instant},
};

use jogak_api::{Fault, Opened};
use jogak_file::MAX_PUZZLES;
use jogak_nonogram::{Board, Verdict, play};
use jogak_nonogram_files::FilePuzzle;
use jogak_puzzle::{
    Credit, Label, MAX_TEXT_CHARS, Puzzle,
    games::{Content, Review},
};
use jogak_store::Additions;

use super::receiving;
use crate::{App, jobs::JobPart};

const TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(10);
/// The puzzles of a set that come after this get line logic alone.
const TIME_FOR_A_FILE: Duration = Duration::from_secs(60);

/// `None` if cancelled, and then nothing is kept. Pasted text has no name.
pub(super) fn open(app: &App, name: Option<&str>, bytes: &[u8], part: JobPart) -> Result<Option<Opened>, Fault> {
    let extension = name.and_then(|name| Path::new(name).extension()?.to_str());
    let reading = jogak_nonogram_files::read(bytes, extension).map_err(Fault::Nonogram)?;
    if reading.puzzles.len() > MAX_PUZZLES {
        return Err(Fault::TooManyPuzzles { limit: MAX_PUZZLES });
    }

    let (count, search_until) = (reading.puzzles.len(), Instant::now() + TIME_FOR_A_FILE);
    let (mut playable, mut refused, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (index, read) in reading.puzzles.into_iter().enumerate() {
        let reviewed = read.map_err(Fault::Nonogram).and_then(|read| {
            let mut puzzle = puzzle(read, default_title(name, index, count));
            review(&mut puzzle, Instant::now() < search_until, part.part(index, count)).map(|review| (puzzle, review))
        });
        match reviewed {
            _ if part.is_cancelled() => return Ok(None),
            Ok((puzzle, review)) => playable.extend(seen.insert(puzzle.id.clone()).then_some((puzzle, review))),
            Err(fault) => refused.push(fault),
        }
    }
    if playable.is_empty() {
        return Ok(Some(Opened { refused, ..Opened::default() }));
    }
    let (puzzles, reviews): (Vec<_>, _) = playable.into_iter().unzip();
    settle_verdicts(app, &puzzles)?;
    let opened = receiving::keep(app, &Additions { puzzles, ..Additions::default() }, reviews)?;
    Ok(Some(Opened { refused, warnings: reading.warnings, ..opened }))
}

/// A search cannot know how far it has got, so its progress is the share of its time that is gone.
fn review(puzzle: &mut Puzzle, may_search: bool, part: JobPart) -> Result<Review, Fault> {
    let began = Instant::now();
    let stop = || {
        let spent = began.elapsed().div_duration_f32(TIME_FOR_A_PUZZLE).min(1.0);
        part.reach(spent);
        spent >= 1.0 || part.is_cancelled()
    };
    let review = puzzle.content.review(may_search, &stop);
    part.reach(1.0);
    review.map_err(|_| Fault::NoSolution)
}

/// Clues that are here already stay the puzzle that they were, but get a verdict if they had none.
fn settle_verdicts(app: &App, reviewed: &[Puzzle]) -> Result<(), Fault> {
    let is_undecided =
        |puzzle: &Puzzle| matches!(&puzzle.content, Content::Nonogram(content) if content.verdict == Verdict::Unknown);
    let mut settled = Additions::default();
    for puzzle in reviewed.iter().filter(|puzzle| !is_undecided(puzzle)) {
        let kept = app.storage.with(|store| store.puzzle(&puzzle.id)).ok().flatten();
        let kept = kept.filter(|kept| is_undecided(kept) && kept.table() == puzzle.table());
        settled.puzzles.extend(kept.map(|kept| Puzzle { content: puzzle.content.clone(), ..kept }));
    }
    if settled.puzzles.is_empty() { Ok(()) } else { app.storage.with(|store| store.keep(&settled, None)) }
}

fn puzzle(read: FilePuzzle, default_title: Label) -> Puzzle {
    let FilePuzzle { puzzle: clues, title, author, copyright, license, goal } = read;
    let terms: Vec<String> = [copyright, license].into_iter().flatten().collect();
    let credit = (author.is_some() || !terms.is_empty())
        .then(|| Credit { author: shortened(&author.unwrap_or_default()), license: terms.join(", ") });
    let title =
        title.filter(|title| !title.trim().is_empty()).map_or(default_title, |title| Label::typed(&shortened(&title)));
    let content = Content::Nonogram(play::Content::new(
        clues.without_spare_colours(),
        goal.map(Board::without_spare_colours),
        None,
    ));
    Puzzle { credit, ..Puzzle::new(Puzzle::id_of_bare(&content), title, content) }
}

fn default_title(file_name: Option<&str>, index: usize, count: usize) -> Label {
    let numbered = |stem: &str| shortened(&if count == 1 { stem.into() } else { format!("{stem} {}", index + 1) });
    match file_name {
        Some(name) => Label::typed(&numbered(Path::new(name).file_stem().and_then(OsStr::to_str).unwrap_or(name))),
        None => Label::new(numbered("Pasted nonogram"), numbered("붙여 넣은 네모로직")),
    }
}

fn shortened(text: &str) -> String {
    text.trim().chars().take(MAX_TEXT_CHARS).collect()
}
