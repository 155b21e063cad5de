use std::{fmt::Write as _, fs, io::Read as _};

use anyhow::{Context, Result};
use flate2::{Compression, read::GzEncoder};
use jogak_bundle::{Bundle, Entry};

fn main() -> Result<()> {
    let bundle = Bundle::for_build_script("../../..")?;
    let dist = bundle.write_for_build_script(Entry::Guest)?;
    let out = dist.parent().context("OUT_DIR")?;

    let mut files = String::new();
    for file in fs::read_dir(&dist)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        let packed = out.join(format!("{name}.gz"));
        fs::write(&packed, gzip(&fs::read(file.path())?, bundle.release)?)?;
        let kind = mime_guess::from_path(&name).first_or_octet_stream().to_string();
        writeln!(files, "({name:?}, {kind:?}, include_bytes!({packed:?})),")?;
    }
    Ok(fs::write(out.join("files.rs"), format!("&[{files}]"))?)
}

/// Zopfli takes seconds to save a twentieth. Browsers accept nothing better than gzip over plain http.
fn gzip(bytes: &[u8], is_release: bool) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    if is_release {
        zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, bytes, &mut packed)?;
    } else {
        GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed)?;
    }
    Ok(packed)
}
