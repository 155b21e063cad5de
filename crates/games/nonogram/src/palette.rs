use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Colour, MAX_COLOURS, Mark, Rgb};

/// What there is to draw with, besides a picture's own colours. Each has a name of its own.
pub const CRAYONS: [Rgb; MAX_COLOURS] = [
    Rgb::of(0x26242b),
    Rgb::of(0xd62828),
    Rgb::of(0xffd23f),
    Rgb::of(0x3a9a48),
    Rgb::of(0x2456b8),
    Rgb::of(0xf4821f),
    Rgb::of(0x80502a),
    Rgb::of(0xf6a6c1),
    Rgb::of(0x8ecdf5),
    Rgb::of(0x7b3fa0),
    Rgb::of(0x96969c),
    Rgb::of(0xe8cfa6),
];

/// The crayons that would not be taken for any of `shades`.
pub fn crayons_unlike(shades: &[Rgb]) -> impl Iterator<Item = Rgb> {
    CRAYONS.into_iter().filter(|&crayon| is_unlike(crayon, shades))
}

fn is_unlike(crayon: Rgb, shades: &[Rgb]) -> bool {
    shades.iter().all(|shade| shade.name() != crayon.name())
}

/// A puzzle's background and its colours. As text it is those, in that order: `#ffffff #d62828 #3a9a48`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Palette {
    background: Rgb,
    colours: [Rgb; MAX_COLOURS],
    count: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a palette is a background and up to {MAX_COLOURS} colours, each written as #rrggbb")]
pub struct PaletteError;

impl Palette {
    /// Black and white, which screens draw in the colours of their theme.
    pub const PLAIN: Self = Self { background: Rgb::WHITE, colours: [Rgb::BLACK; MAX_COLOURS], count: 1 };

    /// With fewer than two colours it is [`Self::PLAIN`].
    pub fn new(background: Rgb, colours: &[Rgb]) -> Result<Self, PaletteError> {
        let mut palette = Self { background, count: colours.len() as u8, ..Self::PLAIN };
        palette.colours.get_mut(..colours.len()).ok_or(PaletteError)?.copy_from_slice(colours);
        Ok(if colours.len() < 2 { Self::PLAIN } else { palette })
    }

    pub fn is_plain(&self) -> bool {
        self.count == 1
    }

    pub fn colours(&self) -> &'static [Colour] {
        &Colour::ALL[..self.count.into()]
    }

    /// All that a settled cell can be: each colour, and then a cross.
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = Mark> + use<> {
        self.colours().iter().copied().map(Mark::Filled).chain([Mark::Crossed])
    }

    pub fn has(&self, colour: Colour) -> bool {
        colour.index() < self.count.into()
    }

    pub fn background(&self) -> Rgb {
        self.background
    }

    pub fn rgb(&self, colour: Colour) -> Rgb {
        self.colours[colour.index()]
    }

    /// Its own colours, and then the crayons that would not be taken for one of them. On coloured paper white is one.
    pub fn with_crayons(&self) -> Self {
        let mut colours = if self.is_plain() { Vec::new() } else { self.colours[..self.count.into()].to_vec() };
        let taken = [&colours[..], &[self.background]].concat();
        let white = Some(Rgb::of(0xffffff)).filter(|&white| is_unlike(white, &taken));
        colours.extend(white.into_iter().chain(crayons_unlike(&taken)).take(MAX_COLOURS - colours.len()));
        Self::new(self.background, &colours).unwrap_or(*self)
    }

    /// With only some of its colours, and the place that each of those has then.
    pub(crate) fn keeping(&self, is_kept: impl Fn(Colour) -> bool) -> (Self, [Colour; MAX_COLOURS]) {
        let (mut shades, mut places) = (Vec::new(), Colour::ALL);
        for &colour in self.colours().iter().filter(|&&colour| is_kept(colour)) {
            places[colour.index()] = Colour::ALL[shades.len()];
            shades.push(self.rgb(colour));
        }
        (Self::new(self.background, &shades).unwrap_or(*self), places)
    }

    /// `.`, `x`, and `#` or a colour's letter.
    pub fn symbol(&self, mark: Mark) -> char {
        match mark {
            Mark::Unknown => '.',
            Mark::Crossed => 'x',
            Mark::Filled(_) if self.is_plain() => '#',
            Mark::Filled(colour) => colour.letter(),
        }
    }

    /// The way back, in either case.
    pub fn mark(&self, symbol: char) -> Option<Mark> {
        match symbol.to_ascii_lowercase() {
            '.' => Some(Mark::Unknown),
            'x' => Some(Mark::Crossed),
            symbol if self.is_plain() => (symbol == '#').then_some(Mark::BLACK),
            letter => Colour::from_letter(letter).filter(|&colour| self.has(colour)).map(Mark::Filled),
        }
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.background)?;
        self.colours().iter().try_for_each(|&colour| write!(f, " {}", self.rgb(colour)))
    }
}

impl FromStr for Palette {
    type Err = PaletteError;

    fn from_str(text: &str) -> Result<Self, PaletteError> {
        let colours: Vec<Rgb> = text.split(' ').map(str::parse).collect::<Result<_, _>>().map_err(|()| PaletteError)?;
        let (background, colours) = colours.split_first().ok_or(PaletteError)?;
        Self::new(*background, colours)
    }
}

impl TryFrom<String> for Palette {
    type Error = PaletteError;

    fn try_from(text: String) -> Result<Self, PaletteError> {
        text.parse()
    }
}

impl From<Palette> for String {
    fn from(palette: Palette) -> Self {
        palette.to_string()
    }
}
