use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::jamo;

/// Reduces a text to what matters in a name: its letters and digits, in one case and form.
///
/// ```
/// assert_eq!(jogak_question::fold("Łódź, Poland!"), "lodzpoland");
/// assert_eq!(jogak_question::fold("서울 종로구"), "서울종로구");
/// ```
pub fn fold(text: &str) -> String {
    let mut base_keeps_marks = false;
    let kept = text.nfkc().default_case_fold().nfkd().filter(|&c| !is_invisible(c)).filter_map(|c| {
        match c.general_category_group() {
            GeneralCategoryGroup::Mark => base_keeps_marks.then_some(c),
            GeneralCategoryGroup::Letter | GeneralCategoryGroup::Number if !is_apostrophe(c) => {
                base_keeps_marks = !is_latin_or_digit(c);
                Some(without_stroke(c))
            }
            _ => {
                base_keeps_marks = false;
                None
            }
        }
    });
    jamo::join(kept.flat_map(without_ligature)).into_iter().nfc().collect()
}

/// Near enough to [`fold`] for a search, of a text that is in NFKD already. It needs none of Unicode's large tables,
/// which would be an eighth of a guest's page.
pub fn fold_decomposed(text: &str) -> String {
    let letters = text.chars().flat_map(char::to_lowercase).filter(|&c| c.is_alphanumeric() && !is_apostrophe(c));
    jamo::join(letters.map(without_stroke).flat_map(without_ligature)).into_iter().collect()
}

/// The text [folded](fold), and then with its abbreviations spelt out and no leading "the". St is tried both ways.
pub(crate) fn spellings(text: &str) -> [String; 3] {
    let spaced = text.nfkc().collect::<String>().replace('&', " and ");
    let words = spaced.split(|c: char| c.is_whitespace() || matches!(c, '.' | ',' | '-' | '(' | ')' | '/'));
    let words = Vec::from_iter(words.map(fold).filter(|word| !word.is_empty()));
    let words = words.strip_prefix(&["the".to_owned()]).filter(|rest| !rest.is_empty()).unwrap_or(&words);
    let spelt_out = |st: &str| {
        let whole = words.iter().map(|word| match word.as_str() {
            "st" => st,
            "mt" => "mount",
            "ft" => "fort",
            word => word,
        });
        whole.collect::<String>()
    };
    [fold(text), spelt_out("saint"), spelt_out("street")]
}

fn without_ligature(c: char) -> impl Iterator<Item = char> {
    let (first, second) = match c {
        'æ' => ('a', Some('e')),
        'œ' => ('o', Some('e')),
        'þ' => ('t', Some('h')),
        _ => (c, None),
    };
    [first].into_iter().chain(second)
}

/// Format characters, variation selectors, and the Hangul fillers that Unicode counts as letters.
fn is_invisible(c: char) -> bool {
    c.general_category() == GeneralCategory::Format
        || matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// The ʻokina and its kin are letters to Unicode, but people type them as apostrophes.
fn is_apostrophe(c: char) -> bool {
    matches!(c, '\u{2b9}'..='\u{2bf}')
}

fn is_latin_or_digit(c: char) -> bool {
    matches!(c, '0'..='\u{2af}' | '\u{1d00}'..='\u{1eff}' | '\u{2c60}'..='\u{2c7f}' | '\u{a720}'..='\u{a7ff}')
}

/// Unicode does not decompose these.
fn without_stroke(c: char) -> char {
    match c {
        'ⱥ' => 'a',
        'ƀ' => 'b',
        'ȼ' => 'c',
        'đ' | 'ð' => 'd',
        'ɇ' => 'e',
        'ǥ' => 'g',
        'ħ' => 'h',
        'ı' | 'ɨ' => 'i',
        'ȷ' | 'ɉ' => 'j',
        'ł' | 'ƚ' => 'l',
        'ø' => 'o',
        'ᵽ' => 'p',
        'ɍ' => 'r',
        'ŧ' | 'ⱦ' => 't',
        'ʉ' => 'u',
        'ɏ' => 'y',
        'ƶ' => 'z',
        _ => c,
    }
}
