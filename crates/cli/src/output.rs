use std::{io::Write, path::Path};

use anyhow::{Context, ensure};

/// A failure leaves the file that was there as it was.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    jogak_host::replace_file(path, |file| file.write_all(bytes)).with_context(|| path.display().to_string())
}

/// Refuses an output that is the input under any name, a link included.
pub fn refuse_input(output: &Path, input: &Path) -> anyhow::Result<()> {
    let is_input = output.is_file() && same_file::is_same_file(output, input).unwrap_or(false);
    ensure!(!is_input, "{}: this is the input file; give the output another name", output.display());
    Ok(())
}
