//! Tells Tauri which files to embed. It is part of the build script.

use std::path::Path;

use serde_json::{Value, json};

/// Adds the files of `folder` to any that `config` lists, such as a package's licence notices.
///
/// The result is always a list. Tauri reads a lone `C:\…` as a URL, and then embeds nothing.
pub fn add_folder(mut config: Value, folder: &Path) -> Value {
    let embedded = &mut config["build"]["frontendDist"];
    let others = embedded.as_array().into_iter().flatten().cloned();
    *embedded = others.chain([json!(folder)]).collect();
    config
}
