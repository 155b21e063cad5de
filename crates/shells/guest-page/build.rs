use std::{
    collections::BTreeMap,
    env,
    fmt::Write as _,
    fs,
    io::Read as _,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::GzEncoder};
use jogak_bundle::{Bundle, Entry};
use jogak_map::Map;

/// A bundle's files by name, each as it is and gzipped.
type Files = BTreeMap<String, (Vec<u8>, Vec<u8>)>;

fn main() -> Result<()> {
    let (bundle, out) =
        (Bundle::for_build_script("../../..")?, PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR")?));
    let guest = read(&bundle.write_for_build_script(Entry::Guest)?, bundle.release, &Files::new())?;
    let mut afar = read(&bundle.write_for_build_script(Entry::Afar)?, bundle.release, &guest)?;

    // A build that skips the UI has neither file.
    let template = afar.remove("share.html").map(|(page, _)| String::from_utf8(page)).transpose()?;
    fs::write(out.join("share.html"), template.map(|page| single_file(&page, &afar)).unwrap_or_default())?;
    fs::write(
        out.join("light-map.bin"),
        afar.get("map.bin").map(|(map, _)| lighten(map)).transpose()?.unwrap_or_default(),
    )?;
    list(&guest, &out.join("guest"))?;
    list(&afar, &out.join("relay"))
}

/// What `earlier` has too is not packed again.
fn read(folder: &Path, is_release: bool, earlier: &Files) -> Result<Files> {
    let mut files = Files::new();
    for file in fs::read_dir(folder)? {
        let (name, bytes) =
            file.and_then(|file| Ok((file.file_name().to_string_lossy().into_owned(), fs::read(file.path())?)))?;
        let known = earlier.get(&name).filter(|(same, _)| *same == bytes);
        let packed = known.map_or_else(|| gzip(&bytes, is_release), |(_, packed)| Ok(packed.clone()))?;
        files.insert(name, (bytes, packed));
    }
    Ok(files)
}

/// Writes the files into `folder`, and beside it the Rust that includes them.
fn list(files: &Files, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let mut rust = String::new();
    for (name, (_, packed)) in files {
        let (path, kind) =
            (folder.join(format!("{name}.gz")), mime_guess::from_path(name).first_or_octet_stream().to_string());
        fs::write(&path, packed)?;
        writeln!(rust, "({name:?}, {kind:?}, include_bytes!({path:?})),")?;
    }
    Ok(fs::write(folder.with_extension("rs"), format!("&[{rust}]"))?)
}

/// Fills each `/* NAME */` with that file's text, and each `NAME.gz` with the packed file as an address.
fn single_file(template: &str, files: &Files) -> String {
    let data_url = |kind: &str, bytes: &[u8]| format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes));
    let mut page = template.to_owned();
    for name in ["app.css", "boot.js"] {
        page = page.replace(&format!("/* {name} */"), &String::from_utf8_lossy(&files[name].0));
    }
    page = page.replace("\"icon.svg\"", &format!("\"{}\"", data_url("image/svg+xml", &files["icon.svg"].0)));
    for name in ["app.js", "app_bg.wasm"] {
        page = page.replace(&format!("{name}.gz"), &data_url("application/gzip", &files[name].1));
    }
    page
}

fn lighten(map: &[u8]) -> Result<Vec<u8>> {
    let mut map = Map::decode(map).context("the map does not decode")?;
    map.details.pop();
    map.encode().context("the map does not encode")
}

/// Zopfli takes seconds to save a twentieth. Browsers accept nothing better than gzip over plain http.
fn gzip(bytes: &[u8], is_release: bool) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    if is_release {
        // The default of 15 blocks is too few for a module's many kinds of code.
        let options = zopfli::Options { maximum_block_splits: 40, ..zopfli::Options::default() };
        zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    } else {
        GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed)?;
    }
    Ok(packed)
}
