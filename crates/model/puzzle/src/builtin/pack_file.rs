//! The files in `assets/nonograms`. This is public so that `jogak-nonograms-builder` writes the very
//! types that are read here.
//!
//! A file is paragraphs. The first is its title, and each of the rest a puzzle: a heading, then the
//! picture. A puzzle that is new has `?` for its difficulty and, if it comes from an icon, no picture yet.
//! A picture in colour begins with its `colours` line. One that follows a black-and-white picture is its bloom.
//!
//! ```text
//! English title | Korean title
//!
//! key | English subject | Korean subject | difficulty
//! .#.
//! ###
//!
//! key | English subject | Korean subject | ? | icon-set:icon-name cells [colour or outline] | author | licence
//! ```

use std::fmt;

use jogak_nonogram::{Board, BoardError, Difficulty};

use crate::{Credit, Label};

pub(super) const LESSON: &str = "lesson";
pub(super) const COLOUR_LESSON: &str = "colour-lesson";

const DIFFICULTIES: [(&str, Option<Difficulty>); 5] = [
    ("?", None),
    ("easy", Some(Difficulty::Easy)),
    ("medium", Some(Difficulty::Medium)),
    ("hard", Some(Difficulty::Hard)),
    ("expert", Some(Difficulty::Expert)),
];

/// As they follow the cells in a heading.
const STYLES: [(&str, Style); 3] = [(" colour", Style::Colour), (" outline", Style::Outline), ("", Style::Solid)];

#[derive(Debug, Clone, PartialEq)]
pub struct PackFile {
    pub title: Label,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// The lasting part of the puzzle's id.
    pub key: String,
    pub subject: Label,
    pub difficulty: Option<Difficulty>,
    pub icon: Option<Icon>,
    /// Every cell is filled or crossed.
    pub solution: Option<Board>,
    /// The picture in colour, on the same grid.
    pub bloom: Option<Board>,
}

/// What a picture was traced from.
#[derive(Debug, Clone, PartialEq)]
pub struct Icon {
    pub set: String,
    pub name: String,
    /// The most that the picture may have a side.
    pub cells: usize,
    pub style: Style,
    pub credit: Credit,
}

/// How an icon is traced.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Whatever is drawn is black.
    Solid,
    Colour,
    /// Edges and dark parts are black, and the colours are the bloom.
    Outline,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PackFileError {
    #[error("the file does not begin with `English title | Korean title` and an empty line")]
    Title,
    #[error(
        "`{0}` is not `key | English | Korean | difficulty`, with or without `| set:icon cells | author | licence`"
    )]
    Heading(String),
    #[error("in the picture of {key}, {error}")]
    Picture { key: String, error: BoardError },
    #[error("the bloom of {0} does not follow a black-and-white picture of its own size")]
    Bloom(String),
}

impl PackFile {
    pub fn parse(text: &str) -> Result<Self, PackFileError> {
        let lines: Vec<&str> = text.lines().collect();
        let mut paragraphs = lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first);
        let Some((title, [])) = paragraphs.next() else { return Err(PackFileError::Title) };
        let (en, ko) = title.split_once(" | ").ok_or(PackFileError::Title)?;
        let entries = paragraphs.map(|(heading, rows)| entry(heading, rows)).collect::<Result<_, _>>()?;
        Ok(Self { title: Label::new(en, ko), entries })
    }
}

impl Entry {
    /// A lesson opens its pack, however hard it measures.
    pub fn is_lesson(&self) -> bool {
        [LESSON, COLOUR_LESSON].contains(&self.key.as_str())
    }
}

impl fmt::Display for PackFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} | {}", self.title.en, self.title.ko)?;
        for Entry { key, subject, difficulty, icon, solution, bloom } in &self.entries {
            let (difficulty, _) = DIFFICULTIES.iter().find(|(_, named)| named == difficulty).ok_or(fmt::Error)?;
            write!(f, "\n{key} | {} | {} | {difficulty}", subject.en, subject.ko)?;
            if let Some(Icon { set, name, cells, style, credit }) = icon {
                let (style, _) = STYLES.iter().find(|(_, named)| named == style).ok_or(fmt::Error)?;
                write!(f, " | {set}:{name} {cells}{style} | {} | {}", credit.author, credit.license)?;
            }
            writeln!(f)?;
            for row in solution.iter().chain(bloom).flat_map(Board::to_text) {
                writeln!(f, "{}", row.replace('x', "."))?;
            }
        }
        Ok(())
    }
}

