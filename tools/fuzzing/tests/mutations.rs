//! Each fuzz target, on its seeds and on seeded changes to them.

use jogak_fuzzing::{NONOGRAM_FILE, PUZZLE_FILE, RELAY, ROOM, Target};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const MUTANTS_OF_A_SEED: usize = 150;

fn mutant(seed: &[u8], rng: &mut Pcg32) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..rng.random_range(1..3) {
        let at = rng.random_range(0..bytes.len());
        match rng.random_range(0..4) {
            0 => bytes[at] = rng.random(),
            1 => bytes[at] = rng.random_range(b'0'..=b'9'),
            2 => bytes.insert(at, seed[rng.random_range(0..seed.len())]),
            _ => _ = bytes.remove(at),
        }
    }
    bytes
}

#[track_caller]
fn check(Target { seeds, check }: Target) {
    let (mut rng, mut taken) = (Pcg32::seed_from_u64(1), 0);
    for (number, seed) in seeds().iter().enumerate() {
        assert!(check(seed), "seed {number} is refused");
        taken += (0..MUTANTS_OF_A_SEED).filter(|_| check(&mutant(seed, &mut rng))).count();
    }
    assert!(taken > 0, "no mutant gets past the parser");
}

#[test]
fn a_changed_nonogram_file_is_read_or_refused() {
    check(NONOGRAM_FILE);
}

#[test]
fn a_changed_puzzle_file_is_read_or_refused() {
    check(PUZZLE_FILE);
}

#[test]
fn a_changed_message_leaves_the_room_sound() {
    check(ROOM);
}

#[test]
fn a_changed_relay_message_is_refused_or_stays_in_its_place() {
    check(RELAY);
}
