use std::{fmt, str::FromStr};

/// A colour in sRGB. As text it is `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

/// The everyday word for a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColourName {
    Black,
    Grey,
    White,
    Red,
    Pink,
    Orange,
    Brown,
    Beige,
    Yellow,
    Green,
    Teal,
    SkyBlue,
    Blue,
    Purple,
}

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub const fn of(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    /// Black or white, whichever reads better on it. That is never under the 4.5 to 1 that WCAG asks for.
    pub fn contrasting(self) -> Self {
        if self.luminance() > 0.179 { Self::BLACK } else { Self::WHITE }
    }

    /// From 0 to 1, as WCAG defines it.
    pub fn luminance(self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = self.0.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// With a `share` of `other` in it, from 0 to 1.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| (f32::from(own) * (1.0 - share) + f32::from(other) * share).round() as u8;
        Self([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel])))
    }

    pub fn name(self) -> ColourName {
        use ColourName::*;
        let [red, green, blue] = self.0.map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let (chroma, lightness) = (most - least, (most + least) / 2);
        if chroma < 24 || most < 50 {
            return [Black, Grey, White][usize::from(lightness >= 64) + usize::from(lightness >= 224)];
        }
        let hue = match most {
            _ if most == red => 360 + 60 * (green - blue) / chroma,
            _ if most == green => 120 + 60 * (blue - red) / chroma,
            _ => 240 + 60 * (red - green) / chroma,
        };
        match hue % 360 {
            ..20 | 330.. if lightness > 170 => Pink,
            ..12 if chroma < 80 => Brown,
            ..12 | 340.. => Red,
            12..50 if most < 185 => Brown,
            12..60 if chroma < 110 && most >= 185 => Beige,
            12..42 => Orange,
            42..68 if most >= 170 => Yellow,
            42..160 => Green,
            160..185 => Teal,
            185..255 if lightness > 150 => SkyBlue,
            185..255 => Blue,
            305.. if most > 190 => Pink,
            255.. => Purple,
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl FromStr for Rgb {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(is_hex).ok_or(())?;
        u32::from_str_radix(digits, 16).map(Self::of).map_err(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::{ColourName::*, *};

    #[test]
    fn a_number_is_readable_on_every_colour() {
        for colour in (0..1 << 24).step_by(257).map(Rgb::of) {
            let [own, text] = [colour, colour.contrasting()].map(|colour| colour.luminance() + 0.05);
            assert!(own.max(text) / own.min(text) >= 4.5, "{colour}");
        }
    }

    #[test]
    fn colours_get_the_names_that_people_use() {
        let named = [
            (0x1b1b24, Black),
            (0x808080, Grey),
            (0xfafafa, White),
            (0xd62828, Red),
            (0xf6a6c1, Pink),
            (0xf0b49c, Pink),
            (0xff8800, Orange),
            (0x804000, Brown),
            (0xe8cfa6, Beige),
            (0xffd23f, Yellow),
            (0x00b000, Green),
            (0x6b7020, Green),
            (0x108f8a, Teal),
            (0x8ecdf5, SkyBlue),
            (0x0000ff, Blue),
            (0x800080, Purple),
        ];
        assert_eq!(named.map(|(hex, _)| (hex, Rgb::of(hex).name())), named);
    }
}
