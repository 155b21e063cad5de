use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Bundle, Entry};

const TARGET: &str = "wasm32-unknown-unknown";

/// Compiles the UI and binds it into `out`. Returns its source files.
pub(crate) fn build(bundle: &Bundle, entry: Entry, out: &Path) -> Result<Vec<PathBuf>> {
    ensure!(
        has_target()?,
        "Jogak's screens are compiled to WebAssembly, and this Rust has no such target. \
         Install it with `rustup target add {TARGET}`."
    );
    let profile = if bundle.release { "ui" } else { "ui-dev" };
    let program = entry.program();
    let target_dir = bundle.target.join("ui-build");
    let mut cargo = nested_cargo();
    cargo.current_dir(&bundle.root).args(["build", "--locked", "--package", "jogak-ui", "--target", TARGET]);
    cargo.args(["--bin", program, "--profile", profile]).arg("--target-dir").arg(&target_dir);
    if bundle.release && entry != Entry::App {
        // It comes over Wi-Fi to every phone at once. The games' own crates stay optimised as they are in the app.
        cargo.args(["--config", r#"profile.ui.package.jogak-ui.opt-level="z""#]);
    }
    ensure!(cargo.status().context("starting cargo")?.success(), "the UI did not compile");

    let module = target_dir.join(TARGET).join(profile).join(program).with_extension("wasm");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&module).web(true)?.out_name("app").typescript(false).omit_default_module_path(false);
    bindgen.demangle(false).remove_name_section(true).generate(out)?;
    sources(&module.with_extension("d"))
}

fn has_target() -> Result<bool> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let output = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    Ok(Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Cargo without what the outer build set for itself: its flags suit another target, and a clippy
/// wrapper would make `cargo clippy` and `cargo build` undo each other's UI.
fn nested_cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    for name in ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_TARGET"] {
        cargo.env_remove(name);
    }
    // Type-erased views compile several times faster, and to a smaller module.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "--cfg=erase_components");
    cargo
}

/// Reads cargo's dep-info file: `target: source source…`, with spaces in paths escaped.
fn sources(dep_info: &Path) -> Result<Vec<PathBuf>> {
    let text = fs::read_to_string(dep_info).with_context(|| format!("reading {}", dep_info.display()))?;
    let (_, sources) = text.split_once(": ").context("dep-info without a target")?;
    Ok(sources.replace("\\ ", "\0").split_whitespace().map(|path| path.replace('\0', " ").into()).collect())
}
