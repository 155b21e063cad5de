use std::{fmt::Display, io::Write, path::Path};

use anyhow::{Context, ensure};

/// One line on standard error.
pub fn warn(message: impl Display) {
    eprintln!("jogak-cli: {}", printable(message));
}

/// A file's name or text must not steer the terminal, so control codes are spelt out.
pub fn printable(text: impl Display) -> String {
    let spell = |symbol: char| if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() };
    text.to_string().chars().map(spell).collect()
}

/// A failure leaves the file that was there as it was.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    jogak_app::replace_file(path, |file| file.write_all(bytes)).with_context(|| path.display().to_string())
}

/// Refuses an output that is the input under any name, a link included.
pub fn refuse_input(output: &Path, input: &Path) -> anyhow::Result<()> {
    let is_input = output.is_file() && same_file::is_same_file(output, input).unwrap_or(false);
    ensure!(!is_input, "{}: this is the input file; give the output another name", output.display());
    Ok(())
}
