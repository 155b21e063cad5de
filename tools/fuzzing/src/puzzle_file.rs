//! An input is a whole `.jogak` file, or else a body, which is sealed so that it passes the checksums.

use std::io;

use jogak_file::{
    Jpeg, Listed, PuzzleFile,
    envelope::{self, Kind},
    read, write,
};
use jogak_puzzle::{Label, Puzzle, Revision, Set, SetId};
use jogak_session::{Action, Session};

use crate::rounds;

pub fn seeds() -> Vec<Vec<u8>> {
    let photo =
        Jpeg::new(&jogak_photo::import_pixels(9, 8, (0..288).map(|n| n as u8).collect()).unwrap().jpeg).unwrap();
    let list = |puzzle: Puzzle| Listed { photo: puzzle.picture.as_ref().map(|_| photo.clone()), puzzle, has_id: true };
    let puzzles = rounds::all().map(list);
    let set =
        Set { id: SetId("set".into()), revision: Revision::default(), title: Label::typed("Trip"), rounds: Vec::new() };
    let alone =
        puzzles.clone().map(|listed| PuzzleFile { puzzles: vec![Listed { has_id: false, ..listed }], set: None });
    let files = alone
        .into_iter()
        .chain([PuzzleFile { puzzles: puzzles.into(), set: Some(set) }])
        .map(|file| write(&file).unwrap());
    let with_body = |file: Vec<u8>| {
        let mut body = Vec::new();
        envelope::unseal(Kind::Puzzles, &file[..], &mut body).unwrap();
        [body, file]
    };
    files.flat_map(with_body).collect()
}

/// What was read can be played, and sent on unchanged.
pub fn check(input: &[u8]) -> bool {
    let mut file = Vec::new();
    match Kind::of(input) {
        Some(Kind::Backup) => return envelope::unseal(Kind::Backup, input, io::sink()).is_ok(),
        Some(Kind::Puzzles) => file.extend(input),
        None => envelope::seal(Kind::Puzzles, input, input.len() as u64, &mut file).unwrap(),
    }
    let Ok(puzzles) = read(&file) else { return false };
    assert_eq!(read(&write(&puzzles).unwrap()).unwrap(), puzzles);
    puzzles.puzzles.iter().for_each(|listed| play(&listed.puzzle));
    true
}

fn play(puzzle: &Puzzle) {
    let mut session = Session::of(puzzle);
    let was_open = session.outcome().is_none();
    assert_eq!(session.take(Action::GiveUp).is_ok(), was_open);
    session.attach(1);
}
