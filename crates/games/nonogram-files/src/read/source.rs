//! A file as numbered lines, and the numbers on them.

use std::str::FromStr;

use jogak_nonogram::{CluesError, MAX_SIDE};

use crate::{Cause, ReadError};

const MAX_PUZZLES: usize = 10_000;

pub struct Source<'a> {
    pub text: &'a str,
    pub lines: Vec<TextLine<'a>>,
}

#[derive(Clone, Copy)]
pub struct TextLine<'a> {
    /// From 1.
    pub number: usize,
    /// Trimmed.
    pub text: &'a str,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            lines: text.lines().zip(1..).map(|(text, number)| TextLine { number, text: text.trim() }).collect(),
        }
    }

    /// The lines that are neither blank nor comments.
    pub fn content(&self) -> impl Iterator<Item = TextLine<'a>> {
        self.lines.iter().copied().filter(|line| !line.is_blank() && !line.is_comment())
    }

    /// The last line's number if no line break follows it, so that its end may be missing.
    pub fn open_line(&self) -> Option<usize> {
        (!self.text.ends_with('\n')).then_some(self.lines.len())
    }

    pub fn cut_off(&self) -> ReadError {
        Cause::CutOff.at(self.lines.len())
    }
}

impl<'a> TextLine<'a> {
    pub fn is_blank(self) -> bool {
        self.words().next().is_none()
    }

    pub fn is_comment(self) -> bool {
        self.text.starts_with('#') || self.text.starts_with("//")
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn number<N: FromStr>(word: &str, line: usize) -> Result<N, ReadError> {
    word.parse().ok().filter(|_| is_digits(word)).ok_or_else(|| not_a_number(word, line))
}

pub fn not_a_number(word: &str, line: usize) -> ReadError {
    Cause::NotANumber { text: word.chars().take(24).collect() }.at(line)
}

pub fn is_side(cells: usize) -> bool {
    (1..=MAX_SIDE).contains(&cells)
}

/// To be called before a set is read, since a few bytes can stand for a puzzle with long credits.
pub fn check_count(puzzles: usize) -> Result<(), ReadError> {
    if puzzles > MAX_PUZZLES {
        return Err(Cause::malformed(format!("the file holds over {MAX_PUZZLES} puzzles")).into());
    }
    Ok(())
}

/// To be called before anything of this size is allocated.
pub fn check_size(width: usize, height: usize, line: usize) -> Result<(), ReadError> {
    if is_side(width) && is_side(height) {
        Ok(())
    } else {
        Err(Cause::from(CluesError::Size { width, height }).at(line))
    }
}
