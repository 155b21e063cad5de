use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use crate::MAX_BYTES;

/// Why a file did not become a photo. Sizes are rounded up, so they always exceed the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a photo")]
    NotAPhoto,
    /// A picture in a format that we know by name, such as `JPEG XL`, but cannot read.
    #[error("{format} pictures are not supported")]
    Unsupported { format: String },
    #[error("the file ends before the picture does")]
    CutOff,
    /// `detail` is the decoder's own account, in English.
    #[error("the photo is damaged: {detail}")]
    Damaged { detail: String },
    /// The limit is lower for a kind of file that must be held whole.
    #[error("the photo has {megapixels} megapixels, and the limit for its kind is {limit}")]
    TooManyPixels { megapixels: u32, limit: u32 },
    #[error("the file has {megabytes} MB, and the limit is {} MB", MAX_BYTES / 1_000_000)]
    TooManyBytes { megabytes: u32 },
    #[error("the import was cancelled")]
    Cancelled,
}

impl PhotoError {
    pub(crate) fn unsupported(format: impl Into<String>) -> Self {
        Self::Unsupported { format: format.into() }
    }

    pub(crate) fn damaged(detail: impl Display) -> Self {
        Self::Damaged { detail: detail.to_string() }
    }
}

/// Decoders have been known to panic on malformed files, and one bad file must not end the app.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T, PhotoError>) -> Result<T, PhotoError> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref::<&str>().copied());
        Err(PhotoError::damaged(message.unwrap_or("the decoder gave up")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_damage_with_its_message() {
        let literal = catch_panic::<()>(|| panic!("bad table"));
        assert_eq!(literal, Err(PhotoError::damaged("bad table")));

        let row = 7;
        let formatted = catch_panic::<()>(|| panic!("bad row {row}"));
        assert_eq!(formatted, Err(PhotoError::damaged("bad row 7")));
    }

    #[test]
    fn a_panic_on_a_worker_becomes_damage_too() {
        use rayon::prelude::*;

        let tiles =
            catch_panic(|| Ok((0..20).into_par_iter().map(|tile| assert!(tile != 13, "bad tile {tile}")).count()));
        assert_eq!(tiles, Err(PhotoError::damaged("bad tile 13")));
    }
}
