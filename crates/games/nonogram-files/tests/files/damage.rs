use jogak_nonogram::Block;
use jogak_nonogram_files::{Format, write};

use crate::*;

#[test]
fn a_file_cut_anywhere_is_refused_or_gives_the_same_puzzle() {
    // Both last clues have two digits, so a cut can leave a smaller number.
    let goal = Board::from_rows(&["##########"; 11]).unwrap();
    let block = FilePuzzle { goal: Some(goal.clone()), ..FilePuzzle::new(Clues::of(&goal).unwrap()) };
    let (rows, columns) = ("10\n".repeat(11), "11\n".repeat(10));
    let blocks = [
        write(&block, Format::Non),
        write(&block, Format::Xml),
        format!("10 11\n{rows}{columns}"),
        format!("11 10\n{rows}#\n{columns}"),
        format!("10x11:{}", format!("{columns}{rows}").trim_end().replace('\n', "/")),
    ];
    for text in blocks.iter().map(String::as_str).chain([NON, NIN, MK, OLSAK, TATHAM, XML, CWD, NO_SIZE, PUZZ_LINK]) {
        let whole = sheet(text).puzzle;
        for cut in (0..text.len()).map(|end| &text[..end]) {
            if let Ok(mut reading) = read(cut.as_bytes(), None) {
                assert_eq!(reading.puzzles.remove(0).unwrap().puzzle, whole, "{cut:?}");
            }
        }
    }
}

#[test]
fn a_cut_is_called_a_cut() {
    for text in [NON, NIN, MK, TATHAM, XML, CWD, NO_SIZE, PUZZ_LINK] {
        assert_eq!(refusal(&text[..text.len() - 5]).1, Cause::CutOff, "{text}");
    }
    assert_eq!(refusal(&OLSAK.replace(": end\nEnjoy.\n", "")).1, Cause::CutOff);
    assert_eq!(refusal(&format!("{NON}goal \"1101")), (Some(14), Cause::CutOff));
}

#[test]
fn unequal_totals_in_a_whole_file_are_left_to_the_checker() {
    assert_eq!(sheet(NON.replace("2,1", "1,1")).puzzle.rows()[0], [Block::plain(1); 2]);
}

#[test]
fn any_changed_byte_gives_puzzles_or_a_one_line_message() {
    for text in [
        NON,
        NIN,
        MK,
        OLSAK,
        TATHAM,
        CWD,
        NO_SIZE,
        PUZZ_LINK,
        colours::NON,
        colours::OLSAK,
        colours::XML,
        &xml_with("<solution><image>|XX.X|</image></solution>"),
    ] {
        for (at, byte) in (0..text.len()).flat_map(|at| b"\0\n 09#:/<>&\"|?a\xB0\xFF".map(|byte| (at, byte))) {
            let mut bytes = text.as_bytes().to_vec();
            bytes[at] = byte;
            match read(&bytes, Some("non")) {
                Ok(reading) => assert!(!reading.puzzles.is_empty()),
                Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
            }
        }
    }
}
