use serde::{Deserialize, Serialize};

/// What became of a file that the user asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Cancelled,
    /// All of it is where the user chose.
    Saved,
    /// A phone's share sheet has it, and does not tell whether it was sent.
    Offered,
}
