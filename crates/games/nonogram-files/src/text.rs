//! From bytes in an unknown encoding to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8, UTF-16, CP949 or Latin-1, drops a byte-order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0,
        (None, [1..=255, 0, _, 0, ..]) => UTF_16LE.decode(bytes).0,
        (None, [0, 1..=255, 0, ..]) => UTF_16BE.decode(bytes).0,
        (None, _) => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed),
    };
    // DOS ends a file with Ctrl-Z, and converting line ends twice doubles the carriage return.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    // An accented letter before a plain one is often valid CP949 too, but only as a rare syllable.
    let has_common_hangul = bytes.windows(2).any(|pair| matches!(pair, [0xB0..=0xC8, 0xA1..=0xFE]));
    declared(bytes)
        .or(has_common_hangul.then_some(EUC_KR))
        .and_then(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode(bytes).0)
}

/// What an XML declaration names. A claim of Unicode is known to be false by now.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, value) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let encoding = Encoding::for_label(value.split(['"', '\'']).nth(1)?.as_bytes())?;
    (encoding.output_encoding() != encoding_rs::UTF_8).then_some(encoding)
}
