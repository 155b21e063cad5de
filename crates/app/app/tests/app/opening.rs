use std::thread;

use jogak_api::{Calls, Fault, Opened};
use jogak_nonogram::Verdict;
use jogak_nonogram_files::{Cause, MAX_BYTES, ReadError, Warning};
use jogak_puzzle::{Credit, games::Review};
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::rig::{Device, HOUSE, HOUSE_PICTURE, STALLS, non};

const CONTRADICTS: &str = "2x2:2//2/";

fn opened(device: &Device, name: &str, content: &str) -> Opened {
    device.open(name, content).unwrap().unwrap()
}

#[test]
fn a_puzzle_comes_with_its_verdict_and_two_solutions_if_it_has_several() {
    let device = Device::new();
    let files = [
        (non(HOUSE_PICTURE), Verdict::Line),
        (STALLS.into(), Verdict::Unique),
        (non(&["#.", ".#"]), Verdict::Multiple),
    ];
    for (content, verdict) in files {
        let Review::Nonogram(puzzle) = opened(&device, "puzzle.txt", &content).puzzles.remove(0).review else {
            panic!()
        };
        assert_eq!(puzzle.verdict, verdict);
        assert_eq!(puzzle.solutions.map(|[one, other]| one != other), (verdict == Verdict::Multiple).then_some(true));
    }
}

#[test]
fn a_puzzle_keeps_its_title_and_credit_and_is_not_doubled_by_opening_it_again() {
    let device = Device::new();
    let id = device.import(&format!("title \"집\"\nby \"Jogak\"\nlicense \"CC0\"\n{}", non(HOUSE_PICTURE)));
    device.start(&id).stroke((2, 0), (2, 3));

    let device = device.relaunch();
    let card = opened(&device, "other.non", &non(HOUSE_PICTURE)).puzzles.remove(0).card;
    assert_eq!((card.id.0, card.begun), (id.clone(), true));
    assert_eq!(device.start(&id).game.credit, Some(Credit { author: "Jogak".into(), license: "CC0".into() }));
    assert_eq!(device.titles(), ["집"]);
}

#[test]
fn a_set_gives_its_playable_puzzles_in_order_and_says_why_not_the_rest() {
    let device = Device::new();
    let set = opened(&device, "set.txt", &[STALLS, CONTRADICTS, "2x1:1//1", STALLS].join("\n"));
    assert_eq!((set.puzzles.len(), set.refused), (2, vec![Fault::NoSolution.in_file("set.txt")]));
    assert_eq!(device.titles(), ["set 1", "set 3"]);
}

#[test]
fn a_wrong_solution_in_the_file_is_told_of() {
    let content = format!("{}\ngoal \"01\"\n", non(&["#."]));
    assert_eq!(opened(&Device::new(), "a.non", &content).warnings, [Warning::WrongGoal]);
}

#[test]
fn a_refusal_names_the_file_and_the_cause_and_keeps_nothing() {
    let device = Device::new();
    let refusal = |content: &[u8]| match device.open("bad.txt", content) {
        Err(Fault::File { name, cause }) if name == "bad.txt" => *cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal(b""), Fault::Nonogram(Cause::Empty.into()));
    assert_eq!(refusal(b"Milk, eggs"), Fault::Nonogram(Cause::NotANonogram.into()));
    assert_eq!(refusal(CONTRADICTS.as_bytes()), Fault::NoSolution);
    assert_eq!(refusal(&vec![b' '; MAX_BYTES as usize + 1]), Fault::TooManyBytes { limit_megabytes: 4 });
    let cut_off = refusal(b"width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n");
    assert!(matches!(cut_off, Fault::Nonogram(ReadError { line: Some(_), .. })), "{cut_off:?}");
    assert_eq!(device.titles(), [""; 0]);
}

#[test]
fn cancelling_the_picker_or_the_check_keeps_nothing_and_does_not_stop_the_next_file() {
    let device = Device::new();
    assert_eq!(device.app.open_file(), Ok(None));

    // Sparse noise takes any solver far longer than the time limit.
    let mut random = StdRng::seed_from_u64(1);
    let mut row = |_| (0..100).map(|_| if random.random_bool(0.3) { '#' } else { '.' }).collect();
    let noise: Vec<String> = (0..100).map(&mut row).collect();
    thread::scope(|scope| {
        let opening = scope.spawn(|| device.open("noise.non", non(&noise)));
        while device.progress().is_none() && !opening.is_finished() {
            thread::yield_now();
        }
        assert_eq!(device.start(HOUSE).stroke((2, 0), (2, 4)).row(2), "#####");
        device.app.cancel().unwrap();
        assert_eq!(opening.join().unwrap(), Ok(None));
    });
    assert_eq!(device.progress(), None);
    device.import(STALLS);
    assert_eq!(device.titles(), ["puzzle"]);
}
