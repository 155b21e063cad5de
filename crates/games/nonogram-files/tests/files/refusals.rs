use jogak_nonogram::{CluesError, Line};
use jogak_nonogram_files::MAX_BYTES;

use crate::*;

#[test]
fn other_kinds_of_puzzle_are_named() {
    let olsak_with =
        |colour: &str| OLSAK.replace("black\n", &format!("black\n a:%  {colour}\n")).replace("2 1", "2a 1");
    for (text, cause) in [
        (olsak_with("black/white"), Cause::Triangular),
        (OLSAK.replace("#d", "#t\n#d"), Cause::Triangular),
        (XML.replace("grid", "triddler"), Cause::Triangular),
        (XML.replace("<count>2", "<count>0"), Cause::Blotted),
        (XML.replace("<count>1</count></line></clues>\n</", "<count>0</count></line></clues>\n</"), Cause::Blotted),
        (NON.replace("2,1", "?,1"), Cause::Blotted),
        (NON.replace("2,1", "0,1"), Cause::Blotted),
    ] {
        assert_eq!(refusal(&text).1, cause, "{text}");
    }
}

#[test]
fn a_bad_clue_is_named_with_its_line() {
    for word in ["2x", "-2", "2.5", "two", "99999"] {
        assert_eq!(refusal(&NON.replace("2,1", word)), (Some(5), Cause::NotANumber { text: word.into() }));
    }
    let too_long = Cause::Puzzle(CluesError::DoesNotFit { line: Line::Row(0), needs: 5, length: 4 });
    assert_eq!(refusal(&NON.replace("2,1", "3,1")), (Some(5), too_long.clone()));
    assert_eq!(refusal(&XML.replace("<count>2", "<count>3")), (Some(6), too_long));
}

#[test]
fn a_lost_clue_is_not_made_up_from_the_spacing() {
    let count = |rows, found, expected| Cause::ClueCount { rows, found, expected };
    assert_eq!(refusal(&NON.replace("2,1\n", "")).1, count(true, 2, 3));
    assert_eq!(refusal(&NON.replace("2,1\n", "2,1\n1\n")).1, count(true, 4, 3));
    assert_eq!(refusal(&NIN.replace("2 1\n", "2 1\n3\n")).1, count(false, 5, 4));
}

#[test]
fn sizes_past_the_limit_are_refused_before_the_clues_are_read() {
    let size = Cause::Puzzle(CluesError::Size { width: 4_000_000_000, height: 3 });
    for text in ["width 4000000000\nheight 3\n", "4000000000 3\n", "3 4000000000\n#\n", "4000000000x3:"] {
        assert_eq!(refusal(text), (Some(1), size.clone()), "{text}");
    }
    assert_eq!(refusal(&" ".repeat(MAX_BYTES as usize + 1)).1, Cause::TooLarge { megabytes: 4 });
}

#[test]
fn files_without_a_puzzle_say_so() {
    assert_eq!(refusal("\u{feff}\n").1, Cause::Empty);
    assert_eq!(refusal("10x10#12345").1, Cause::NoClues);
    assert_eq!(refusal("<puzzleset/>").1, Cause::NoClues);
    for text in ["Dear diary,\n", "<?xml version=\"1.0\"?><svg/>", "GIF89a\0\0"] {
        assert_eq!(refusal(text).1, Cause::NotANonogram, "{text}");
    }
}

#[test]
fn xml_cannot_expand_or_nest_without_bound() {
    let doctype = r#"[<!ENTITY a "&b;&b;"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "notes.txt">]>"#;
    let text = xml_with("<title>&a;&c;</title>").replace(r#"SYSTEM "pbn-0.3.dtd">"#, doctype);
    assert_eq!(sheet(text).title.as_deref(), Some("&a;&c;"));
    for flood in ["<a>".repeat(100_000), "<a/>".repeat(500_000)] {
        assert!(matches!(refusal(&xml_with(&flood)).1, Cause::Malformed { .. }));
    }
}

#[test]
fn a_set_has_a_limit() {
    let xml = "<puzzleset><puzzle><solution><image>|X|</image></solution></puzzle></puzzleset>";
    for puzzle in ["1x1:1/1\n", xml] {
        assert_eq!(read(puzzle.repeat(10_000).as_bytes(), None).unwrap().puzzles.len(), 10_000);
        assert_eq!(refusal(&puzzle.repeat(10_001)).1.to_string(), "the file holds over 10000 puzzles");
    }
}
