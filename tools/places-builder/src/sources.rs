//! The folder of unpacked packages.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde::de::DeserializeOwned;

pub struct Sources<'a>(pub &'a Path);

impl Sources<'_> {
    /// A file whose name ends in `.gz` comes back unpacked.
    pub fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        let bytes = fs::read(self.0.join(file)).with_context(|| format!("could not read {file}"))?;
        if !file.ends_with(".gz") {
            return Ok(bytes);
        }
        let mut unpacked = Vec::new();
        GzDecoder::new(&*bytes).read_to_end(&mut unpacked).with_context(|| format!("could not unpack {file}"))?;
        Ok(unpacked)
    }

    pub fn text(&self, file: &str) -> Result<String> {
        String::from_utf8(self.bytes(file)?).with_context(|| format!("{file} is not UTF-8"))
    }

    pub fn json<T: DeserializeOwned>(&self, file: &str) -> Result<T> {
        serde_json::from_str(&self.text(file)?).with_context(|| format!("could not parse {file}"))
    }
}
