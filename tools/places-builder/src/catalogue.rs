//! A little-endian gettext `.mo` file.

use std::collections::HashMap;

pub fn parse(file: &[u8]) -> Option<HashMap<&str, &str>> {
    let word = |at: usize| Some(u32::from_le_bytes(*file.get(at..)?.first_chunk()?) as usize);
    let text = |entry: usize| str::from_utf8(file.get(word(entry + 4)?..)?.get(..word(entry)?)?).ok();
    if word(0)? != 0x9504_12de {
        return None;
    }
    let (count, keys, values) = (word(8)?, word(12)?, word(16)?);
    (0..count).map(|index| Some((text(keys + 8 * index)?, text(values + 8 * index)?))).collect()
}
