use jogak_nonogram::{Board, Clue, Mark};

use crate::{FilePuzzle, markup::escape, page::page};

/// webpbn XML has no element for a licence, so it goes in a note that starts with this.
pub(crate) const LICENSE_NOTE: &str = "License: ";

/// The `.non` key before each row of the position in a [`report`].
pub const POSITION_KEY: &str = "position";

/// The formats that can be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Non,
    /// webpbn XML.
    Xml,
    /// HTML to print on one sheet. It has no solution, and cannot be read back.
    Page,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Non => "non",
            Self::Xml => "xml",
            Self::Page => "html",
        }
    }

    /// The extension is without its dot, in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "non" => Some(Self::Non),
            "xml" | "pbn" | "xpbn" => Some(Self::Xml),
            "html" | "htm" => Some(Self::Page),
            _ => None,
        }
    }
}

pub fn write(sheet: &FilePuzzle, format: Format) -> String {
    let lines = match format {
        Format::Non => non(sheet),
        Format::Xml => xml(sheet),
        Format::Page => page(sheet),
    };
    lines.join("\n") + "\n"
}

/// A `.non` file for a puzzle's author, with the position where line logic got stuck. The position
/// has a key of its own, which readers skip, so the report opens as the puzzle.
pub fn report(sheet: &FilePuzzle, position: &Board) -> String {
    let mut lines = non(sheet);
    lines.push(String::new());
    lines.push(r#"note "Line logic settles no more cells here: # is filled, x is crossed and . is unknown.""#.into());
    lines.extend(position.to_rows().iter().map(|row| format!("{POSITION_KEY} \"{row}\"")));
    lines.join("\n") + "\n"
}

fn non(sheet: &FilePuzzle) -> Vec<String> {
    let FilePuzzle { puzzle, title, author, copyright, license, goal } = sheet;
    let mut lines = Vec::new();
    for (key, text) in [("title", title), ("by", author), ("copyright", copyright), ("license", license)] {
        lines.extend(text.iter().map(|text| format!("{key} \"{}\"", escape(text))));
    }
    lines.extend([format!("width {}", puzzle.width()), format!("height {}", puzzle.height())]);
    for (key, clues) in [("rows", puzzle.rows()), ("columns", puzzle.columns())] {
        lines.extend([String::new(), key.into()]);
        lines.extend(clues.iter().map(non_clue));
    }
    if let Some(goal) = goal {
        lines.extend([String::new(), format!("goal \"{}\"", cells(goal.marks(), '1', '0'))]);
    }
    lines
}

fn non_clue(clue: &Clue) -> String {
    if clue.is_empty() { "0".into() } else { clue.iter().map(u16::to_string).collect::<Vec<_>>().join(",") }
}

fn xml(sheet: &FilePuzzle) -> Vec<String> {
    let FilePuzzle { puzzle, title, author, copyright, license, goal } = sheet;
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        "<puzzleset>".into(),
        r#"<puzzle type="grid" defaultcolor="black">"#.into(),
    ];
    for (name, text) in [("title", title), ("author", author), ("copyright", copyright)] {
        lines.extend(text.iter().map(|text| format!("<{name}>{}</{name}>", escape(text))));
    }
    // The format allows three digits too, but number-loom refuses them.
    lines.push(r#"<color name="white" char=".">ffffff</color>"#.into());
    lines.push(r#"<color name="black" char="X">000000</color>"#.into());
    for (kind, clues) in [("columns", puzzle.columns()), ("rows", puzzle.rows())] {
        lines.push(format!(r#"<clues type="{kind}">"#));
        lines.extend(clues.iter().map(xml_clue));
        lines.push("</clues>".into());
    }
    if let Some(goal) = goal {
        lines.push(r#"<solution type="goal"><image>"#.into());
        lines.extend(goal.marks().chunks(goal.width()).map(|row| format!("|{}|", cells(row, 'X', '.'))));
        lines.push("</image></solution>".into());
    }
    lines.extend(license.iter().map(|text| format!("<note>{LICENSE_NOTE}{}</note>", escape(text))));
    lines.extend(["</puzzle>".into(), "</puzzleset>".into()]);
    lines
}

fn xml_clue(clue: &Clue) -> String {
    let counts: String = clue.iter().map(|block| format!("<count>{block}</count>")).collect();
    format!("<line>{counts}</line>")
}

fn cells(marks: &[Mark], filled: char, empty: char) -> String {
    marks.iter().map(|&mark| if mark == Mark::Filled { filled } else { empty }).collect()
}
