//! Real puzzles, which are not ours to publish. `JOGAK_CORPUS` names a folder with
//! `nonograms/expected.tsv`, whose columns are the file, width, height, verdict and line cells.

#![cfg(test)]

use std::cell::Cell;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use jogak_nonogram::{Verdict, check};
use jogak_nonogram_files::{FilePuzzle, Format, read, write};

/// The search is bounded by work, not by time, so that every machine gets the same verdicts.
const POLLS: u32 = 2_000;

#[test]
fn real_puzzles_agree_with_other_solvers() {
    let Some(corpus) = env::var_os("JOGAK_CORPUS") else {
        // The test harness would swallow `eprintln!`.
        writeln!(io::stderr(), "skipped the nonogram corpus: JOGAK_CORPUS is not set").unwrap();
        return;
    };
    let folder = Path::new(&corpus).join("nonograms");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).collect();
    let mut undecided = 0;

    for row in &rows {
        let [name, width, height, verdict, line_cells] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not five columns in {row:?}");
        };
        let reading = read(&fs::read(folder.join(name)).unwrap(), name.rsplit('.').next());
        let sheet = reading.unwrap_or_else(|error| panic!("{name}: {error}")).puzzles.remove(0).unwrap();
        assert_eq!(
            [sheet.puzzle.width(), sheet.puzzle.height()].map(|side| side.to_string()),
            [width, height],
            "{name}"
        );
        // Line logic solves every one that is in colour.
        assert_eq!(sheet.puzzle.palette().is_plain(), verdict != "colour", "{name}");
        let (verdict, line_cells) = match verdict {
            "colour" => ("line", Some(sheet.puzzle.width() * sheet.puzzle.height())),
            _ => (verdict, line_cells.parse().ok()),
        };
        assert_eq!(check(&sheet.puzzle, false, &|| false).line_cells, line_cells, "{name}");
        for format in [Format::Non, Format::Xml] {
            assert_eq!(read(write(&sheet, format).as_bytes(), None).unwrap().puzzles, [Ok(sheet.clone())], "{name}");
        }
        match search(&sheet) {
            Verdict::Unknown => undecided += 1,
            ours => assert!(verdict == "unknown" || verdict == format!("{ours:?}").to_lowercase(), "{name}: {ours:?}"),
        }
    }
    writeln!(io::stderr(), "nonogram corpus: {} files, {undecided} undecided", rows.len()).unwrap();
    assert!(undecided < rows.len() / 2, "too few verdicts were compared");
}

fn search(sheet: &FilePuzzle) -> Verdict {
    let polls = Cell::new(0);
    let result = check(&sheet.puzzle, true, &|| polls.replace(polls.get() + 1) >= POLLS);
    assert!(result.solutions.iter().all(|solution| sheet.puzzle.is_won_by(solution)));
    result.verdict
}
