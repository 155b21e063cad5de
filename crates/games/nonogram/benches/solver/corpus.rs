use std::{fs, path::Path};

use anyhow::{Context, Result, bail};
use jogak_nonogram::{Block, Clues, Verdict};
use jogak_nonogram_files::{FilePuzzle, Format};
use tempfile::NamedTempFile;

pub struct Entry {
    /// Its path, which begins with its set.
    pub name: String,
    pub puzzle: Clues,
    /// What other solvers found.
    pub verdict: Verdict,
}

/// The puzzles that `nonograms/expected.tsv` lists.
pub fn load(corpus: &Path) -> Result<Vec<Entry>> {
    let folder = corpus.join("nonograms");
    let table =
        fs::read_to_string(folder.join("expected.tsv")).context("JOGAK_CORPUS has no nonograms/expected.tsv")?;
    let mut entries = Vec::new();
    for row in table.lines().skip(1) {
        let [name, _, _, verdict, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("not five columns in {row:?}");
        };
        // Line logic solves every one that is in colour.
        let verdict = if verdict == "colour" { Verdict::Line } else { serde_json::from_value(verdict.into())? };
        let puzzle = read(&folder.join(name)).with_context(|| format!("cannot read {name}"))?;
        entries.push(Entry { name: name.into(), puzzle, verdict });
    }
    Ok(entries)
}

pub fn read(file: &Path) -> Result<Clues> {
    Ok(jogak_nonogram_files::read(&fs::read(file)?, file.extension().and_then(|it| it.to_str()))?
        .puzzles
        .remove(0)?
        .puzzle)
}

pub fn write_xml(puzzle: &Clues) -> Result<NamedTempFile> {
    file(".xml", &jogak_nonogram_files::write(&FilePuzzle::new(puzzle.clone()), Format::Xml))
}

/// The format has no colour, so a puzzle that does is written as XML.
pub fn write_nin(puzzle: &Clues) -> Result<NamedTempFile> {
    if !puzzle.palette().is_plain() {
        return write_xml(puzzle);
    }
    let mut text = format!("{} {}\n", puzzle.width(), puzzle.height());
    for clue in puzzle.lines().map(|line| puzzle.clue(line)) {
        let blocks = if clue.is_empty() { &[Block::plain(0)] } else { clue };
        text += &(blocks.iter().map(|block| block.length.to_string()).collect::<Vec<_>>().join(" ") + "\n");
    }
    file(".nin", &text)
}

fn file(suffix: &str, text: &str) -> Result<NamedTempFile> {
    let file = NamedTempFile::with_suffix(suffix)?;
    fs::write(&file, text)?;
    Ok(file)
}
