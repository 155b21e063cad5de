//! Times importing beside `vipsthumbnail`, and making a nonogram, and prints Markdown tables.
//!
//! `cargo bench -p jogak-photo --bench import [-- WORD]` measures the rows whose name holds the word.
//! Real photos come from the folder named by `JOGAK_CORPUS`; without it only the made-up ones are timed.

mod cost;
mod imports;
mod made;
mod nonograms;
mod task;

use std::env;
use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wanted = match &args[..] {
        [] => "",
        [word] => word,
        task => return task::perform(task),
    };
    let photos = env::var_os("JOGAK_CORPUS").map(|corpus| PathBuf::from(corpus).join("photos"));
    let scratch = tempfile::tempdir()?;
    imports::report(wanted, photos.as_deref(), scratch.path())?;
    match photos {
        Some(photos) if "nonogram".contains(wanted) => nonograms::report(&photos, scratch.path())?,
        Some(_) => {}
        None => println!("Real photos and nonograms were skipped: JOGAK_CORPUS is not set."),
    }
    Ok(())
}
