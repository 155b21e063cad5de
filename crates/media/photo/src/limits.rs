//! What is refused from a file's length and header, before it can take a tablet's memory.

use crate::PhotoError;

/// The largest file that [`import`](crate::import) takes.
pub const MAX_BYTES: u64 = 200_000_000;
/// The largest picture that [`import`](crate::import) takes, going by the file's header.
pub const MAX_MEGAPIXELS: u32 = 250;
/// For the file and all that grows with its picture. The kept copy and the program take less than the rest of 600 MB.
pub const MAX_MEMORY: u64 = 540_000_000;

pub fn check_bytes(bytes: &[u8]) -> Result<(), PhotoError> {
    match bytes.len() as u64 {
        ..=MAX_BYTES => Ok(()),
        length => Err(PhotoError::TooManyBytes { megabytes: millions(length) }),
    }
}

pub fn check_size(size: (u32, u32)) -> Result<(), PhotoError> {
    match millions(area(size)) {
        0 => Err(PhotoError::damaged("the picture has no pixels")),
        1..=MAX_MEGAPIXELS => Ok(()),
        megapixels => Err(PhotoError::TooManyPixels { megapixels, limit: MAX_MEGAPIXELS }),
    }
}

/// The limit that it names is the size at which such a picture would fit.
pub fn check_memory(size: (u32, u32), needed: u64) -> Result<(), PhotoError> {
    if needed <= MAX_MEMORY {
        return Ok(());
    }
    let limit = (area(size) * MAX_MEMORY / needed / 1_000_000) as u32;
    Err(PhotoError::TooManyPixels { megapixels: millions(area(size)), limit })
}

pub fn area((width, height): (u32, u32)) -> u64 {
    u64::from(width) * u64::from(height)
}

fn millions(count: u64) -> u32 {
    u32::try_from(count.div_ceil(1_000_000)).unwrap_or(u32::MAX)
}
