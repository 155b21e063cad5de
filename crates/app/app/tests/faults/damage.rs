//! A database with seeded damage anywhere in it.

use std::fs;

use jogak_api::{Calls, Fault};
use jogak_input::{Key, Size};
use jogak_puzzle::PuzzleId;
use jogak_session::{Batch, Input};
use rand::{Rng, SeedableRng, rngs::StdRng};
use tempfile::TempDir;

use crate::{
    alone, is_long,
    rig::{BRIDGE, Device, HOUSE, HOUSE_PICTURE, STALLS, database},
};

const SECTOR: usize = 512;

/// With the puzzles that it has games of.
fn sound_database() -> (Vec<u8>, [PuzzleId; 4]) {
    let device = Device::of("A");
    let (photo, nonogram) = (device.create("Trip", "Seoul"), device.import(STALLS));
    device.start(&photo).assemble().guess("Seoul");
    device.start(HOUSE).paint(HOUSE_PICTURE);
    device.start(BRIDGE).move_homeward();
    device.start(&nonogram).stroke((0, 0), (0, 2)).hint(true).unwrap();
    let puzzles = [&photo, &nonogram, HOUSE, BRIDGE].map(|id| PuzzleId(id.into()));
    (fs::read(database(&device.quit())).unwrap(), puzzles)
}

fn damage(bytes: &mut Vec<u8>, rng: &mut StdRng) {
    // Most of a small database is zeros that nothing reads.
    let used: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at] != 0).collect();
    let at = used[rng.random_range(0..used.len())];
    let sector = &mut bytes[at / SECTOR * SECTOR..][..SECTOR];
    match rng.random_range(0..8) {
        0 => sector.fill(0),
        1 => rng.fill(sector),
        2 => bytes.truncate(at.max(1)),
        _ => bytes[at] ^= 1 << rng.random_range(0..8),
    }
}

/// Reads and plays all that there is.
fn faults_in_use(device: &Device, puzzles: &[PuzzleId]) -> Vec<Fault> {
    let app = &device.app;
    let visit = |id: &PuzzleId| {
        for row in app.standings(id.clone())?.rows {
            app.replay(row.attempt)?;
        }
        let game = app.start(id.clone())?;
        if let Some(picture) = &game.picture {
            app.picture(picture);
        }
        let inputs = vec![Key::Press.into(), Key::Press.into(), Input::Undo, Input::GiveUp];
        let stage = Size { width: 900.0, height: 900.0 };
        app.play(&Batch { game: game.number, number: 1, stage, inputs, ..Batch::default() }).map(drop)
    };
    let mut faults: Vec<Fault> = puzzles.iter().filter_map(|id| visit(id).err()).collect();
    faults.extend([app.players().err(), app.bin().err()].into_iter().flatten());
    faults.extend(app.shelf().map_or_else(Some, |shelf| shelf.trouble));
    faults
}

#[test]
fn damage_anywhere_is_named_and_a_refused_file_is_left_alone() {
    let _alone = alone();
    let (sound, puzzles) = sound_database();
    let (copies, mut refused, mut told_later) = (if is_long() { 3_000 } else { 30 }, 0, 0);
    let mut blamed_on_us = Vec::new();
    for seed in 0..copies {
        let (mut bytes, folder) = (sound.clone(), TempDir::new().unwrap());
        damage(&mut bytes, &mut StdRng::seed_from_u64(seed));
        fs::write(database(&folder), &bytes).unwrap();

        let device = Device::launch(folder);
        // Only a store that was refused is refused a backup before the user is asked for a file.
        let is_refused =
            device.app.players().is_ok_and(|players| players.playing.name.is_none()) && device.app.back_up().is_err();
        let faults = faults_in_use(&device, &puzzles);
        blamed_on_us.extend(
            faults.iter().find(|fault| matches!(fault, Fault::Internal { .. })).map(|fault| (seed, fault.clone())),
        );
        if is_refused {
            assert!(device.app.shelf().unwrap().trouble.is_some(), "seed {seed}");
            assert!(fs::read(database(&device.quit())).unwrap() == bytes, "seed {seed}: the file was changed");
            refused += 1;
        } else if !faults.is_empty() {
            told_later += 1;
        }
    }
    println!("{copies} damaged copies: {refused} refused at launch, {told_later} told of in use");
    assert_eq!(blamed_on_us, []);
    assert!(refused > 0);
}
