use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Every edit that a puzzle or a set has been through, each as its number and a random tag. A bare
/// number could not tell a later edit from one that was made meanwhile on another device.
///
/// Stores and files hold it as it is here.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(BTreeSet<(u32, u32)>);

/// How another copy stands to this one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ancestry {
    SameOrEarlier,
    Later,
    /// Both were edited. Every device agrees on which goes on under the id.
    Parted {
        other_wins: bool,
    },
}

/// What came of a puzzle or a set that arrived in a file or a backup.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arrival {
    New,
    /// It was here already, as it came or edited since.
    Known,
    Updated,
    /// Both sides had edited it. One edit goes on under its id, and the other as a copy.
    KeptBoth,
}

impl Revision {
    /// From 1.
    pub fn number(&self) -> u32 {
        self.0.last().map_or(1, |&(number, _)| number)
    }

    pub fn raise(&mut self, random_tag: u32) {
        self.0.insert((self.number().saturating_add(1), random_tag));
    }

    pub fn compare(&self, other: &Self) -> Ancestry {
        let has_seen = |one: &Self, other: &Self| other.0.last().is_none_or(|edit| one.0.contains(edit));
        match (has_seen(self, other), has_seen(other, self)) {
            (true, _) => Ancestry::SameOrEarlier,
            (_, true) => Ancestry::Later,
            _ => Ancestry::Parted { other_wins: other.0.last() > self.0.last() },
        }
    }

    /// Of a copy that has taken both into account.
    pub fn joined(&self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    /// The id for this revision of `id` to go on under, after it has lost to another.
    pub fn parted_id(&self, id: &str) -> String {
        let (number, tag) = self.0.last().copied().unwrap_or_default();
        crate::digest(format!("{id} {number} {tag}"))
    }
}
