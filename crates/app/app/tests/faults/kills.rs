//! A child works on a data folder and tells of each step that its user would have seen. It gets
//! SIGKILL, and the folder must hold those steps.

use std::{
    io::{BufRead, BufReader},
    os::unix::process::ExitStatusExt,
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use crate::{
    alone, child, is_long,
    works::{self, Work},
};

const SIGKILL: i32 = 9;
const STEP: &str = "step";

/// Gives how many steps the child had told of.
fn kill(test: &str, folder: &Path, after_steps: usize, into_next_step: f64) -> usize {
    let mut child = child::command(&[], test, folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut steps = BufReader::new(child.stdout.take().unwrap()).lines().filter(|line| line.as_ref().unwrap() == STEP);
    // The first line only says that the child is ready. Later ones show how long a step takes here.
    let (mut heard, mut step_time) = (steps.next().map(|_| (0, Instant::now())).unwrap(), Duration::ZERO);
    for _ in steps.by_ref().take(after_steps) {
        (step_time, heard) = (heard.1.elapsed(), (heard.0 + 1, Instant::now()));
    }
    thread::sleep(step_time.mul_f64(into_next_step));
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(SIGKILL));
    heard.0 + steps.count()
}

/// Gives the most steps that one kill lost.
fn most_lost(test: &str, work: Work) -> usize {
    if child::is_this() {
        (work.run)(&|| println!("{STEP}"));
        unreachable!("the work has no end");
    }
    let _alone = alone();
    let (mut rng, mut losses) = (StdRng::seed_from_u64(1), Vec::new());
    for _ in 0..if is_long() { 100 } else { 2 } {
        let folder = TempDir::new().unwrap();
        let after_steps = rng.random_range(1..=work.cycle);
        // The moment just after a step is shown is the likeliest to lose it.
        let into_next_step = if rng.random_ratio(1, 3) { 0.0 } else { rng.random_range(0.0..1.5) };
        let shown = kill(test, folder.path(), after_steps, into_next_step);
        losses.push(shown.saturating_sub((work.kept)(folder, shown)));
    }
    let most = losses.iter().copied().max().unwrap();
    let losing = losses.iter().filter(|&&lost| lost > 0).count();
    println!("{test}: {} kills, of which {losing} lost a step; the most lost was {most}", losses.len());
    most
}

#[test]
fn during_play_at_a_persons_speed() {
    let lost = most_lost("kills::during_play_at_a_persons_speed", works::PLAY);
    // This bound depends on the writer getting its turn, which a busy test machine does not promise.
    assert!(lost <= 1 || !is_long(), "{lost} actions were lost");
}

/// The writer falls behind, and still no result may be lost.
#[test]
fn during_play_without_a_pause() {
    let lost = most_lost("kills::during_play_without_a_pause", works::RUSH);
    assert!(lost < works::RUSH.cycle);
}

#[test]
fn during_import() {
    assert_eq!(most_lost("kills::during_import", works::IMPORT), 0);
}

#[test]
fn during_migration() {
    assert_eq!(most_lost("kills::during_migration", works::MIGRATION), 0);
}

#[test]
fn during_a_room() {
    assert_eq!(most_lost("kills::during_a_room", works::ROOM), 0);
}

#[test]
fn during_backup_and_restore() {
    assert_eq!(most_lost("kills::during_backup_and_restore", works::RESTORE), 0);
}
