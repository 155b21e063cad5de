//! Ids are text, because a page's numbers cannot hold 64 bits.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleId(pub String);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SetId(pub String);

/// What stands on the shelf or in the bin.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemId {
    Puzzle(PuzzleId),
    Set(SetId),
}

/// Names one version of a puzzle: its picture, grid and place. Results compare only within one table.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub String);

/// The last part of a picture's URL. Pictures never travel as JSON.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PictureId(pub String);

/// 32 hex digits, for an id that every device must work out the same.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:.32x}", Sha256::digest(bytes))
}

impl PuzzleId {
    const DAY: &str = "date-";
    const TEN_WEEK_DAY: &str = "day-";

    /// The daily puzzle of a date, in days from 1970-01-01. A picture may come round again; its results do not.
    pub fn of_day(day: i64) -> Self {
        Self(format!("{}{day}", Self::DAY))
    }

    /// The same in the calendar of ten weeks, which a date keeps if it was played under it.
    pub fn of_ten_week_day(day: i64) -> Self {
        Self(format!("{}{day}", Self::TEN_WEEK_DAY))
    }

    /// In either calendar.
    pub fn day(&self) -> Option<i64> {
        self.ten_week_day().or_else(|| self.0.strip_prefix(Self::DAY)?.parse().ok())
    }

    pub(crate) fn ten_week_day(&self) -> Option<i64> {
        self.0.strip_prefix(Self::TEN_WEEK_DAY)?.parse().ok()
    }
}

impl PictureId {
    const THUMBNAIL: &str = ".thumb";

    pub fn thumbnail(&self) -> Self {
        Self(format!("{}{}", self.0, Self::THUMBNAIL))
    }

    /// The picture that this one is the thumbnail of.
    pub fn full_size(&self) -> Option<Self> {
        self.0.strip_suffix(Self::THUMBNAIL).map(|key| Self(key.into()))
    }
}
