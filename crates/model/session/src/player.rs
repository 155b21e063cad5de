//! Players and their names, on a device and in a room alike.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub const MAX_NAME_CHARS: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// `None` for a device's owner who has not given one yet.
    pub name: Option<String>,
    pub look: Look,
}

/// A colour and a picture, each by its place in the UI's list. Those lists only ever grow at the end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Look {
    pub colour: u8,
    pub picture: u8,
}

/// A name that shows something and is not too long.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name shows nothing")]
    Blank,
    #[error("a name has at most {MAX_NAME_CHARS} characters")]
    TooLong,
}

impl Look {
    pub const COLOURS: u8 = 6;
    pub const PICTURES: u8 = 8;

    /// For the player who comes after this many others. The first 24 all differ.
    pub fn nth(players: usize) -> Self {
        let turn = |count: u8| (players % usize::from(count)) as u8;
        Self { colour: turn(Self::COLOURS), picture: turn(Self::PICTURES) }
    }
}

impl Name {
    /// Composed first, so that a Hangul syllable counts as one character however it was typed.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let printable: String = typed.chars().filter(|symbol| !symbol.is_control()).collect();
        let name: String = printable.trim().nfc().collect();
        match name.chars().count() {
            _ if Self::fold(&name).is_empty() => Err(NameError::Blank),
            ..=MAX_NAME_CHARS => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Names that look the same, case aside, fold to the same text.
    pub fn fold(name: &str) -> String {
        let visible: String = name.chars().filter(|&symbol| !is_invisible(symbol)).nfd().collect();
        let words = Vec::from_iter(visible.split_whitespace()).join(" ");
        caseless::default_case_fold_str(&words).nfc().collect()
    }
}

fn is_invisible(symbol: char) -> bool {
    let is_filler = matches!(symbol, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}');
    let is_selector = matches!(
        symbol,
        '\u{34f}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}'
    );
    is_filler || is_selector || symbol.general_category() == GeneralCategory::Format
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_the_same_are_one_name() {
        for twin in
            ["MINA  Kim", "Mina\u{200b} Kim", "Mina Kim\u{3164}", "\u{feff}Mina\u{a0}Kim", "Mi\u{ad}na Kim\u{fe0f}"]
        {
            assert_eq!(Name::fold(twin), "mina kim", "{twin:?}");
        }
        assert_eq!(Name::fold("\u{1106}\u{1175}\u{200d}\u{11ab}"), "민");
        assert_ne!(Name::fold("Jo Ann"), Name::fold("Joann"));
    }

    #[test]
    fn a_name_must_show_something() {
        for blank in ["", " \t", "\u{3164}", "\u{200b} \u{2800}", "\u{1b}"] {
            assert_eq!(Name::new(blank), Err(NameError::Blank), "{blank:?}");
        }
    }
}
