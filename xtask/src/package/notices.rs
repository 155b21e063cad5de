//! The credits and licence texts that other people's work asks us to pass on.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::workspace::Crate;

const PREFACE: &str = "\
Third-party notices for Jogak

First come the credits and licences of the photos, font, icons and place names, then the licences of the Rust
crates in Jogak on any platform. The crates are unmodified, and the source of each is at the address beside it
or in Rust's package registry. Jogak also holds Rust's standard library (MIT OR Apache-2.0, copyright The Rust
Project Contributors) and SQLite (public domain). The Android app also holds AndroidX, Material Components for
Android, Jackson and Kotlin's libraries, under the Apache License 2.0, whose text is below.

Every licence text in a crate is given, so some are for a choice that Jogak does not take, or for bundled code
that it does not build.
";

/// For crates that are published without their licence file.
const STANDARD_TEXTS: [(&str, &str); 5] = [
    ("MIT", include_str!("../../package/licenses/MIT.txt")),
    ("BSD-3-Clause", include_str!("../../package/licenses/BSD-3-Clause.txt")),
    ("BSL-1.0", include_str!("../../package/licenses/BSL-1.0.txt")),
    ("MPL-2.0", include_str!("../../package/licenses/MPL-2.0.txt")),
    ("Apache-2.0", include_str!("../../../LICENSE-APACHE")),
];

pub fn gather(root: &Path, crates: &[&Crate]) -> Result<String> {
    let mut notices = PREFACE.to_owned();
    let mut section = |heading: &str, text: &str| {
        // The About sheet splits the text at these rules.
        let rule = "=".repeat(80);
        write!(notices, "\n{rule}\n{heading}\n{rule}\n\n{text}\n")
    };
    for file in [root.join("docs/credits.md")].into_iter().chain(licence_files(&root.join("assets"))?) {
        section(&file.strip_prefix(root)?.to_string_lossy(), &read(&file)?)?;
    }

    // Hundreds of crates carry the same text, which is given once under all their names.
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for package in crates {
        for text in licence_texts(package).with_context(|| format!("crate {} {}", package.name, package.version))? {
            users.entry(text).or_default().push(describe(package));
        }
    }
    let mut sections: Vec<_> = users.into_iter().map(|(text, users)| (users.join("\n"), text)).collect();
    sections.sort();
    sections.iter().try_for_each(|(heading, text)| section(heading, text))?;
    Ok(notices)
}

fn describe(package: &Crate) -> String {
    let Crate { name, version, license, repository, .. } = package;
    let words = [Some(name), Some(version), license.as_ref(), repository.as_ref()];
    words.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join("  ")
}

fn licence_texts(package: &Crate) -> Result<Vec<String>> {
    let files = licence_files(package.manifest_path.parent().context("its manifest has no folder")?)?;
    let mut texts = files.iter().map(|file| read(file)).collect::<Result<Vec<_>>>()?;
    // A link to the file in the crate's repository can be published as a line that holds its path.
    texts.retain(|text| !text.starts_with("../"));
    if texts.is_empty() {
        texts.push(standard_text(package)?);
    }
    texts.sort();
    texts.dedup();
    Ok(texts)
}

fn standard_text(package: &Crate) -> Result<String> {
    let licence = package.license.as_deref().context("it states no licence")?;
    ensure!(!licence.contains(" AND "), "it has no licence file, and one text cannot stand for {licence}");
    let choices: Vec<_> = licence.split(" OR ").flat_map(|choice| choice.split('/')).map(str::trim).collect();
    let (_, text) = STANDARD_TEXTS.iter().find(|(name, _)| choices.contains(name)).with_context(|| {
        format!("it has no licence file; add a text for {licence} to STANDARD_TEXTS in {}", file!())
    })?;
    let holders = match package.authors.as_slice() {
        [] => format!("the authors of {}", package.name),
        authors => authors.join(", "),
    };
    Ok(format!("Copyright (c) {holders}\n\n{}", text.trim()))
}

/// Looks in subfolders too, where a crate keeps the licences of code that it bundles.
fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("could not list {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(licence_files(&path)?);
        } else if (is_licence_name(&path) || folder.ends_with("licenses") || folder.ends_with("LICENSES"))
            && path.extension().is_none_or(|extension| extension != "rs" && extension != "spdx")
        {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn is_licence_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["license", "licence", "unlicense", "copying", "copyright", "notice"].iter().any(|start| name.starts_with(start))
}

fn read(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("could not read {}", file.display()))?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(licence: &str, files: &[(&str, &str)]) -> Result<Vec<String>> {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("vendor")).unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        licence_texts(&Crate {
            authors: vec!["Kim".into()],
            license: Some(licence.into()),
            manifest_path: folder.path().join("Cargo.toml"),
            ..Crate::default()
        })
    }

    #[test]
    fn a_crate_gives_its_own_texts_and_those_of_code_that_it_bundles() {
        let files = [("LICENSE-MIT", "a\r\n"), ("NOTICE", "b"), ("vendor/COPYING", "c"), ("license.rs", "code")];
        assert_eq!(texts("MIT", &files).unwrap(), ["a", "b", "c"]);
    }

    #[test]
    fn a_crate_without_a_text_gets_the_standard_one_under_its_authors() {
        for files in [&[][..], &[("LICENSE", "../LICENSE")]] {
            let texts = texts("Zlib OR MIT", files).unwrap();
            assert!(texts[0].starts_with("Copyright (c) Kim\n\nPermission is hereby granted"), "{texts:?}");
        }
    }

    #[test]
    fn a_licence_that_we_cannot_quote_is_named() {
        for licence in ["Zlib", "MIT OR Apache-2.0 AND IJG"] {
            assert!(texts(licence, &[]).unwrap_err().to_string().contains(licence));
        }
    }
}
