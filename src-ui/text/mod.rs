//! Every sentence that the UI shows, in English and Korean. A [`Text`] cannot be made without both.

use std::{fmt::Display, sync::LazyLock};

use jogak_api::Language;
use jogak_puzzle::{Credit, Day, Label};
use leptos::prelude::*;

use crate::{
    lasting::lasting,
    widgets::{day_number, today},
};

/// Declares `NAME "English" "한국어";` constants, and a test that they agree.
macro_rules! texts {
    ($($name:ident $en:literal $ko:literal;)*) => {
        $(pub const $name: super::Text = super::Text { en: $en, ko: $ko };)*

        #[test]
        fn every_text_is_in_both_languages() {
            $(super::tests::check($name);)*
        }
    };
}

pub mod about;
pub mod afar;
pub mod create;
pub mod editor;
pub mod fault;
pub mod file;
pub mod general;
pub mod home;
pub mod map;
pub mod nonogram;
pub mod play;
pub mod players;
pub mod results;
pub mod room;
pub mod sharing;
pub mod surprise;
pub mod theatre;

static LANGUAGE: LazyLock<ArcRwSignal<Language>> = LazyLock::new(|| ArcRwSignal::new(Language::En));

/// `{name}` stands for a value, and `{name|one|many}` for a word that agrees with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text {
    en: &'static str,
    ko: &'static str,
}

/// Switches every text on the page. `None` follows the system.
pub fn speak(choice: Option<Language>) {
    let system_is_korean = window().navigator().language().is_some_and(|tag| tag.starts_with("ko"));
    let language = choice.unwrap_or(if system_is_korean { Language::Ko } else { Language::En });
    LANGUAGE.set(language);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", if language == Language::Ko { "ko" } else { "en" });
    }
}

pub fn language() -> Language {
    lasting(&*LANGUAGE).get()
}

pub fn is_korean() -> bool {
    language() == Language::Ko
}

pub fn label(label: &Label) -> String {
    pick(&label.en, &label.ko).into()
}

pub fn credit(line: Text, Credit { author, license }: &Credit) -> String {
    line.of([author.as_str(), license].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", "))
}

/// `m:ss`, or `h:mm:ss` from an hour on.
pub fn duration(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1_000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

/// The day of a Unix time in milliseconds, by this device's clock.
pub fn date(unix_ms: f64) -> String {
    Day::of_number(day_number(unix_ms)).map(|day| label(&day.label())).unwrap_or_default()
}

/// A photo's day, and how long ago that was.
pub fn dated(day: Day) -> String {
    let ago = Day::of_number(today()).and_then(|today| match day.months_until(today)? {
        0 => None,
        months @ ..12 => Some(surprise::MONTHS_AGO.of(months)),
        months => Some(surprise::YEARS_AGO.of(months / 12)),
    });
    Vec::from_iter([label(&day.label())].into_iter().chain(ago)).join(" · ")
}

impl Text {
    pub fn get(self) -> &'static str {
        pick(self.en, self.ko)
    }

    /// For a view, which then follows the language.
    pub fn live(self) -> impl Fn() -> &'static str + Copy + Send + Sync {
        move || self.get()
    }

    pub fn with(self, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(), values)
    }

    /// For a text whose only value is `{n}`.
    pub fn of(self, n: impl Display) -> String {
        self.with(&[("n", &n)])
    }
}

impl From<Text> for Signal<String> {
    fn from(text: Text) -> Self {
        Self::derive(move || text.get().into())
    }
}

fn pick<'a>(en: &'a str, ko: &'a str) -> &'a str {
    match language() {
        Language::En => en,
        Language::Ko => ko,
    }
}

/// In one pass, so braces in a user's text stay text.
fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let fill_slot = |slot: &str| {
        let mut words = slot.split('|');
        let name = words.next()?;
        let value = values.iter().find(|(key, _)| *key == name)?.1.to_string();
        Some(words.nth(usize::from(value != "1")).map_or(value, String::from))
    };
    let parts = template.split(['{', '}']).enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { fill_slot(part).unwrap_or_default() } else { part.into() }).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    pub fn check(text: Text) {
        let has_hangul = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
        assert!(!text.en.is_empty() && !has_hangul(text.en) && has_hangul(text.ko), "{text:?}");
        let slots = |text: &'static str| -> BTreeSet<_> {
            text.split(['{', '}']).skip(1).step_by(2).filter_map(|slot| slot.split('|').next()).collect()
        };
        assert_eq!(slots(text.en), slots(text.ko), "{text:?}");
    }

    #[test]
    fn words_agree_with_their_number_and_values_stay_text() {
        assert_eq!(fill("{n} {n|move|moves}", &[("n", &1)]), "1 move");
        assert_eq!(fill("{n} {n|move|moves}", &[("n", &0)]), "0 moves");
        assert_eq!(fill("{a} and {b}", &[("a", &"{b}"), ("b", &2)]), "{b} and 2");
    }

    #[test]
    fn durations_gain_hours_only_when_needed() {
        assert_eq!([999, 61_000, 3_723_000].map(duration), ["0:00", "1:01", "1:02:03"]);
    }
}
