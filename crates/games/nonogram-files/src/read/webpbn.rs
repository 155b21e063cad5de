//! webpbn XML.

use jogak_nonogram::Clues;

use super::{
    clues::{WrittenClue, WrittenClues},
    element::Element,
    goal,
    image::Image,
    palette::{Key, Paints},
    source::{Source, check_count, check_size, number},
};
use crate::{Cause, FilePuzzle, ReadError, Warning, markup::unescape, write::LICENSE_NOTE};

pub fn recognises(source: &Source) -> bool {
    let text = source.text.trim_start();
    text.starts_with("<?xml") || (text.starts_with('<') && text.contains("<puzzle"))
}

pub fn read(text: &str, warnings: &mut Vec<Warning>) -> Result<Vec<Result<FilePuzzle, ReadError>>, ReadError> {
    let document = Element::parse(text)?;
    let sets = document.children("puzzleset").chain([&document]);
    check_count(sets.flat_map(|set| set.children("puzzle")).count())?;
    let mut puzzles: Vec<_> = document.children("puzzle").map(|puzzle| sheet(puzzle, warnings)).collect();
    if puzzles.is_empty() && document.children("puzzleset").next().is_none() {
        return Err(Cause::NotANonogram.into());
    }
    for set in document.children("puzzleset") {
        let (author, copyright) = (set.child_text("author"), set.child_text("copyright"));
        puzzles.extend(set.children("puzzle").map(|puzzle| {
            let mut sheet = sheet(puzzle, warnings)?;
            sheet.author = sheet.author.or_else(|| author.clone());
            sheet.copyright = sheet.copyright.or_else(|| copyright.clone());
            Ok(sheet)
        }));
    }
    Ok(puzzles)
}

fn sheet(element: &Element, warnings: &mut Vec<Warning>) -> Result<FilePuzzle, ReadError> {
    match element.attribute("type") {
        None | Some("grid") => {}
        Some("triddler") => return Err(Cause::Triangular.at(element.line)),
        Some(_) => return Err(Cause::malformed("the puzzle's type is not `grid`").at(element.line)),
    }
    let image = Image::of(element);
    let (puzzle, key) = match (side(element, "rows")?, side(element, "columns")?, &image) {
        (Some(rows), Some(columns), _) => from_clues(element, rows, columns, warnings)?,
        (_, _, Some(image)) => image.puzzle(paints(element), warnings)?,
        _ => return Err(Cause::NoClues.at(element.line)),
    };
    Ok(FilePuzzle {
        title: element.child_text("title"),
        author: element.child_text("author"),
        copyright: element.child_text("copyright"),
        license: element.children("note").find_map(|note| unescape(note.text.trim().strip_prefix(LICENSE_NOTE)?)),
        goal: image.and_then(|image| goal::verify(&puzzle, &image.marks(&key), warnings)),
        puzzle,
    })
}

fn side<'a>(puzzle: &'a Element, kind: &str) -> Result<Option<&'a Element>, ReadError> {
    let mut found = puzzle.children("clues").filter(|clues| clues.attribute("type") == Some(kind));
    match (found.next(), found.next()) {
        (_, Some(again)) => Err(Cause::malformed(format!("the {kind} come a second time")).at(again.line)),
        (first, None) => Ok(first),
    }
}

fn from_clues(
    puzzle: &Element,
    rows: &Element,
    columns: &Element,
    warnings: &mut Vec<Warning>,
) -> Result<(Clues, Key), ReadError> {
    check_size(columns.children("line").count(), rows.children("line").count(), puzzle.line)?;
    let mut palette = paints(puzzle);
    let clues = WrittenClues { rows: clues(rows, &mut palette)?, columns: clues(columns, &mut palette)? };
    let key = palette.into_key(warnings)?;
    // webpbn writes a blot as 0. Other programs write a lone 0 for an empty line.
    let is_balanced = clues.is_balanced();
    let is_blotted = |clue: &&WrittenClue| clue.blocks.contains(&0) && (clue.blocks.len() > 1 || !is_balanced);
    if let Some(clue) = clues.rows.iter().chain(&clues.columns).find(is_blotted) {
        return Err(Cause::Blotted.at(clue.line));
    }
    Ok((clues.into_puzzle(&key)?, key))
}

fn paints(puzzle: &Element) -> Paints<'_> {
    let mut paints = Paints::new(puzzle.attribute("defaultcolor").unwrap_or("black"));
    let background = puzzle.attribute("backgroundcolor").unwrap_or("white");
    paints.declare_background(background);
    for colour in puzzle.children("color") {
        let (value, symbol) = (colour.text.trim(), colour.attribute("char").and_then(|symbol| symbol.chars().next()));
        match colour.attribute("name") {
            Some(name) if name == background => paints.declare_background(value),
            Some(name) => paints.declare(name, value, symbol),
            None => {}
        }
    }
    paints
}

fn clues<'a>(side: &'a Element, palette: &mut Paints<'a>) -> Result<Vec<WrittenClue>, ReadError> {
    side.children("line").map(|line| clue(line, palette)).collect()
}

fn clue<'a>(line: &'a Element, palette: &mut Paints<'a>) -> Result<WrittenClue, ReadError> {
    if !line.text.trim().is_empty() {
        return Err(Cause::malformed("each number of a clue belongs in a <count>").at(line.line));
    }
    let (mut blocks, mut paints) = (Vec::new(), Vec::new());
    for count in line.children("count") {
        let word = count.text.trim();
        let block = if word == "?" { return Err(Cause::Blotted.at(count.line)) } else { number(word, count.line)? };
        paints.push(if block > 0 { palette.paint(count.attribute("color"), word, count.line) } else { 0 });
        blocks.push(block);
    }
    Ok(WrittenClue { line: line.line, blocks, paints })
}
