//! The colour dialects. Each fixture spells the same picture.

use jogak_nonogram::{Board, Clues, Colour, ColourName};
use jogak_nonogram_files::{Cause, FilePuzzle, Format, Warning, read, report, write};

use crate::{refusal, sheet};

pub const NON: &str =
    "color r #ff0000\ncolor k #000000\nwidth 3\nheight 2\nrows\n2r,1k\n1k,1k\ncolumns\n1r,1k\n1r\n2k\n";
pub const OLSAK: &str = "#d\n r:% red a comment\n 0:  white\n 1:* black\n:\n2r 1\n1 1\n:\n1r 1\n1r\n2\n:\n";
pub const XML: &str = r#"<puzzle><color name="white" char=".">fff</color><color name="red" char="r">f00</color>
<color name="black" char="X">000</color>
<clues type="rows"><line><count color="red">2</count><count>1</count></line><line><count>1</count><count>1</count></line></clues>
<clues type="columns"><line><count color="red">1</count><count>1</count></line><line><count color="red">1</count></line>
<line><count>2</count></line></clues></puzzle>"#;
const NAMED: &str = "color red FF0000 #\ncolor black 000000 X\nwidth 3\nheight 2\n\
    rows\nred 2 black 1\nblack 1 1\ncolumns\nred 1 black 1\nred 1\nblack 2\n";
const IMAGE: &str = "<solution><image>|rrX||X.X|</image></solution></puzzle>";

fn picture(palette: &str) -> Board {
    Board::from_rows(&[&format!("colours {palette}"), "aab", "bxb"]).unwrap()
}

fn whole(picture: Board) -> FilePuzzle {
    FilePuzzle { goal: Some(picture.clone()), ..FilePuzzle::new(Clues::of(&picture).unwrap()) }
}

#[test]
fn every_dialect_gives_the_same_puzzle() {
    let expected = whole(picture("#ffffff #ff0000 #000000"));
    for text in [NON, NAMED, OLSAK, XML, &NON.replace("color k #000000\n", "").replace('k', "")] {
        assert_eq!(sheet(text).puzzle, expected.puzzle, "{text}");
    }
    let only_colours = XML.split("<clues").next().unwrap();
    for text in [format!("{NON}goal rrkk0k"), XML.replace("</puzzle>", IMAGE), format!("{only_colours}{IMAGE}")] {
        assert_eq!(sheet(&text), expected, "{text}");
    }
}

#[test]
fn letters_follow_the_order_of_declaring_even_past_a_spare_colour() {
    let sheet = sheet(format!("color g green\n{NON}goal rrkk0k"));
    assert_eq!(sheet.goal.unwrap().to_rows(), ["bbc", "cxc"]);
    assert_eq!(sheet.puzzle.without_spare_colours(), crate::sheet(NON).puzzle);
}

#[test]
fn colours_and_a_background_survive_both_formats_and_a_report() {
    let original = whole(picture("#102030 #ffffff #d62828"));
    let stuck = report(&original, &original.puzzle.empty_board());
    for text in [write(&original, Format::Non), write(&original, Format::Xml), stuck] {
        assert_eq!(sheet(&text), original, "{text}");
    }
}

#[test]
fn colours_with_no_value_are_told_apart() {
    let puzzle = sheet(&NON[NON.find("width").unwrap()..]).puzzle;
    assert_eq!([Colour::A, Colour::B].map(|it| puzzle.palette().rgb(it).name()), [ColourName::Black, ColourName::Red]);
}

#[test]
fn blocks_of_one_colour_need_their_gap_and_thirteen_colours_are_too_many() {
    assert!(matches!(refusal(&NON.replace("2r,1k", "2r,1r")).1, Cause::Puzzle(_)));
    let row = |colours: u8| {
        let blocks = Vec::from_iter((0..colours).map(|colour| format!("1{}", char::from(b'a' + colour))));
        format!("rows\n{}\ncolumns\n{}\n", blocks.join(","), blocks.join("\n"))
    };
    assert_eq!(sheet(row(12)).puzzle.palette().colours().len(), 12);
    assert_eq!(refusal(&row(13)).1, Cause::TooManyColours { found: 13 });
}

#[test]
fn split_cells_among_colours_are_read_with_a_warning() {
    let text =
        OLSAK.replace(" 0:", " t:/ black/white\n 0:").replace("\n1 1\n", "\n1t 1\n").replace("1r 1\n1r", "1r 1t\n1r");
    let mut reading = read(text.as_bytes(), None).unwrap();
    assert_eq!(reading.warnings, [Warning::SplitCells]);
    assert_eq!(reading.puzzles.remove(0).unwrap().puzzle.palette().colours().len(), 3);
}

#[test]
fn a_printed_number_is_on_its_colour_with_its_letter() {
    let page = write(&whole(picture("#ffffff #ffd23f #000000")), Format::Page);
    let first = page.lines().find(|line| line.contains("<rect")).unwrap();
    for part in [r##"<g fill="#000000">"##, r##"fill="#ffd23f""##, ">2</text>", ">a</text>"] {
        assert!(first.contains(part), "{first}");
    }
}

#[test]
fn a_colour_with_no_value_is_not_lost_on_a_dark_background() {
    let puzzle = sheet(format!("background #202060\n{}", &NON[NON.find("width").unwrap()..])).puzzle;
    assert_eq!([Colour::A, Colour::B].map(|it| puzzle.palette().rgb(it).name()), [ColourName::Red, ColourName::Yellow]);
}
