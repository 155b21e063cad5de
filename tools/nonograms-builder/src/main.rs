//! Completes the nonogram files in place, from the icon sets that `cargo xtask nonograms` unpacks.

mod colour_trace;
mod cover;
mod details;
mod grid;
mod icons;
mod ink;
mod outline;
mod painting;
mod rendering;
mod shades;
mod trace;
mod tracing;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use jogak_nonogram::{Board, Clues, Difficulty, propagate};
use jogak_puzzle::builtin::pack_file::{Entry, Icon, PackFile, Style};

use crate::icons::IconSets;
use crate::painting::Painting;
use crate::rendering::Rendering;

/// Their order is the calendar, so they are never sorted.
const DAILIES: [&str; 2] = ["daily.txt", "daily-year.txt"];

fn main() -> Result<()> {
    let args: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [sets, folder] = args.as_slice() else {
        bail!("usage: jogak-nonograms-builder UNPACKED_ICON_SETS NONOGRAM_FOLDER");
    };
    let mut sets = IconSets::new(sets);
    let mut unfit = 0;
    for file in fs::read_dir(folder).with_context(|| format!("could not list {}", folder.display()))? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            unfit += complete_file(&path, &mut sets).with_context(|| format!("in {}", path.display()))?;
        }
    }
    ensure!(unfit == 0, "change or remove the puzzles named above, {unfit} in all");
    Ok(())
}

/// Returns how many of its puzzles cannot ship.
fn complete_file(path: &Path, sets: &mut IconSets) -> Result<usize> {
    let mut file = PackFile::parse(&fs::read_to_string(path)?)?;
    let mut measured = Vec::new();
    for mut entry in file.entries {
        let effort = complete(&mut entry, sets)
            .inspect_err(|error| eprintln!("{}: {} ({}): {error:#}", path.display(), entry.key, entry.subject.en));
        measured.push((effort.ok(), entry));
    }
    let unfit = measured.iter().filter(|(effort, _)| effort.is_none()).count();
    if !DAILIES.iter().any(|name| path.ends_with(name)) {
        measured.sort_by_key(|(effort, entry)| (!entry.is_lesson(), *effort));
    }
    file.entries = measured.into_iter().map(|(_, entry)| entry).collect();
    fs::write(path, file.to_string())?;
    Ok(unfit)
}

/// Returns the difficulty and the line solves. A picture is never traced again, since it may be in players' results.
fn complete(entry: &mut Entry, sets: &mut IconSets) -> Result<(Difficulty, u32)> {
    if let (None, Some(icon)) = (&entry.solution, &entry.icon) {
        let (solution, bloom) = pictures(&sets.render(icon)?, icon)?;
        (entry.solution, entry.bloom) = (Some(solution), bloom);
    }
    let solution = entry.solution.as_ref().context("it has neither a picture nor an icon")?;
    let end = propagate(&Clues::of(solution)?).context("its clues contradict each other")?;
    ensure!(end.board == *solution, "line logic leaves the dots open:\n{}", end.board.to_rows().join("\n"));
    entry.difficulty = Some(end.difficulty);
    Ok((end.difficulty, end.work))
}

/// The solution and its bloom.
fn pictures(rendering: &Rendering, icon: &Icon) -> Result<(Board, Option<Board>)> {
    Ok(match icon.style {
        Style::Solid => (trace::trace(&rendering.ink()?, icon.cells)?, None),
        Style::Colour => (colour_trace::trace(&Painting::new(rendering)?, icon.cells)?, None),
        Style::Outline => {
            let (solution, bloom) = outline::trace(&Painting::new(rendering)?, icon.cells)?;
            (solution, Some(bloom))
        }
    })
}
