use serde_json::{Value, json};

use crate::run;

const CORNER: (&str, &[u8]) = ("corner.nin", b"3 2\n3\n1\n2\n1\n1\n");
const DIAGONALS: (&str, &[u8]) = ("diagonals.txt", b"2x2:1/1/1/1\n");
const IMPOSSIBLE: (&str, &[u8]) = ("impossible.txt", b"2x2:2/0/2/0\n");

fn objects(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
}

fn hint(puzzle: (&str, &[u8]), board: &str) -> crate::Run {
    run(&[puzzle, ("board", board.as_bytes())], &["nonogram", "hint", puzzle.0, "--board", "board", "--json"])
}

#[test]
fn a_batch_runs_on_past_a_bad_file() {
    let files = [CORNER, ("cut.nin", b"3 2\n3\n"), DIAGONALS, IMPOSSIBLE];
    let run = run(&files, &[&["nonogram", "check", "--json"], &files.map(|(name, _)| name)[..]].concat());
    let lines = objects(&run.out);
    let facts = |index: usize| json!(["width", "height", "verdict", "line_cells"].map(|key| &lines[index][key]));
    assert_eq!(facts(0), json!([3, 2, "line", 6]));
    assert_eq!(lines[1], json!({ "file": "cut.nin", "error": "line 2: the file ends before the puzzle does" }));
    assert_eq!(facts(2), json!([2, 2, "multiple", 0]));
    assert_eq!(facts(3), json!([2, 2, "none", null]));
    assert_eq!((run.code, &*run.err), (Some(1), "jogak-cli: cut.nin: line 2: the file ends before the puzzle does\n"));
}

#[test]
fn without_a_search_line_logic_still_finishes() {
    for flag in ["--line-only", "--timeout=0"] {
        let lines = objects(&run(&[CORNER], &["nonogram", "check", "--json", flag, CORNER.0]).out);
        assert_eq!(lines[0]["line_cells"], 6, "{flag}");
    }
    let lines = objects(&run(&[DIAGONALS], &["nonogram", "check", "--json", "--line-only", DIAGONALS.0]).out);
    assert_eq!(lines[0]["verdict"], "unknown");
}

#[test]
fn people_get_pictures() {
    let out = run(&[CORNER, DIAGONALS], &["nonogram", "check", CORNER.0, DIAGONALS.0]).out;
    assert!(out.contains("difficulty: easy\n  ###\n  #..\n"), "{out}");
    assert!(out.contains("differ in 4 cells (?), first at row 1, column 1"), "{out}");
    assert!(out.contains("  #.   .#   ??\n") && out.contains("  .#   #.   ??\n"), "{out}");
}

#[test]
fn a_puzzle_is_picked_from_a_set() {
    let set: (&str, &[u8]) = ("set", b"1x1:1/1\n2x1:1/1/2\n");
    let pick = |number| run(&[set], &["nonogram", "check", "--json", "--puzzle", number, "set"]);
    assert_eq!(objects(&pick("2").out)[0]["width"], 2);
    assert_eq!(pick("3").err, "jogak-cli: set: there is no puzzle 3: the file holds 2\n");
    assert_eq!(pick("0").code, Some(2));
}

#[test]
fn a_hint_is_of_the_first_kind_that_applies() {
    for (puzzle, board, kind, after) in [
        (CORNER, "...\n.#.\n", "mistake", ["...", ".x."]),
        (CORNER, "...\n...\n", "line", ["###", "..."]),
        (CORNER, "###\n#..\n", "solved", ["###", "#.."]),
        (DIAGONALS, "..\n..\n", "stuck", ["..", ".."]),
    ] {
        assert_eq!(objects(&hint(puzzle, board).out), [json!({ "kind": kind, "board": after })]);
    }
}

#[test]
fn boards_are_read_as_people_save_them() {
    let report = "width 3\nposition \"#..\"\nposition \".x.\"\n";
    for board in ["\u{feff}#..\r\n.X.", "\n  # . .  \n\n  . x .\n\n", "#,.,.\r.,x,.\r", report] {
        assert_eq!(objects(&hint(CORNER, board).out)[0]["board"], json!(["###", ".x."]), "{board:?}");
    }
}

#[test]
fn a_hint_names_the_file_at_fault() {
    for (puzzle, board, start) in [
        (CORNER, "...\n", "board: the board's height is 1, but the puzzle's is 2"),
        (CORNER, "...\n\n..\n", "board: line 3: the row's width is 2"),
        (CORNER, "..o\n...\n", "board: line 1: 'o' is not a cell"),
        (IMPOSSIBLE, "..\n..\n", "impossible.txt: the clues contradict each other"),
    ] {
        let run = hint(puzzle, board);
        assert_eq!(run.code, Some(1));
        assert!(run.err.starts_with(&format!("jogak-cli: {start}")), "{}", run.err);
    }
}

#[test]
fn converting_follows_the_extension() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let convert = |name| {
        let path = folder.path().join(name);
        let code = run(&[CORNER], &["nonogram", "convert", CORNER.0, &path.to_string_lossy()]).code;
        (code, std::fs::read_to_string(path).ok())
    };
    assert_eq!(convert("out.non"), (Some(0), Some("width 3\nheight 2\n\nrows\n3\n1\n\ncolumns\n2\n1\n1\n".into())));
    assert!(convert("out.XML").1.is_some_and(|text| text.contains("<line><count>3</count></line>")));
    assert_eq!(convert("out.png"), (Some(2), None));
}

#[test]
fn converting_spares_its_input() {
    let run = run(&[("set.xml", DIAGONALS.1)], &["nonogram", "convert", "set.xml", "./set.xml"]);
    assert_eq!(run.code, Some(1));
    assert!(run.err.starts_with("jogak-cli: ./set.xml: this is the input file"), "{}", run.err);
}

const PAIR: (&str, &[u8]) =
    ("pair.non", b"color g #00ff00\ncolor r #ff0000\ncolor k #000000\nrows\n1r\n1k\ncolumns\n1r\n1k\n");

#[test]
fn colours_go_by_letters_in_the_order_that_the_file_declares_them() {
    let checked = &objects(&run(&[PAIR], &["nonogram", "check", "--json", PAIR.0]).out)[0];
    let facts = json!(["verdict", "solutions", "colours"].map(|key| &checked[key]));
    assert_eq!(facts, json!(["line", [["bx", "xc"]], ["#00ff00", "#ff0000", "#000000"]]));
    for (board, kind, after) in [("..\n..\n", "crossing", ["b.", "x."]), ("C.\n..\n", "mistake", ["b.", ".."])] {
        assert_eq!(objects(&hint(PAIR, board).out), [json!({ "kind": kind, "board": after })]);
    }
    assert!(hint(PAIR, "#.\n..\n").err.contains("a or b or c for filled"));
}
