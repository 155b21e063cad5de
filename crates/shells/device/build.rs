use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The builder writes into the source tree, and only Android has a project for it to announce.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        tauri_plugin::Builder::new(&[]).android_path("android").build();
    }
}
