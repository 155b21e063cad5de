use std::{fmt::Write as _, fs, io::Write as _};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use jogak_bundle::{Bundle, Entry};

fn main() -> Result<()> {
    let bundle = Bundle::for_build_script("../../..")?;
    let dist = bundle.write_for_build_script(Entry::Guest)?;
    let out = dist.parent().context("OUT_DIR")?;
    let level = if bundle.release { Compression::best() } else { Compression::fast() };

    let mut files = String::new();
    for file in fs::read_dir(&dist)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        let packed = out.join(format!("{name}.gz"));
        let mut gzip = GzEncoder::new(Vec::new(), level);
        gzip.write_all(&fs::read(file.path())?)?;
        fs::write(&packed, gzip.finish()?)?;
        let kind = mime_guess::from_path(&name).first_or_octet_stream().to_string();
        writeln!(files, "({name:?}, {kind:?}, include_bytes!({packed:?})),")?;
    }
    Ok(fs::write(out.join("files.rs"), format!("&[{files}]"))?)
}
