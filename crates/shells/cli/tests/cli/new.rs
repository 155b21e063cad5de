use std::fs;

use jogak_puzzle::{Puzzle, games::Content};
use jogak_question::Verdict;
use jogak_swap_puzzle::{Board, Grid};

use crate::run;

const PHOTO: &[u8] = include_bytes!("../../../../media/photo/tests/files/gyeongbokgung.heic");

fn made(args: &[&str]) -> Puzzle {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let out = folder.path().join("out.jogak");
    let run = run(&[("a.heic", PHOTO)], &[&["new", "a.heic", "--out", &out.to_string_lossy()], args].concat());
    assert_eq!(run.code, Some(0), "{}", run.err);
    jogak_file::read(&fs::read(out).expect("a written file")).expect("a puzzle file").puzzles.remove(0).puzzle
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
fn bad_input_exits_1_with_its_cause_and_wrong_usage_2() {
    for (args, code, cause) in [
        ("list.jpg --out a.jogak", 1, "list.jpg: "),
        ("gone.jpg --out a.jogak", 1, "gone.jpg: "),
        ("a.heic --out no/a.jogak", 1, "no/a.jogak: "),
        ("a.heic --out ./a.heic", 1, "this is the input file"),
        ("a.heic --out a.jogak --place ?!", 1, "no letter or digit"),
        ("a.heic --out a.jogak --grid 13x4", 2, "2 to 12"),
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
