use serde::{Deserialize, Serialize};

/// Starting a new run costs about this many bytes, so shorter gaps are sent along.
const SHORTEST_GAP: usize = 10;

/// The runs in which one ASCII text differs from another, each with where it starts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Patch(Vec<(usize, String)>);

impl Patch {
    /// `old` is as long as `new`, or empty.
    pub fn between(old: &str, new: &str) -> Self {
        let differing = Vec::from_iter((0..new.len()).filter(|&at| old.as_bytes().get(at) != new.as_bytes().get(at)));
        let runs = differing.chunk_by(|one, next| next - one <= SHORTEST_GAP);
        Self(runs.map(|run| (run[0], new[run[0]..=run[run.len() - 1]].into())).collect())
    }

    pub fn applied_to(&self, mut text: String) -> Option<String> {
        for (start, run) in &self.0 {
            let end = text.len().min(start + run.len());
            text.get(*start..end)?;
            text.replace_range(*start..end, run);
        }
        Some(text)
    }
}