fn entry(heading: &str, rows: &[&str]) -> Result<Entry, PackFileError> {
    let mut entry = unpictured(heading).ok_or_else(|| PackFileError::Heading(heading.into()))?;
    let pictures = rows.chunk_by(|_, next| !next.starts_with("colours ")).map(Board::from_rows);
    let pictures: Vec<Board> = pictures
        .map(|picture| picture.map(Board::settled))
        .collect::<Result<_, _>>()
        .map_err(|error| PackFileError::Picture { key: entry.key.clone(), error })?;
    let size = |board: &Board| (board.width(), board.height());
    match &pictures[..] {
        [] | [_] => {}
        [plain, bloom] if plain.palette().is_plain() && size(plain) == size(bloom) => {}
        _ => return Err(PackFileError::Bloom(entry.key)),
    }
    let mut pictures = pictures.into_iter();
    (entry.solution, entry.bloom) = (pictures.next(), pictures.next());
    Ok(entry)
}

fn unpictured(heading: &str) -> Option<Entry> {
    let fields: Vec<&str> = heading.split(" | ").collect();
    let (&[key, en, ko, difficulty], source) = fields.split_first_chunk()?;
    let (_, difficulty) = DIFFICULTIES.into_iter().find(|(name, _)| *name == difficulty)?;
    let icon = match *source {
        [] => None,
        [icon, author, license] => {
            let (set, rest) = icon.split_once(':')?;
            let (rest, style) = STYLES.into_iter().find_map(|(word, style)| Some((rest.strip_suffix(word)?, style)))?;
            let (name, cells) = rest.split_once(' ')?;
            let credit = Credit { author: author.into(), license: license.into() };
            Some(Icon { set: set.into(), name: name.into(), cells: cells.parse().ok()?, style, credit })
        }
        _ => return None,
    };
    Some(Entry { key: key.into(), subject: Label::new(en, ko), difficulty, icon, solution: None, bloom: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_written_as_it_was_read() {
        let text =
            "Pets | 반려동물\n\n1 | Cat | 고양이 | easy\n#.#\n###\n\n2 | Dog | 개 | ? | mdi:dog 20 | Ann | MIT\n";
        let file = PackFile::parse(text).unwrap();
        assert_eq!(file.entries[0].solution.as_ref().unwrap().to_rows(), ["#x#", "###"]);
        assert_eq!(file.entries[1].icon.as_ref().unwrap().cells, 20);
        assert_eq!(file.to_string(), text);
    }

    #[test]
    fn colours_and_blooms_are_written_as_they_were_read() {
        let picture = "colours #ffffff #d62828 #3a9a48\na.a\nbbb\n";
        let text = format!(
            "Pets | 반려동물\n\n1 | Cat | 고양이 | easy | twemoji:cat 3 colour | Ann | MIT\n{picture}\n\
             2 | Dog | 개 | easy | twemoji:dog 3 outline | Ann | MIT\n#.#\n###\n{picture}"
        );
        let file = PackFile::parse(&text).unwrap();
        let [cat, dog] = &file.entries[..] else { panic!("{file:?}") };
        assert_eq!([cat, dog].map(|entry| entry.icon.as_ref().unwrap().style), [Style::Colour, Style::Outline]);
        assert_eq!((&cat.bloom, &dog.bloom), (&None, &cat.solution));
        assert_eq!(file.to_string(), text);
        for before in ["##\n##\n", picture] {
            let misfit = PackFile::parse(&format!("Pets | 반려동물\n\n1 | Cat | 고양이 | ?\n{before}{picture}"));
            assert_eq!(misfit, Err(PackFileError::Bloom("1".into())));
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for text in ["", "Pets", "Pets | 반려동물\n1 | Cat | 고양이 | ?"] {
            assert_eq!(PackFile::parse(text), Err(PackFileError::Title), "{text}");
        }
        let parse = |puzzle| PackFile::parse(&format!("Pets | 반려동물\n\n{puzzle}"));
        for heading in ["1 | Cat | easy", "1 | Cat | 고양이 | tough", "1 | Cat | 고양이 | ? | mdi:cat | Ann | MIT"]
        {
            assert_eq!(parse(heading), Err(PackFileError::Heading(heading.into())));
        }
        let ragged = parse("1 | Cat | 고양이 | ?\n##\n#").unwrap_err();
        assert_eq!(ragged.to_string(), "in the picture of 1, row 2 has 1 cells, but the first has 2");
    }
}
