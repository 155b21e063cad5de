//! The Revised Romanization of Korean, with the sound changes that occur in the names of places.

const INITIALS: [&str; 19] =
    ["g", "kk", "n", "d", "tt", "r", "m", "b", "pp", "s", "ss", "", "j", "jj", "ch", "k", "t", "p", "h"];
const VOWELS: [&str; 21] = [
    "a", "ae", "ya", "yae", "eo", "e", "yeo", "ye", "o", "wa", "wae", "oe", "yo", "u", "wo", "we", "wi", "yu", "eu",
    "ui", "i",
];
const FINALS: [&str; 28] = [
    "", "k", "k", "k", "n", "n", "n", "t", "l", "k", "m", "l", "l", "l", "p", "l", "m", "p", "p", "t", "t", "ng", "t",
    "t", "k", "t", "p", "t",
];

/// Capitalised. `None` unless the word is all Hangul syllables.
pub fn romanize(word: &str) -> Option<String> {
    let mut letters = String::new();
    let mut last = "";
    for syllable in word.chars() {
        let index = (syllable as usize).checked_sub('가' as usize)?;
        let initial = *INITIALS.get(index / FINALS.len() / VOWELS.len())?;
        letters.extend(match (last, initial) {
            ("k", "") => ["g", ""],
            ("l", "") => ["r", ""],
            ("p", "") => ["b", ""],
            ("n" | "l", "r") | ("l", "n") => ["l", "l"],
            ("k", "n" | "m") => ["ng", initial],
            ("p", "n" | "m") => ["m", initial],
            ("t", "n" | "m") => ["n", initial],
            ("k", "r") => ["ng", "n"],
            ("p", "r") => ["m", "n"],
            ("ng" | "m", "r") => [last, "n"],
            _ => [last, initial],
        });
        letters.push_str(VOWELS[index / FINALS.len() % VOWELS.len()]);
        last = FINALS[index % FINALS.len()];
    }
    letters.push_str(last);
    letters.get_mut(..1)?.make_ascii_uppercase();
    Some(letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_change_where_syllables_meet() {
        for (ko, en) in [
            ("해운대", "Haeundae"),
            ("종로", "Jongno"),
            ("울릉", "Ulleung"),
            ("철원", "Cheorwon"),
            ("덕양", "Deogyang"),
            ("구리", "Guri"),
            ("목포", "Mokpo"),
            ("백령", "Baengnyeong"),
            ("옥면", "Ongmyeon"),
        ] {
            assert_eq!(romanize(ko).as_deref(), Some(en));
        }
    }

    #[test]
    fn only_hangul_is_romanized() {
        assert_eq!(["", "Seoul", "종로 1가", "ｱ"].map(romanize), [None, None, None, None]);
    }
}
