use std::fs;

use jogak_puzzle::{Puzzle, games::Content};
use jogak_question::{Ask, Spot, Verdict};
use jogak_swap_puzzle::{Board, Grid};

use crate::run;

const PHOTO: &[u8] = include_bytes!("../../../../media/photo/tests/files/gyeongbokgung.heic");
const WITHOUT_GPS: &[u8] = include_bytes!("../../../../../assets/photos/honey-bee.thumb.jpg");

fn made(args: &[&str]) -> Puzzle {
    rounds(args).0.remove(0)
}

/// And the warnings.
fn rounds(args: &[&str]) -> (Vec<Puzzle>, String) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let out = folder.path().join("out.jogak");
    let run = run(
        &[("a.heic", PHOTO), ("b.jpg", WITHOUT_GPS)],
        &[&["new", "--out", &out.to_string_lossy(), "a.heic"], args].concat(),
    );
    assert_eq!(run.code, Some(0), "{}", run.err);
    let file = jogak_file::read(&fs::read(out).expect("a written file")).expect("a puzzle file");
    (file.puzzles.into_iter().map(|listed| listed.puzzle).collect(), run.err)
}

#[test]
fn the_file_holds_the_grid_the_shuffle_and_the_answers() {
    let puzzle = made(&["--grid", "5x3", "--seed", "7", "--place", "경복궁", "--alias", "Gyeongbokgung"]);
    let Content::Photo(content) = puzzle.content else { panic!("not a photo puzzle") };
    assert_eq!(content.start, Board::shuffled(Grid::new(5, 3).unwrap(), 7));
    let question = puzzle.question.unwrap();
    assert_eq!(["경복궁", "gyeongbokgung"].map(|guess| question.judge(guess)), [Verdict::Right; 2]);
}

#[test]
fn without_a_place_nothing_is_asked() {
    assert_eq!(made(&["--grid", "2x2"]).question, None);
}

#[test]
fn each_way_of_asking_takes_the_place_from_the_gps_and_only_a_pin_keeps_the_spot() {
    for (word, ask) in [("typed", Ask::Typed), ("choices", Ask::Choices), ("pin", Ask::Pin)] {
        let (mut puzzles, warnings) = rounds(&["--ask", word]);
        let question = puzzles.remove(0).question.unwrap();
        assert_eq!((question.ask(), question.place.ko.as_str()), (ask, "경복궁"));
        assert_eq!(question.pin.map(|pin| pin.spot), (ask == Ask::Pin).then(|| Spot::new(37.58, 126.98)));
        assert_eq!(warnings.contains("holds where its photos were taken"), ask == Ask::Pin);
    }
}

#[test]
fn several_photos_make_a_set_and_one_with_no_gps_is_named() {
    let (puzzles, warnings) = rounds(&["b.jpg", "--ask", "pin"]);
    assert_eq!(Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.pin().is_some())), [true, false]);
    assert!(warnings.contains("b.jpg: its GPS is missing"), "{warnings}");
}

#[test]
fn bad_input_exits_1_with_its_cause_and_wrong_usage_2() {
    for (args, code, cause) in [
        ("list.jpg --out a.jogak", 1, "list.jpg: "),
        ("gone.jpg --out a.jogak", 1, "gone.jpg: "),
        ("a.heic --out no/a.jogak", 1, "no/a.jogak: "),
        ("a.heic --out ./a.heic", 1, "this is the input file"),
        ("a.heic --out a.jogak --place ?!", 1, "no letter or digit"),
        ("a.heic --out a.jogak --grid 21x4", 2, "2 to 20"),
        ("a.heic --out a.jogak --ask map", 2, "typed, choices or pin"),
        ("a.heic list.jpg --out a.jogak", 1, "list.jpg: "),
        ("a.heic --out a.jogak --alias Seoul", 2, "--place"),
    ] {
        let words: Vec<&str> = ["new"].into_iter().chain(args.split(' ')).collect();
        let run = run(&[("a.heic", PHOTO), ("list.jpg", b"Milk, eggs")], &words);
        assert!(run.code == Some(code) && run.err.contains(cause), "{args}: {:?} {}", run.code, run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_that_cannot_be_written_whole_leaves_the_old_one() {
    // No file may grow, as on a full disk.
    const WITHOUT_ROOM: &str = r#"trap '' XFSZ && ulimit -f 0 && exec "$0" "$@""#;
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("a.heic"), PHOTO).expect("a written file");
    fs::write(folder.path().join("a.txt"), "2x1:1//1").expect("a written file");
    for command in ["new a.heic --grid 2x2 --out", "photo a.heic --out", "nonogram convert a.txt"] {
        fs::write(folder.path().join("old.non"), "old").expect("a written file");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", WITHOUT_ROOM, env!("CARGO_BIN_EXE_jogak-cli")]).args(command.split(' ')).arg("old.non");
        let output = shell.current_dir(&folder).output().expect("a run");
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains("old.non"), "{command}: {error}");
        assert_eq!(fs::read_to_string(folder.path().join("old.non")).expect("the old file"), "old", "{command}");
        assert_eq!(fs::read_dir(&folder).expect("the folder").count(), 3, "{command}");
    }
}
