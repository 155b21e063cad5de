//! Kinds of file that other programs get wrong.

use jogak_nonogram::{Block, Clue};

use crate::*;

const COLUMNS_FIRST: &str = "5 5\n2 1\n5\n2\n2\n3\n2\n4\n4\n1 1\n2 1\n";

#[test]
fn a_cwd_a_file_with_no_size_and_addresses_give_the_same_heart() {
    let heart = Board::from_rows(&["x##xxx#", "####x##", "#######", "x#####x", "x#xxx#x"]).unwrap();
    let heart = Clues::of(&heart).unwrap();
    let list = |clues: &[Clue], within: &str, between: &str| {
        let clue = |clue: &Clue| clue.iter().map(|block| block.length.to_string()).collect::<Vec<_>>().join(within);
        clues.iter().map(clue).collect::<Vec<_>>().join(between)
    };
    let (rows, columns) = (list(heart.rows(), " ", "\n"), list(heart.columns(), " ", "\n"));
    let id = format!("{}/{}", list(heart.columns(), ".", "/"), list(heart.rows(), ".", "/"));
    for text in [
        format!("5\n7\n{rows}\n\n{columns}\n"),
        format!("ROWS:\n{rows}\nCOLUMNS:\n{columns}\n"),
        format!("columns\n\n{columns}\n\nrows\n\n{rows}\n\n"),
        "https://puzz.link/p?nonogram/7/5/2h5h4h3h2h4h3h12h24h7i5i11h".into(),
        "http://pzv.jp/p.html?nonogram_edit%2F7%2F5%2F2h5h4h3h2h4h3h12h24h7i5i11h&from=chat".into(),
        format!("https://example.org/js/pattern.html#7x5%3A{id}"),
        format!("7x5%3a{}", id.replace('/', "%2F")),
    ] {
        assert_eq!(sheet(&text).puzzle, heart, "{text}");
    }
}

#[test]
fn puzz_link_writes_long_blocks_in_two_digits_and_a_blot_as_a_dot() {
    assert_eq!(sheet(format!("?nonogram/17/1/{}-11n", "1".repeat(17))).puzzle.rows(), [[Block::plain(17)]]);
    assert_eq!(refusal("?nonogram/1/1/1.").1, Cause::Blotted);
    assert_eq!(refusal("https://puzz.link/p?nurikabe/1/1/g").1, Cause::NotANonogram);
}

#[test]
fn with_no_size_a_blank_line_among_the_clues_is_an_empty_one() {
    assert_eq!(sheet(NO_SIZE.replace('0', "")).puzzle, puzzle());
    assert_eq!(sheet(CWD.replace('0', "")).puzzle, puzzle());
}

#[test]
fn bare_numbers_are_read_only_if_their_order_can_be_told() {
    let oblong = "4 3\n1 1\n1\n1\n1\n3\n1\n1\n";
    for (text, extension) in [(COLUMNS_FIRST, Some("nono")), (COLUMNS_FIRST, None), (oblong, Some("txt"))] {
        assert_eq!(read(text.as_bytes(), extension).unwrap_err().cause, Cause::UnknownOrder, "{text}");
    }
    let named = read(COLUMNS_FIRST.as_bytes(), Some("NIN")).unwrap().puzzles.remove(0).unwrap();
    assert_eq!(named.puzzle.rows()[1], [Block::plain(5)]);
    let same_either_way = "2 2\n2\n1\n2\n1\n";
    assert_eq!(sheet(same_either_way).puzzle.rows(), [[Block::plain(2)], [Block::plain(1)]]);
}
