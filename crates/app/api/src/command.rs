use jogak_session::Batch;
use serde::{Deserialize, Serialize};

use crate::Request;

/// One of the app's two commands. It travels as that command's arguments: `{"batch": …}`.
#[derive(Serialize, Deserialize)]
pub enum Command {
    #[serde(rename = "request")]
    Ask(Request),
    #[serde(rename = "batch")]
    Play(Batch),
}

impl Command {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Ask(_) => "ask",
            Self::Play(_) => "play",
        }
    }
}
