use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::MakeError;

/// The cells across and down of a puzzle made from a picture. It travels as `[width, height]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[usize; 2]", into = "[usize; 2]")]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    pub const MIN_SIDE: usize = 5;
    pub const MAX_SIDE: usize = 60;

    pub fn new(width: usize, height: usize) -> Result<Self, MakeError> {
        let fits = [width, height].iter().all(|side| (Self::MIN_SIDE..=Self::MAX_SIDE).contains(side));
        fits.then_some(Self { width, height }).ok_or(MakeError::Size)
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    /// The width over the height, which is the shape to crop the picture to.
    pub fn aspect(self) -> f64 {
        self.width as f64 / self.height as f64
    }
}

impl FromStr for Size {
    type Err = MakeError;

    fn from_str(text: &str) -> Result<Self, MakeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(MakeError::Size)?;
        let side = |text: &str| text.trim().parse().map_err(|_| MakeError::Size);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl TryFrom<[usize; 2]> for Size {
    type Error = MakeError;

    fn try_from([width, height]: [usize; 2]) -> Result<Self, MakeError> {
        Self::new(width, height)
    }
}

impl From<Size> for [usize; 2] {
    fn from(size: Size) -> Self {
        [size.width, size.height]
    }
}
