//! The colours that a file declares and that its blocks use. One that uses a single colour is black and white.

use std::collections::HashMap;

use jogak_nonogram::{Colour, MAX_COLOURS, Mark, Palette, Rgb, crayons_unlike};

use super::source::not_a_number;
use crate::{Cause, ReadError, Warning};

const BLACK: &str = "black";

pub struct Paints<'a> {
    /// The name of the colour of a block that names none.
    default: &'a str,
    background: Rgb,
    /// Those that are declared come first, in the file's order.
    all: Vec<Paint<'a>>,
    by_name: HashMap<&'a str, usize>,
}

struct Paint<'a> {
    name: &'a str,
    /// As it is declared, if it is.
    value: Option<&'a str>,
    /// What stands for it in a goal, besides a name of one letter.
    symbol: Option<char>,
    /// The first line and word that use it.
    first_use: Option<(usize, &'a str)>,
}

/// What has become of a file's colours.
pub struct Key {
    pub palette: Palette,
    /// By the numbers that [`Paints::paint`] gave.
    colours: Vec<Colour>,
    symbols: Vec<(char, Colour)>,
}

impl<'a> Paints<'a> {
    pub fn new(default: &'a str) -> Self {
        Self { default, background: Rgb::WHITE, all: Vec::new(), by_name: HashMap::new() }
    }

    pub fn declare(&mut self, name: &'a str, value: &'a str, symbol: Option<char>) {
        let number = self.number(name);
        self.all[number] = Paint { name, value: Some(value), symbol, first_use: None };
    }

    pub fn declare_background(&mut self, value: &str) {
        self.background = parse(value).unwrap_or(Rgb::WHITE);
    }

    pub fn declares(&self, name: &str) -> bool {
        self.by_name.get(name).is_some_and(|&number| self.all[number].value.is_some())
    }

