use serde::{Deserialize, Serialize};

use crate::Label;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// A date by a camera's clock. Stores and files hold it as `[year, month, day]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "(u16, u8, u8)")]
pub struct Day(u16, u8, u8);

impl Day {
    pub fn of(year: i32, month: u8, day: u8) -> Option<Self> {
        Self::try_from((year.try_into().ok()?, month, day)).ok()
    }

    pub fn label(self) -> Label {
        let Self(year, month, day) = self;
        Label::new(format!("{day} {} {year}", self.month_name()), format!("{year}년 {month}월 {day}일"))
    }

    /// A title for photos of these days, which says nothing of the place.
    pub fn span(days: impl Iterator<Item = Self> + Clone) -> Option<Label> {
        let (first @ Self(year, month, day), last @ Self(last_year, last_month, last_day)) =
            (days.clone().min()?, days.max()?);
        let (name, last_name) = (first.month_name(), last.month_name());
        Some(match (year == last_year, month == last_month) {
            _ if first == last => first.label(),
            (true, true) => {
                Label::new(format!("{day}–{last_day} {name} {year}"), format!("{year}년 {month}월 {day}~{last_day}일"))
            }
            (true, false) => {
                Label::new(format!("{name}–{last_name} {year}"), format!("{year}년 {month}~{last_month}월"))
            }
            _ => Label::new(format!("{year}–{last_year}"), format!("{year}~{last_year}년")),
        })
    }

    fn month_name(self) -> &'static str {
        MONTHS[usize::from(self.1 - 1)]
    }
}

impl TryFrom<(u16, u8, u8)> for Day {
    type Error = &'static str;

    fn try_from((year, month, day): (u16, u8, u8)) -> Result<Self, Self::Error> {
        ((1..=12).contains(&month) && (1..=31).contains(&day))
            .then_some(Self(year, month, day))
            .ok_or("that is no date")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_says_no_more_than_it_must() {
        let span = |last| Day::span([last, Day(2024, 3, 3)].into_iter()).unwrap();
        assert_eq!(span(Day(2024, 3, 3)), Label::new("3 March 2024", "2024년 3월 3일"));
        assert_eq!(span(Day(2024, 3, 5)), Label::new("3–5 March 2024", "2024년 3월 3~5일"));
        assert_eq!(span(Day(2024, 5, 1)), Label::new("March–May 2024", "2024년 3~5월"));
        assert_eq!(span(Day(2026, 3, 3)), Label::new("2024–2026", "2024~2026년"));
        assert_eq!(Day::span([].into_iter()), None);
    }
}
