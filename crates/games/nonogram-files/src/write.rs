use jogak_nonogram::{Block, Board, Clue, Mark, Palette, Rgb};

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
    let filled = if position.palette().is_plain() { "#" } else { "a letter" };
    lines.push(format!(
        r#"note "Line logic settles no more cells here: {filled} is filled, x is crossed and . is unknown.""#
    ));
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
    let palette = puzzle.palette();
    if !palette.is_plain() {
        lines.extend(
            palette.colours().iter().map(|&colour| format!("color {} {}", colour.letter(), palette.rgb(colour))),
        );
        lines.extend((palette.background() != Rgb::WHITE).then(|| format!("background {}", palette.background())));
    }
    for (key, clues) in [("rows", puzzle.rows()), ("columns", puzzle.columns())] {
        lines.extend([String::new(), key.into()]);
        lines.extend(clues.iter().map(|clue| non_clue(clue, palette)));
    }
    if let Some(goal) = goal {
        lines.extend([String::new(), format!("goal \"{}\"", cells(goal.marks(), palette, ['0', '1']))]);
    }
    lines
}

fn non_clue(clue: &Clue, palette: &Palette) -> String {
    let word = |&Block { length, colour }: &Block| {
        if palette.is_plain() { length.to_string() } else { format!("{length}{}", colour.letter()) }
    };
    if clue.is_empty() { "0".into() } else { clue.iter().map(word).collect::<Vec<_>>().join(",") }
}

fn xml(sheet: &FilePuzzle) -> Vec<String> {
    let FilePuzzle { puzzle, title, author, copyright, license, goal } = sheet;
    let palette = puzzle.palette();
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        "<puzzleset>".into(),
        format!(r#"<puzzle type="grid" defaultcolor="{}">"#, if palette.is_plain() { "black" } else { "a" }),
    ];
    for (name, text) in [("title", title), ("author", author), ("copyright", copyright)] {
        lines.extend(text.iter().map(|text| format!("<{name}>{}</{name}>", escape(text))));
    }
    // The format allows three digits too, but number-loom refuses them.
    let declare = |name: &str, symbol: char, shade: Rgb| {
        format!(r#"<color name="{name}" char="{symbol}">{}</color>"#, shade.to_string().trim_start_matches('#'))
    };
    lines.push(declare("white", '.', palette.background()));
    lines.extend(palette.colours().iter().map(|&colour| match palette.is_plain() {
        true => declare("black", 'X', Rgb::BLACK),
        false => declare(&colour.letter().to_string(), colour.letter(), palette.rgb(colour)),
    }));
    for (kind, clues) in [("columns", puzzle.columns()), ("rows", puzzle.rows())] {
        lines.push(format!(r#"<clues type="{kind}">"#));
        lines.extend(clues.iter().map(|clue| xml_clue(clue, palette)));
        lines.push("</clues>".into());
    }
    if let Some(goal) = goal {
        lines.push(r#"<solution type="goal"><image>"#.into());
        lines.extend(goal.marks().chunks(goal.width()).map(|row| format!("|{}|", cells(row, palette, ['.', 'X']))));
        lines.push("</image></solution>".into());
    }
    lines.extend(license.iter().map(|text| format!("<note>{LICENSE_NOTE}{}</note>", escape(text))));
    lines.extend(["</puzzle>".into(), "</puzzleset>".into()]);
    lines
}

fn xml_clue(clue: &Clue, palette: &Palette) -> String {
    let count = |&Block { length, colour }: &Block| match palette.is_plain() {
        true => format!("<count>{length}</count>"),
        false => format!(r#"<count color="{}">{length}</count>"#, colour.letter()),
    };
    format!("<line>{}</line>", String::from_iter(clue.iter().map(count)))
}

fn cells(marks: &[Mark], palette: &Palette, [empty, black]: [char; 2]) -> String {
    let symbol =
        |mark: &Mark| mark.colour().map_or(empty, |colour| if palette.is_plain() { black } else { colour.letter() });
    marks.iter().map(symbol).collect()
}