    /// The name that a goal's symbol stands for.
    pub fn name_of(&self, symbol: char) -> Option<&'a str> {
        self.all.iter().find(|paint| paint.symbol == Some(symbol)).map(|paint| paint.name)
    }

    /// Notes the colour of the block that `word` spells, and gives its number.
    pub fn paint(&mut self, name: Option<&'a str>, word: &'a str, line: usize) -> usize {
        let number = self.number(name.unwrap_or(self.default));
        self.all[number].first_use.get_or_insert((line, word));
        number
    }

    /// In a file with no palette, one odd letter among plain numbers is a slip of the finger.
    pub fn refuse_stray_letter(&self) -> Result<(), ReadError> {
        let stray = match &self.all[..] {
            [one, other] if one.value.or(other.value).is_none() && self.by_name.contains_key(self.default) => {
                if one.name == self.default { other.first_use } else { one.first_use }
            }
            _ => None,
        };
        stray.map_or(Ok(()), |(line, word)| Err(not_a_number(word, line)))
    }

    /// Split cells are taken among whole cells of several colours, where they only smooth an edge. Otherwise
    /// they are the point of the puzzle.
    pub fn into_key(self, warnings: &mut Vec<Warning>) -> Result<Key, ReadError> {
        // Black often goes by two names: as the default, and by a letter.
        let black = self.all.iter().position(|paint| self.is_black(paint));
        let same = |number: usize| black.filter(|_| self.is_black(&self.all[number])).unwrap_or(number);
        let numbers = 0..self.all.len();
        let mut used = Vec::from_iter(numbers.clone().filter(|&number| self.all[number].first_use.is_some()).map(same));
        used.sort_unstable();
        used.dedup();

        let split =
            Vec::from_iter(used.iter().map(|&number| &self.all[number]).filter(|paint| paint.halves().is_some()));
        if let Some((line, _)) = split.iter().filter_map(|paint| paint.first_use).min() {
            if used.len() - split.len() < 2 {
                return Err(Cause::Triangular.at(line));
            }
            warnings.push(Warning::SplitCells);
        }
        if used.len() < 2 {
            return Ok(Key::plain());
        }
        if used.len() > MAX_COLOURS {
            return Err(Cause::TooManyColours { found: used.len() }.into());
        }
        // A board in text counts the colours as they are declared, so spare ones stay while there is room.
        let distinct = Vec::from_iter(numbers.clone().filter(|&number| same(number) == number));
        let kept = if distinct.len() <= MAX_COLOURS { distinct } else { used };
        let colour = |number| kept.iter().position(|&other| other == same(number)).map(|place| Colour::ALL[place]);
        let symbols = numbers.clone().flat_map(|number| self.symbols(number).zip(colour(number).into_iter().cycle()));
        Ok(Key {
            palette: Palette::new(self.background, &self.shades(&kept))
                .map_err(|error| Cause::malformed(error.to_string()))?,
            colours: numbers.clone().map(|number| colour(number).unwrap_or(Colour::A)).collect(),
            symbols: symbols.collect(),
        })
    }

    fn number(&mut self, name: &'a str) -> usize {
        *self.by_name.entry(name).or_insert_with(|| {
            self.all.push(Paint { name, value: None, symbol: None, first_use: None });
            self.all.len() - 1
        })
    }

    fn is_black(&self, paint: &Paint) -> bool {
        self.shade(paint) == Some(Rgb::BLACK)
    }

    fn shade(&self, paint: &Paint) -> Option<Rgb> {
        match paint.halves() {
            // Each way to split the same two colours gets its own mix of them.
            Some((one, other, share)) => Some(parse(one)?.mixed(parse(other)?, share)),
            None => paint
                .value
                .map_or_else(|| parse(paint.name).or(parse(BLACK).filter(|_| paint.name == self.default)), parse),
        }
    }

    /// A colour that the file only names, in no known word, gets a crayon that resembles no other, nor the background.
    fn shades(&self, kept: &[usize]) -> Vec<Rgb> {
        let known = Vec::from_iter(kept.iter().map(|&number| self.shade(&self.all[number])));
        let ink = self.background.contrasting();
        let paper = [self.background].into_iter().chain((ink == Rgb::WHITE).then_some(Rgb::BLACK));
        let taken = Vec::from_iter(known.iter().flatten().copied().chain(paper));
        let mut crayons = crayons_unlike(&taken);
        known.iter().map(|shade| shade.or_else(|| crayons.next()).unwrap_or(ink)).collect()
    }

    fn symbols(&self, number: usize) -> impl Iterator<Item = char> {
        let Paint { name, symbol, .. } = self.all[number];
        [symbol, name.parse().ok(), (name == self.default).then_some('1')].into_iter().flatten()
    }
}

impl Paint<'_> {
    /// Olšák writes a cell cut along its diagonal as two colours with a slash between them.
    fn halves(&self) -> Option<(&str, &str, f32)> {
        let split = |(slash, share)| self.value?.split_once(slash).map(|(one, other)| (one, other, share));
        [('/', 0.2), ('\\', 0.4)].into_iter().find_map(split)
    }
}

impl Key {
    pub fn plain() -> Self {
        Self { palette: Palette::PLAIN, colours: Vec::new(), symbols: Vec::new() }
    }

    pub fn colour(&self, number: usize) -> Colour {
        self.colours.get(number).copied().unwrap_or(Colour::A)
    }

    /// Of a goal's cell that is not background. In black and white any symbol will do.
    pub fn mark(&self, symbol: char) -> Mark {
        let colour = self.symbols.iter().find(|&&(other, _)| other == symbol).map(|&(_, colour)| colour);
        colour.or(self.palette.is_plain().then_some(Colour::A)).map_or(Mark::Unknown, Mark::Filled)
    }
}

/// A name, or hexadecimal digits with or without `#`.
fn parse(value: &str) -> Option<Rgb> {
    let [red, green, blue, _] = csscolorparser::parse(value).ok()?.to_rgba8();
    Some(Rgb([red, green, blue]))
}
