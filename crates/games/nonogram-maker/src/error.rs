use serde::{Deserialize, Serialize};

use crate::Size;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum MakeError {
    #[error("a size is width x height, {} to {} cells each, such as 30x30", Size::MIN_SIDE, Size::MAX_SIDE)]
    Size,
    #[error("the picture is blank: it is all one colour, or nearly")]
    Blank,
    /// In pixels.
    #[error("the picture is too small: {width}×{height} pixels is less than one for each cell")]
    Tiny { width: u32, height: u32 },
    #[error("the picture's bytes do not match its width and height")]
    Malformed,
}
