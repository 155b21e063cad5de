use serde::{Deserialize, Serialize};

use crate::{
    Store, StoreError, Survives,
    query::{Json, json},
};

/// Whatever is missing has never been chosen.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SettingsRecord {
    /// A language tag.
    pub language: Option<String>,
    pub sound: Option<bool>,
    pub auto_cross: Option<bool>,
    pub is_dark: Option<bool>,
    pub text_percent: Option<u16>,
    pub hides_clock: Option<bool>,
    pub patterns: Option<bool>,
}

impl Store {
    pub fn settings(&self) -> Result<SettingsRecord, StoreError> {
        self.read(|db| db.query_row("SELECT settings FROM device", [], |row| json(row, 0)))
    }

    pub fn set_settings(&mut self, settings: &SettingsRecord) -> Result<(), StoreError> {
        self.write(Survives::PowerCut, |db| db.execute("UPDATE device SET settings = ?", [Json(settings)]).map(drop))
    }
}
