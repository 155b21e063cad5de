use jogak_nonogram_files::{Cause, Warning, read};

use crate::*;

#[test]
fn every_format_is_told_from_its_content_however_it_was_saved() {
    for text in [NON, NIN, MK, OLSAK, TATHAM, XML, CWD, NO_SIZE, PUZZ_LINK].map(|text| text.replace('\r', "\n")) {
        for end in ["\n", "\r\n", "\r", "\r\r\n", " \t\n"] {
            for text in [text.replace('\n', end), format!("\u{feff}{}", text.trim_end().replace('\n', end))] {
                let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
                let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
                for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                    assert_eq!(read(&bytes, Some("non")).unwrap().puzzles, [Ok(FilePuzzle::new(puzzle()))], "{text:?}");
                }
            }
        }
    }
}

#[test]
fn spacing_changes_nothing() {
    for text in [NON, NIN, MK, CWD, NO_SIZE].map(|text| text.replace('\r', "\n")) {
        for (plain, spaced) in [(" ", "\t"), (" ", "   "), (" ", "\u{a0}"), ("\n", "\n  "), ("\n", "\n\n")] {
            assert_eq!(sheet(format!("\n{}\n", text.replace(plain, spaced))).puzzle, puzzle(), "{text:?}, {spaced:?}");
        }
    }
}

#[test]
fn non_has_many_dialects() {
    for text in [
        "columns\n1 1\n1\n0\n1\nrows\n2 1\n0\n1\nheight 3\nwidth 4",
        "title\nWidth: 4\nHeight: 3\n# a comment\nRows:\n2, 1\n0\n1\nColumns:\n1, 1\n1\n0\n1\ngoal\n",
        "width 4\nheight 3\nrows\n2,1\n\n1\n\ncolumns\n1,1\n1\n\n1\n\n",
        &NON.replace('\n', "\n\n"),
        "color red FF0000 #\nwidth 4\nheight 3\nrows\nred 2 1\n0\nred 1\ncolumns\nred 1 1\nred 1\n0\nred 1\n",
        "width 4\nheight 3\nrows\n2a,1a\n0\n1a\ncolumns\n1a,1a\n1a\n0\n1a\n",
        "color a #000000\ncolor b #ff0000\nwidth 4\nheight 3\nrows\n2a,1\n0\n1a\ncolumns\n1a,1a\n1a\n0\n1a\n",
    ] {
        assert_eq!(sheet(text), FilePuzzle::new(puzzle()), "{text:?}");
    }
}

#[test]
fn a_goal_is_kept_only_if_it_wins() {
    for goal in ["goal \"110100001000\"", "goal 110100001000", "goal\n1101\n0000\n1000", "goal \"1101\n0000\n1000\""] {
        assert_eq!(sheet(format!("{NON}{goal}")).goal, Some(picture()));
        assert_eq!(sheet(format!("{goal}\n{NON}")).goal, Some(picture()));
    }
    let wrong = read(format!("{NON}goal 111100001000\n").as_bytes(), None).unwrap();
    assert_eq!((wrong.puzzles, wrong.warnings), (vec![Ok(FilePuzzle::new(puzzle()))], vec![Warning::WrongGoal]));
}

#[test]
fn an_xml_goal_can_stand_in_for_the_clues() {
    let goal = r#"<color name="white" char=" "/><solution><image>|## #| |    | |#   |</image></solution>"#;
    for text in [xml_with(goal), format!("<puzzle>{goal}</puzzle>")] {
        assert_eq!(sheet(text), FilePuzzle { goal: Some(picture()), ..FilePuzzle::new(puzzle()) });
    }
}

#[test]
fn the_default_colour_is_that_of_clues_and_a_lone_zero_may_be_an_empty_line() {
    assert_eq!(sheet(XML.replace("black", "white")).puzzle, puzzle());
    assert_eq!(sheet(XML.replace("<line/>", "<line><count>0</count></line>")).puzzle, puzzle());
}

#[test]
fn a_set_gives_each_puzzle_its_own_result_and_the_credits_of_the_set() {
    let text = XML.replace("<puzzleset>", r#"<puzzleset><author>Mina</author><puzzle type="triddler"/>"#);
    let puzzles = read(text.as_bytes(), None).unwrap().puzzles;
    assert_eq!(puzzles[0].as_ref().unwrap_err().cause, Cause::Triangular);
    assert_eq!(puzzles[1], Ok(FilePuzzle { author: Some("Mina".into()), ..FilePuzzle::new(puzzle()) }));
}

#[test]
fn lines_after_the_clues_are_a_warning() {
    let reading = read(format!("{NIN}7 7\n").as_bytes(), None).unwrap();
    assert_eq!(reading.puzzles, [Ok(FilePuzzle::new(puzzle()))]);
    assert_eq!(reading.warnings, [Warning::ExtraLines { line: 9 }]);
}
