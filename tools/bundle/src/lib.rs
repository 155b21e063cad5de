//! Builds the UI into a folder of static files.
//!
//! This is the one pipeline for development, packages and `cargo install --git`, so it runs from a
//! build script and needs only cargo and the wasm target: a nested cargo build, then wasm-bindgen
//! as a library.

mod build_script;
mod wasm;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Files that go into every bundle as they are.
const COPIED: [&str; 3] = ["src-ui/boot.js", "icons/icon.svg", "assets/places/map.bin"];
/// Guests use their system's font, which spares them most of their download.
const FONT: [&str; 2] = ["assets/fonts/jogak-sans.woff2", "assets/fonts/font.css"];
/// Folders of screens that no guest sees.
const APP_ONLY: [&str; 3] = ["src-ui/create", "src-ui/daily", "src-ui/home"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    App,
    /// A room's page: the boards, without the host's screens.
    Guest,
    /// What a relay serves and a shared file holds: a guest's page, and all that playing alone and the seals take.
    Afar,
}

impl Entry {
    fn program(self) -> &'static str {
        match self {
            Self::App => "app",
            Self::Guest => "guest",
            Self::Afar => "afar",
        }
    }
}

pub struct Bundle {
    /// The top of the repository.
    pub root: PathBuf,
    /// The outer build's target folder. The nested build keeps to a folder inside it, because the
    /// outer one holds the lock on its own.
    pub target: PathBuf,
    /// Small and slow to build, or large and quick.
    pub release: bool,
}

impl Bundle {
    /// Writes the bundle into `out`, and returns every file that it was made from.
    pub fn write(&self, entry: Entry, out: &Path) -> Result<Vec<PathBuf>> {
        fs::create_dir_all(out).with_context(|| format!("creating {}", out.display()))?;
        let mut sources = wasm::build(self, entry, out)?;

        let [font, font_sheet] = FONT.map(|file| (entry == Entry::App).then(|| self.root.join(file)));
        let sheets: Vec<PathBuf> = font_sheet.into_iter().chain(self.style_sheets(entry)?).collect();
        let css = sheets.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
        fs::write(out.join("app.css"), css)?;
        sources.extend(sheets);

        // The icons are in the page, or a guest who is offline could not show a new one.
        let icons = self.root.join("assets/icons.svg");
        let body = format!("<body><div hidden>{}</div>", fs::read_to_string(&icons)?);
        for name in ["index.html"].into_iter().chain((entry == Entry::Afar).then_some("share.html")) {
            let page = self.root.join("src-ui").join(name);
            fs::write(out.join(name), fs::read_to_string(&page)?.replace("<body>", &body))?;
            sources.push(page);
        }
        sources.push(icons);

        for file in COPIED.map(|file| self.root.join(file)).into_iter().chain(font) {
            let name = file.file_name().context("a file name")?;
            fs::copy(&file, out.join(name)).with_context(|| format!("copying {}", file.display()))?;
            sources.push(file);
        }
        Ok(sources)
    }

    /// Each component's CSS lies beside it. Shallower files come first, so deeper ones refine them.
    fn style_sheets(&self, entry: Entry) -> Result<Vec<PathBuf>> {
        let is_wanted = |path: &Path| entry == Entry::App || !APP_ONLY.iter().any(|folder| path.ends_with(folder));
        let mut sheets = Vec::new();
        for file in WalkDir::new(self.root.join("src-ui")).into_iter().filter_entry(|file| is_wanted(file.path())) {
            let path = file?.into_path();
            if path.extension().is_some_and(|extension| extension == "css") {
                sheets.push(path);
            }
        }
        sheets.sort_by_key(|path| (path.components().count(), path.clone()));
        Ok(sheets)
    }
}
