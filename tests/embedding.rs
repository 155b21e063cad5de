//! What the build script has Tauri embed, as Tauri's own types read it.

#[path = "../src-tauri/embedding.rs"]
mod embedding;

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::Result;
use serde_json::{Value, json};
use tauri::utils::config::{Config, FrontendDist};

fn embedded(config: Value, folder: &str) -> Result<Option<FrontendDist>> {
    let config: Config = serde_json::from_value(embedding::add_folder(config, Path::new(folder)))?;
    Ok(config.build.frontend_dist)
}

#[test]
fn no_systems_path_is_taken_for_a_url() -> Result<()> {
    for folder in [r"C:\Users\민아\jogak\out\dist", "D:/jogak/dist", r"\\?\C:\jogak\dist", "/home/mina/dist"] {
        let files = FrontendDist::Files(vec![folder.into()]);
        assert_eq!(embedded(json!({ "identifier": "a.b" }), folder)?, Some(files));
    }
    Ok(())
}

#[test]
fn a_file_that_a_package_asks_for_is_embedded_too() -> Result<()> {
    let config = json!({ "identifier": "a.b", "build": { "frontendDist": ["notices.txt"] } });
    assert_eq!(embedded(config, "/dist")?, Some(FrontendDist::Files(vec!["notices.txt".into(), "/dist".into()])));
    Ok(())
}

#[test]
fn each_file_of_the_ui_is_embedded_under_its_own_name() -> Result<()> {
    let context: tauri::Context = tauri::generate_context!();
    let keys: BTreeSet<_> = context.assets().iter().map(|(key, _)| key.into_owned()).collect();
    let files = fs::read_dir(env!("JOGAK_BUNDLE"))?.map(|file| Ok(format!("/{}", file?.file_name().display())));
    assert_eq!(keys, files.collect::<Result<_>>()?);
    assert!(keys.contains("/index.html"));
    Ok(())
}
