//! Hangul that arrives key by key, as it does from some keyboards and files: ㅅㅓㅇㅜㄹ is 서울.

use std::ops::RangeInclusive;

const LEADS: RangeInclusive<char> = '\u{1100}'..='\u{1112}';
const VOWELS: RangeInclusive<char> = '\u{1161}'..='\u{1175}';
/// A consonant as it begins a syllable, and as it ends one. NFKC makes the last two of ㅀ and ㅄ.
#[rustfmt::skip]
const TAILS: [(char, char); 18] = [
    ('ᄀ', 'ᆨ'), ('ᄁ', 'ᆩ'), ('ᄂ', 'ᆫ'), ('ᄃ', 'ᆮ'), ('ᄅ', 'ᆯ'), ('ᄆ', 'ᆷ'), ('ᄇ', 'ᆸ'), ('ᄉ', 'ᆺ'), ('ᄊ', 'ᆻ'),
    ('ᄋ', 'ᆼ'), ('ᄌ', 'ᆽ'), ('ᄎ', 'ᆾ'), ('ᄏ', 'ᆿ'), ('ᄐ', 'ᇀ'), ('ᄑ', 'ᇁ'), ('ᄒ', 'ᇂ'), ('ᄚ', 'ᆶ'), ('ᄡ', 'ᆹ'),
];
/// The vowels and the tails that take two keys.
#[rustfmt::skip]
const PAIRS: [([char; 2], char); 18] = [
    (['ᅩ', 'ᅡ'], 'ᅪ'), (['ᅩ', 'ᅢ'], 'ᅫ'), (['ᅩ', 'ᅵ'], 'ᅬ'), (['ᅮ', 'ᅥ'], 'ᅯ'), (['ᅮ', 'ᅦ'], 'ᅰ'), (['ᅮ', 'ᅵ'], 'ᅱ'),
    (['ᅳ', 'ᅵ'], 'ᅴ'), (['ᆨ', 'ᄉ'], 'ᆪ'), (['ᆫ', 'ᄌ'], 'ᆬ'), (['ᆫ', 'ᄒ'], 'ᆭ'), (['ᆯ', 'ᄀ'], 'ᆰ'), (['ᆯ', 'ᄆ'], 'ᆱ'),
    (['ᆯ', 'ᄇ'], 'ᆲ'), (['ᆯ', 'ᄉ'], 'ᆳ'), (['ᆯ', 'ᄐ'], 'ᆴ'), (['ᆯ', 'ᄑ'], 'ᆵ'), (['ᆯ', 'ᄒ'], 'ᆶ'), (['ᆸ', 'ᄉ'], 'ᆹ'),
];

/// Gives decomposed text the jamo from which NFC can compose its syllables.
pub fn join(decomposed: impl Iterator<Item = char>) -> Vec<char> {
    let (mut keys, mut joined) = (decomposed.peekable(), Vec::<char>::new());
    while let Some(key) = keys.next() {
        let begins_syllable = LEADS.contains(&key) && keys.peek().is_some_and(|next| VOWELS.contains(next));
        let last = joined.last().copied().filter(|last| !begins_syllable && last > LEADS.end());
        if let Some(&(_, both)) = last.and_then(|last| PAIRS.iter().find(|(pair, _)| *pair == [last, key])) {
            joined.pop();
            joined.push(both);
        } else {
            let tail = TAILS.iter().find(|(lead, _)| *lead == key && last.is_some_and(|last| VOWELS.contains(&last)));
            joined.push(tail.map_or(key, |&(_, tail)| tail));
        }
    }
    joined
}
