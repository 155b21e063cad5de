use jogak_nonogram_files::{Format, report, write};

use crate::*;

#[test]
fn what_people_type_stays_text_through_both_formats() {
    for text in
        ["say \"hi\"", "\"", "a\"\nwidth 9\r\nrows\n:\n:", "</title><!-- ]]>", "&amp; & &#10;", " \t조각 © ", "\\n#"]
    {
        let text = || Some(text.to_owned());
        let (title, author, copyright, license) = (text(), text(), text(), text());
        let original = FilePuzzle { puzzle: puzzle(), title, author, copyright, license, goal: Some(picture()) };
        for format in [Format::Non, Format::Xml] {
            assert_eq!(sheet(write(&original, format)), original, "{format:?}");
        }
    }
}

#[test]
fn titles_hold_bare_quotes_entities_and_old_encodings() {
    for (written, title) in [
        (&br#""The "Best" &copy; R&D""#[..], "The \"Best\" © R&D"),
        (b"\"\xC1\xB6\xB0\xA2\"", "조각"),
        (b"\xC4rger \xA9Jo caf\xE9", "Ärger ©Jo café"),
        (b"\xC4rger", "Ärger"),
        (b"a\x1B[2Jb", "a[2Jb"),
    ] {
        assert_eq!(sheet([b"title ", written, b"\n", NON.as_bytes()].concat()).title.as_deref(), Some(title));
    }
    assert_eq!(sheet(xml_with("<title>&copy; R&D <![CDATA[&lt;]]></title>")).title.as_deref(), Some("© R&D &lt;"));
}

#[test]
fn xml_is_written_with_the_long_colours_that_every_reader_takes() {
    let text = write(&FilePuzzle::new(puzzle()), Format::Xml);
    assert!(text.contains(">ffffff</color>") && text.contains(">000000</color>"), "{text}");
}

#[test]
fn xml_may_name_its_encoding() {
    let text = xml_with("<title>@</title>").replace("?>", r#" encoding="ISO-8859-2"?>"#);
    let bytes: Vec<_> = text.bytes().map(|byte| if byte == b'@' { 0xB9 } else { byte }).collect();
    assert_eq!(sheet(bytes).title.as_deref(), Some("š"));
}

#[test]
fn a_report_holds_the_position_and_reads_back_as_the_puzzle() {
    let original = FilePuzzle { title: Some("Stuck".into()), goal: Some(picture()), ..FilePuzzle::new(puzzle()) };
    let text = report(&original, &Board::from_rows(&["#..x", "xxxx", "...."]).unwrap());
    assert!(text.ends_with("position \"#..x\"\nposition \"xxxx\"\nposition \"....\"\n"), "{text}");
    let reading = read(text.as_bytes(), None).unwrap();
    assert_eq!((reading.puzzles, reading.warnings), (vec![Ok(original)], vec![]));
}
