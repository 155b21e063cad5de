//! The layout of a `.non` file: keys, each with a value and the lines below it.

use super::{
    palette::Paints,
    source::{Source, TextLine, is_digits},
};

pub struct Entry<'a> {
    /// In lower case.
    pub key: String,
    pub value: &'a str,
    pub line: TextLine<'a>,
    /// Up to the next key, without comments.
    pub body: Vec<TextLine<'a>>,
}

pub fn recognises(source: &Source) -> bool {
    source.content().map(key_and_value).any(|(key, value)| match key.as_str() {
        "width" | "height" => is_digits(value),
        "rows" | "columns" => value.is_empty(),
        _ => false,
    })
}

/// Read before the rest, because a clue may begin with a colour's name and so look like a key.
pub fn palette<'a>(source: &Source<'a>) -> Paints<'a> {
    let mut palette = Paints::new("black");
    for (key, value) in source.content().map(key_and_value) {
        let mut words = value.split_whitespace();
        match (key.as_str(), words.next()) {
            ("color" | "colour", Some("background")) => palette.declare_background(words.next().unwrap_or_default()),
            ("color" | "colour", Some(name)) => {
                palette.declare(
                    name,
                    words.next().unwrap_or(name),
                    words.next().and_then(|symbol| symbol.parse().ok()),
                );
            }
            ("background", Some(value)) => palette.declare_background(value),
            _ => {}
        }
    }
    palette
}

pub fn entries<'a>(source: &Source<'a>, palette: &Paints) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    for &line in source.lines.iter().filter(|line| !line.is_comment()) {
        let is_key =
            line.text.starts_with(char::is_alphabetic) && !line.words().take(1).any(|word| palette.declares(word));
        if is_key {
            let (key, value) = key_and_value(line);
            entries.push(Entry { key, value, line, body: Vec::new() });
        } else if let Some(entry) = entries.last_mut() {
            entry.body.push(line);
        }
    }
    entries
}

fn key_and_value(line: TextLine<'_>) -> (String, &str) {
    let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ':' | '=');
    let (key, value) = line.text.split_once(is_separator).unwrap_or((line.text, ""));
    (key.to_ascii_lowercase(), value.trim_start_matches(is_separator))
}
