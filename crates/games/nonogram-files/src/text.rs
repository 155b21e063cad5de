//! From bytes in an unknown encoding to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Decodes, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // DOS ends a file with Ctrl-Z, and converting line ends twice doubles the carriage return.
    text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
