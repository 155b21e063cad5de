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

    /// In days from 1970-01-01.
    pub fn of_number(days: i64) -> Option<Self> {
        // Years are counted from 1 March, in eras of 400, which puts each leap day last.
        let (era, day_of_era) =
            ((days.checked_add(719_468)?).div_euclid(146_097), (days + 719_468).rem_euclid(146_097));
        let year_of_era = (day_of_era - day_of_era / 1_460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
        let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
        let month = (5 * day_of_year + 2) / 153;
        let year = 400 * era + year_of_era + i64::from(month >= 10);
        Self::of(year.try_into().ok()?, ((month + 2) % 12 + 1) as u8, (day_of_year - (153 * month + 2) / 5 + 1) as u8)
    }

    /// The year, the month and the day.
    pub fn parts(self) -> (u16, u8, u8) {
        (self.0, self.1, self.2)
    }

    /// Whole months. `None` if `later` is not.
    pub fn months_until(self, later: Self) -> Option<u32> {
        let months = |Self(year, month, _)| 12 * u32::from(year) + u32::from(month);
        (self <= later).then(|| months(later) - months(self) - u32::from(later.2 < self.2))
    }

    pub fn month_label(self) -> Label {
        Label::new(format!("{} {}", self.month_name(), self.0), format!("{}년 {}월", self.0, self.1))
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
    fn day_numbers_cross_leap_days_and_the_epoch() {
        let days = [-1, 0, 11_016, 11_017, 20_878, i64::MAX].map(Day::of_number);
        let wanted = [Day(1969, 12, 31), Day(1970, 1, 1), Day(2000, 2, 29), Day(2000, 3, 1), Day(2027, 3, 1)];
        assert_eq!((&days[..5], days[5]), (&wanted.map(Some)[..], None));
    }

    #[test]
    fn a_photo_from_the_future_is_no_time_ago() {
        let today = Day(2026, 12, 29);
        assert_eq!(
            [Day(2025, 12, 29), Day(2025, 12, 30), Day(2027, 1, 1)].map(|day| day.months_until(today)),
            [Some(12), Some(11), None]
        );
    }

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
