use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use jogak_nonogram::{Board, Check, Clues, Difficulty, Verdict, check};
use jogak_nonogram_files::FilePuzzle;
use serde_json::{Value, json};

use super::{picture, puzzle_file::Pick, watch::Timeout};
use crate::output::printable;

/// Say whether puzzles have one solution, and whether line logic finds it
#[derive(clap::Args)]
pub struct Args {
    /// .non, webpbn XML, .g, .nin, .mk, .cwd, or a file of Tatham or puzz.link addresses
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Do not search where line logic stalls
    #[arg(long)]
    line_only: bool,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    pick: Pick,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    for path in &args.files {
        let file = path.display().to_string();
        match args.pick.open(path) {
            Ok(read) if args.json => writeln!(out, "{}", to_json(&file, &read, &judge(&read.puzzle, args)))?,
            Ok(read) => describe(&mut out, &file, &read, &judge(&read.puzzle, args), args.line_only)?,
            Err(error) => {
                crate::output::warn(format_args!("{file}: {error:#}"));
                if args.json {
                    writeln!(out, "{}", json!({ "file": file, "error": format!("{error:#}") }))?;
                }
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn judge(puzzle: &Clues, args: &Args) -> Check {
    let result = args.timeout.run(!args.json, |stop| check(puzzle, !args.line_only, stop));
    // A null `line_cells` tells scripts of a contradiction, so line logic, which is quick, always finishes.
    let was_cut_short = result.verdict == Verdict::Unknown && result.line_cells.is_none();
    if was_cut_short { check(puzzle, false, &|| false) } else { result }
}

/// A puzzle without exactly one solution has none.
fn difficulty(check: &Check) -> Option<Difficulty> {
    matches!(check.verdict, Verdict::Line | Verdict::Unique).then_some(check.difficulty)
}

fn to_json(file: &str, read: &FilePuzzle, check: &Check) -> Value {
    json!({
        "file": file,
        "title": read.title,
        "width": read.puzzle.width(),
        "height": read.puzzle.height(),
        "verdict": check.verdict,
        "line_cells": check.line_cells,
        "difficulty": difficulty(check),
        "colours": picture::colours(read.puzzle.palette()),
        "solutions": Vec::from_iter(check.solutions.iter().map(Board::to_rows)),
    })
}

fn describe(out: &mut impl Write, file: &str, read: &FilePuzzle, check: &Check, line_only: bool) -> io::Result<()> {
    let (width, height) = (read.puzzle.width(), read.puzzle.height());
    let title = read.title.as_ref().map(|title| format!("“{}”, ", printable(title)));
    writeln!(out, "{}: {}{width}×{height}", printable(file), title.unwrap_or_default())?;
    let verdict = match check.verdict {
        Verdict::Line => "line: line logic alone solves it",
        Verdict::Unique => "unique: one solution, but it takes more than line logic",
        Verdict::Multiple => "multiple: two or more solutions",
        Verdict::None => "none: the clues contradict each other",
        Verdict::Unknown if line_only => "unknown: line logic stalls, and no search was asked for",
        Verdict::Unknown => "unknown: not decided in time; --timeout allows more",
    };
    writeln!(out, "{verdict}")?;
    if let Some(cells) = check.line_cells.filter(|_| check.verdict != Verdict::Line) {
        writeln!(out, "line logic settles {cells} of {} cells", width * height)?;
    }
    let ([rows, columns], palette) = (read.puzzle.totals(), read.puzzle.palette());
    for &colour in palette.colours().iter().filter(|colour| rows[colour.index()] != columns[colour.index()]) {
        let with = if palette.is_plain() { String::new() } else { format!(" with {}", colour.letter()) };
        writeln!(
            out,
            "the rows fill {} cells{with}, but the columns fill {}",
            rows[colour.index()],
            columns[colour.index()]
        )?;
    }
    if let Some(difficulty) = difficulty(check) {
        writeln!(out, "difficulty: {}", format!("{difficulty:?}").to_lowercase())?;
    }
    match &check.solutions[..] {
        [] => {}
        [solution] => writeln!(out, "{}", picture::solution(solution))?,
        [first, second, ..] => {
            let differences = picture::differences(first, second);
            let start = differences.first().map(|&spot| picture::name(spot)).unwrap_or_default();
            writeln!(out, "these two differ in {} cells (?), first at {start}", differences.len())?;
            writeln!(out, "{}", picture::comparison(first, second))?;
        }
    }
    writeln!(out)
}
