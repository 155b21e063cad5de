//! How a puzzle's colours are drawn. Black and white follows the theme. A colour puzzle brings its own paper, since
//! its picture would be spoilt on any other.

use jogak_nonogram::{Colour, ColourName, MAX_COLOURS, Palette, Rgb};
use leptos::prelude::*;

use super::canvas::Theme;
use crate::settings::Preferences;

/// Strokes within a cell, from its top left and in units of its side. None may look like a cross.
const PATTERNS: [&str; MAX_COLOURS] = [
    "m.12 .12h.76v.76h-.76z",
    "m.08 .5l.42 -.42m.42 0l-.84 .84m.42 0l.42 -.42",
    "m.08 .14h.84m0 .36h-.84m0 .36h.84",
    "m.14 .08v.84m.36 0v-.84m.36 0v.84",
    "m.1 .5a.4 .4 0 0 0 .8 0a.4 .4 0 0 0 -.8 0",
    "m.5 .08l.42 .42m0 .42l-.84 -.84m0 .42l.42 .42",
    "m.15 .15h0m.7 0h0m0 .7h0m-.7 0h0m.35 -.35h0",
    "m.5 .12l.38 .72h-.76z",
    "m.5 .08v.84m-.42 -.42h.84",
    "m.08 .3l.21 -.16l.21 .16l.21 -.16l.21 .16m0 .56l-.21 -.16l-.21 .16l-.21 -.16l-.21 .16",
    "m.5 .1l.4 .4l-.4 .4l-.4 -.4z",
    "m.14 .14v.72h.72",
];
/// In units of a cell.
pub const PATTERN_WIDTH: f64 = 0.08;
pub const PATTERN_OPACITY: f64 = 0.55;
/// A colour that is this near to the paper in every channel could be taken for a blank cell.
const LIKE_THE_PAPER: u8 = 28;

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub palette: Palette,
    pub has_patterns: bool,
}

impl Look {
    /// It follows the player's settings.
    pub fn of(palette: Palette) -> Memo<Self> {
        let preferences = Preferences::get();
        Memo::new(move |_| Self { palette, has_patterns: preferences.read(|settings| settings.patterns) })
    }

    /// `None` in black and white.
    pub fn shade(&self, colour: Colour) -> Option<Rgb> {
        (!self.palette.is_plain()).then(|| self.palette.rgb(colour))
    }

    pub fn fill(&self, colour: Colour, theme: &Theme) -> String {
        self.shade(colour).map_or_else(|| theme.cloth.clone(), |shade| shade.to_string())
    }

    pub fn paper(&self) -> Option<Rgb> {
        (!self.palette.is_plain()).then(|| self.palette.background())
    }

    /// For crosses and lines on the paper: `plain` in black and white, and otherwise ink of this strength.
    pub fn on_paper(&self, plain: &str, strength: f32) -> String {
        self.paper().map_or_else(|| plain.into(), |paper| paper.mixed(paper.contrasting(), strength).to_string())
    }

    /// What lights a line in place of the theme's ochre, on a paper that is too like that.
    pub fn light(&self) -> Option<&'static str> {
        let is_warm = matches!(self.paper()?.name(), ColourName::Yellow | ColourName::Orange | ColourName::Beige);
        is_warm.then_some("#4a5fe0")
    }

    /// With the colour to draw it in.
    pub fn pattern(&self, colour: Colour) -> Option<(&'static str, Rgb)> {
        let shade = self.shade(colour)?;
        let is_like_paper =
            shade.0.iter().zip(self.palette.background().0).all(|(own, paper)| own.abs_diff(paper) <= LIKE_THE_PAPER);
        (self.has_patterns || is_like_paper).then(|| (PATTERNS[colour.index()], shade.contrasting()))
    }
}

/// A colour's pattern at the top left of a drawing whose unit is a cell.
#[component]
pub fn Pattern(look: Look, colour: Colour, #[prop(optional)] at: (f64, f64)) -> impl IntoView {
    look.pattern(colour).map(|(strokes, ink)| {
        view! {
            <path d=format!("M{} {}{strokes}", at.0, at.1) fill="none" stroke=ink.to_string() stroke-width=PATTERN_WIDTH stroke-linecap="round" opacity=PATTERN_OPACITY />
        }
    })
}
