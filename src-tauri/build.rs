//! Builds the UI into `OUT_DIR` and points Tauri at it, so that plain `cargo build` gives a whole app.

mod embedding;

use std::{env, error::Error};

use jogak_bundle::{Bundle, Entry};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let dist = Bundle::for_build_script("")?.write_for_build_script(Entry::App)?;

    // The Tauri CLI passes its own overrides in the same variable.
    let overrides = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |json| json.parse())?;
    println!("cargo::rustc-env=TAURI_CONFIG={}", embedding::add_folder(overrides, &dist));
    println!("cargo::rustc-env=JOGAK_BUNDLE={}", dist.display());

    tauri_build::build();
    Ok(())
}
