//! Titles and names inside a file. `.non` and XML both use HTML's character references.

/// Every puzzle of a set gets a copy of the set's credits, so their length needs a bound.
const MAX_CHARS: usize = 2_000;

/// The text on one line, with nothing that either format would take for syntax or trim.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| is_text(symbol)) {
        let is_outermost = at == 0 || at + symbol.len_utf8() == text.len();
        match symbol {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ if symbol.is_control() || (is_outermost && symbol.is_whitespace()) => {
                escaped += &format!("&#{};", u32::from(symbol));
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}

/// `None` if there is no text. A bare `&` or an unknown entity stays as it is written.
pub fn unescape(written: &str) -> Option<String> {
    let decoded = html_escape::decode_html_entities(written.trim());
    let text: String = decoded.chars().filter(|&symbol| is_text(symbol)).take(MAX_CHARS).collect();
    (!text.is_empty()).then_some(text)
}

/// XML has no way to write most control characters, and a terminal would obey them.
fn is_text(symbol: char) -> bool {
    matches!(symbol, '\t' | '\n' | '\r') || !(symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'))
}
