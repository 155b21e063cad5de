//! `.non`, in all its dialects.

use super::{
    clues::WrittenClues,
    goal,
    non_keys::{self, Entry},
    section,
    source::{Source, TextLine, check_size, is_side, not_a_number, number},
};
use crate::{Cause, FilePuzzle, ReadError, Warning, markup::unescape};

const SHAPE_KEYS: [&str; 4] = ["width", "height", "rows", "columns"];

struct File<'a> {
    source: &'a Source<'a>,
    entries: Vec<Entry<'a>>,
}

pub fn read(source: &Source, warnings: &mut Vec<Warning>) -> Result<FilePuzzle, ReadError> {
    let mut palette = non_keys::palette(source);
    let file = File { source, entries: non_keys::entries(source, &palette) };
    if !file.entries.iter().any(|entry| SHAPE_KEYS.contains(&entry.key.as_str())) {
        return Err(if file.text("title").is_some() { source.cut_off() } else { Cause::NotANonogram.into() });
    }

    let (width, height) = file.size()?;
    let rows = section::parse(&file.clue_lines("rows", height)?, &mut palette)?;
    let columns = section::parse(&file.clue_lines("columns", width)?, &mut palette)?;
    palette.refuse_stray_letter()?;
    let key = palette.into_key(warnings)?;
    let clues = WrittenClues { rows, columns };
    clues.refuse_cut(source.open_line())?;
    clues.refuse_doubtful_blanks()?;
    if file.find("width").and(file.find("height")).is_none() {
        clues.refuse_unequal_totals(source.lines.len())?;
    }
    let puzzle = clues.into_puzzle(&key)?;

    let goal = file.goal();
    if file.ends_inside_value(goal.len() < width * height) {
        return Err(source.cut_off());
    }
    warnings.extend(file.stray_line().map(|line| Warning::ExtraLines { line }));
    Ok(FilePuzzle {
        title: file.text("title"),
        author: file.text("by").or_else(|| file.text("author")),
        copyright: file.text("copyright"),
        license: file.text("license").or_else(|| file.text("licence")),
        goal: if goal.is_empty() { None } else { goal::verify(&puzzle, &goal::marks(goal, '0', &key), warnings) },
        puzzle,
    })
}

impl<'a> File<'a> {
    fn find(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// Where a key that must come exactly once is among the entries.
    fn require(&self, key: &str) -> Result<usize, ReadError> {
        let mut found = self.entries.iter().enumerate().filter(|(_, entry)| entry.key == key);
        match (found.next(), found.next()) {
            (Some((index, _)), None) => Ok(index),
            (_, Some((_, again))) => {
                Err(Cause::malformed(format!("`{key}` comes a second time")).at(again.line.number))
            }
            _ if self.find("rows").and(self.find("columns")).is_none() => Err(self.source.cut_off()),
            _ => Err(Cause::malformed(format!("the file has no `{key}`")).into()),
        }
    }

    /// A side that is not stated is the number of clues along it.
    fn size(&self) -> Result<(usize, usize), ReadError> {
        let side = |key, clues| {
            if self.find(key).is_none() {
                let Entry { line, body, .. } = &self.entries[self.require(clues)?];
                return Ok((section::count(body), line.number));
            }
            let Entry { value, line, .. } = self.entries[self.require(key)?];
            if value.is_empty() && self.source.open_line() == Some(line.number) {
                return Err(self.source.cut_off());
            }
            Ok((number(unquote(value), line.number)?, line.number))
        };
        let ((width, width_line), (height, height_line)) = (side("width", "columns")?, side("height", "rows")?);
        check_size(width, height, if is_side(width) { height_line } else { width_line })?;
        Ok((width, height))
    }

    fn clue_lines(&self, key: &str, expected: usize) -> Result<Vec<TextLine<'a>>, ReadError> {
        let index = self.require(key)?;
        let Entry { line, body, .. } = &self.entries[index];
        let is_counted = self.find(if key == "rows" { "height" } else { "width" }).is_none();
        section::select(if is_counted { section::trimmed(body) } else { body }, expected).ok_or_else(|| {
            let found = section::written(body);
            match self.entries.get(index + 1) {
                None if found < expected => self.source.cut_off(),
                // A word among the clues looks like a key, with the rest of the clues below it.
                Some(next) if found < expected && next.has_stray_body() => {
                    not_a_number(next.line.text, next.line.number)
                }
                _ => Cause::ClueCount { rows: key == "rows", found, expected }.at(line.number),
            }
        })
    }

    fn text(&self, key: &str) -> Option<String> {
        unescape(unquote(self.find(key)?.value))
    }

    /// A symbol for each cell.
    fn goal(&self) -> Vec<char> {
        let symbols = self.find("goal").into_iter().flat_map(Entry::symbols);
        symbols.filter(char::is_ascii_alphanumeric).collect()
    }

    fn ends_inside_value(&self, is_goal_short: bool) -> bool {
        let Some(last) = self.entries.last() else { return false };
        let quotes = last.symbols().filter(|&symbol| symbol == '"').count();
        let is_open = self.source.open_line().is_some();
        match (last.key.as_str(), quotes) {
            ("goal", 0) => is_open && is_goal_short && !self.goal().is_empty(),
            ("goal", 1) => is_goal_short,
            (_, 1) => is_open && last.value.starts_with('"'),
            _ => false,
        }
    }

    fn stray_line(&self) -> Option<usize> {
        let entry = self.entries.iter().find(|entry| entry.has_stray_body())?;
        entry.body.iter().find(|line| !line.is_blank()).map(|line| line.number)
    }
}

impl Entry<'_> {
    fn has_stray_body(&self) -> bool {
        !matches!(self.key.as_str(), "rows" | "columns" | "goal") && section::written(&self.body) > 0
    }

    fn symbols(&self) -> impl Iterator<Item = char> {
        self.value.chars().chain(self.body.iter().flat_map(|line| line.text.chars()))
    }
}

/// Only the outermost quotes are syntax: titles hold unescaped ones.
fn unquote(value: &str) -> &str {
    let between = |(open, close)| value.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('“', '”')].into_iter().find_map(between).unwrap_or(value)
}
