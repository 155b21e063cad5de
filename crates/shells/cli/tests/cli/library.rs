use std::fs;

use serde_json::Value;

use crate::run;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../app/app/tests/stores/1");

fn listed(path: &str) -> Value {
    let run = run(&[], &["library", path, "--json"]);
    assert_eq!(run.code, Some(0), "{}", run.err);
    serde_json::from_str(&run.out).expect("JSON")
}

fn sorted(list: &Value, tidy: impl Fn(&mut Value)) -> Vec<String> {
    let mut list = list.as_array().expect("a list").clone();
    list.iter_mut().for_each(tidy);
    let mut lines = Vec::from_iter(list.iter().map(Value::to_string));
    lines.sort();
    lines
}

/// Version 1 had no points, and its record of what it held has no finished boards.
fn as_version_1_saw_it(game: &mut Value) {
    if let Some(result) = game["result"].as_object_mut() {
        result.remove("points");
        game["board"] = Value::Null;
    }
}

#[test]
fn a_store_and_a_backup_of_version_1_list_all_that_they_held_and_are_left_alone() -> anyhow::Result<()> {
    let expected: Value = serde_json::from_slice(&fs::read(format!("{RELEASED}/expected.json"))?)?;
    let contents =
        || -> anyhow::Result<Vec<_>> { fs::read_dir(RELEASED)?.map(|file| Ok(fs::read(file?.path())?)).collect() };
    let before = contents()?;
    for path in [RELEASED.into(), format!("{RELEASED}/backup.jogak")] {
        let found = listed(&path);
        assert_eq!(sorted(&found["puzzles"], |_| ()), sorted(&expected["puzzles"], |_| ()), "{path}");
        assert_eq!(
            sorted(&found["games"], as_version_1_saw_it),
            sorted(&expected["games"], as_version_1_saw_it),
            "{path}"
        );
        let cleared = found["games"].as_array().into_iter().flatten().filter(|game| game["result"]["cleared"] == true);
        assert!(cleared.map(|game| game["result"]["points"].as_u64()).min() >= Some(Some(400)));
    }
    assert!(contents()? == before);
    Ok(())
}

#[test]
fn a_puzzle_file_lists_its_puzzles_and_no_game() {
    let found = listed(&format!("{RELEASED}/set.jogak"));
    assert_eq!((&found["puzzles"][0]["place"], &found["games"]), (&"경복궁".into(), &Value::Array(Vec::new())));
}

#[test]
fn what_is_not_jogaks_is_refused_and_its_name_cannot_steer_the_terminal() {
    for command in [&["library"][..], &["photo"], &["nonogram", "check"], &["replay"]] {
        let run = run(&[], &[command, &["a\u{1b}[2J\u{9b}.txt"]].concat());
        assert!(run.code == Some(1) && run.err.contains("[2J"), "{command:?}: {}", run.err);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}']), "{command:?}");
    }
    let run = run(&[("list.txt", b"Milk, eggs")], &["library", "list.txt"]);
    assert!(run.code == Some(1) && run.err.contains("no data folder, backup or puzzle file"), "{}", run.err);
}
