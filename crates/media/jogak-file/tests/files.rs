#![allow(clippy::unwrap_used, reason = "a fixture that cannot be made should fail the test")]

use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use jogak_file::{
    FileError, Jpeg, Listed, MAX_PUZZLES, PuzzleFile,
    envelope::{self, Kind},
    read, write,
};
use jogak_nonogram::{Clues, play};
use jogak_puzzle::{Credit, Day, Label, PictureId, Puzzle, PuzzleId, Revision, Set, SetId, games::Content};
use jogak_question::{Opening, Pin, Question, Scale, Spot};
use jogak_swap_puzzle::{Board, Grid, Piece};
use serde_json::{Value, json};

/// Holds `set`, and must open in every release.
const VERSION_1: &[u8] = include_bytes!("files/1.jogak");
/// The same with a caption, a date and a pin in its first round.
const VERSION_2: &[u8] = include_bytes!("files/2.jogak");
const VERSION_3: &[u8] = include_bytes!("files/3.jogak");
const VERSION_4: &[u8] = include_bytes!("files/4.jogak");

fn jpeg(width: u32, height: u32) -> Vec<u8> {
    let (mut bytes, pixels) = (Vec::new(), RgbImage::from_fn(width, height, |x, y| Rgb([x as u8, y as u8 * 9, 99])));
    JpegEncoder::new(&mut bytes).encode_image(&pixels).unwrap();
    bytes
}

fn set(photo: Jpeg) -> [Listed; 2] {
    let question = Some(Question {
        place: Label::new("Jongno-gu", "종로구"),
        aliases: vec!["Gyeongbokgung".into()],
        prompt: Some("Which district?".into()),
        decoys: vec![Label::new("Mapo-gu", "마포구")],
        ..Question::default()
    });
    let start = Board::new(Grid::new(3, 2).unwrap(), &[5, 3, 1, 2, 0, 4]).unwrap();
    let solution = jogak_nonogram::Board::from_rows(&["###", "#xx"]).unwrap();
    let nonogram =
        play::Content::new(Clues::of(&solution).unwrap(), Some(solution), Some(Label::new("Corner", "모서리")));
    let pieces = jogak_swap_puzzle::Content::new(start, photo.aspect(), vec![Piece(0), Piece(1)]);
    let credit = Some(Credit { author: "Jogak".into(), license: "CC0".into() });
    [
        ("a", Label::new("Spring", "봄"), credit, Content::Photo(pieces)),
        ("b", Label::typed("No. 2"), None, Content::Nonogram(nonogram)),
    ]
    .map(|(id, title, credit, content)| {
        let (picture, question) = (Some(PictureId(id.into())), question.clone());
        let puzzle = Puzzle { credit, picture, question, ..Puzzle::new(PuzzleId(id.into()), title, content) };
        Listed { puzzle, photo: Some(photo.clone()), has_id: false }
    })
}

fn with_no_set(puzzles: &[Listed]) -> PuzzleFile {
    PuzzleFile { puzzles: puzzles.into(), set: None }
}

/// The fixture with one value of its manifest replaced, under a good checksum.
fn edited(pointer: &str, value: Value) -> Vec<u8> {
    let (mut body, mut file) = (Vec::new(), Vec::new());
    envelope::unseal(Kind::Puzzles, VERSION_1, &mut body).unwrap();
    let (manifest, photos) = body.split_at(body.iter().position(|&byte| byte == 0).unwrap());
    let mut manifest: Value = serde_json::from_slice(manifest).unwrap();
    *manifest.pointer_mut(pointer).unwrap() = value;
    let body = [manifest.to_string().as_bytes(), photos].concat();
    envelope::seal(Kind::Puzzles, &body[..], body.len() as u64, &mut file).unwrap();
    file
}

#[test]
fn a_version_1_file_opens_whole_and_is_written_the_same() {
    let file = read(VERSION_1).unwrap();
    let photo = file.puzzles[0].photo.clone().unwrap();
    assert_eq!((photo.aspect(), file.puzzles.len()), (1.5, 2));
    for (Listed { puzzle, .. }, wanted) in file.puzzles.iter().zip(set(photo)) {
        assert_eq!(*puzzle, Puzzle { id: puzzle.id.clone(), picture: puzzle.picture.clone(), ..wanted.puzzle });
    }
    assert_eq!(
        file.puzzles[0].puzzle.id.0, "parcel-d57cb6b61b0873d4ab8dccacbe59455f",
        "a store that holds it knows it by this"
    );
    assert_eq!(write(&file).unwrap(), VERSION_1);
}

#[test]
fn a_version_2_file_opens_whole_and_only_a_pin_needs_it() {
    let mut file = read(VERSION_1).unwrap();
    let first = &mut file.puzzles[0].puzzle;
    (first.caption, first.date) = (Some("In the rain".into()), Day::of(2026, 7, 1));
    first.question.as_mut().unwrap().wider = vec!["Seoul".into()];
    assert_eq!(write(&file).unwrap()[8..12], VERSION_1[8..12]);

    let opening = Opening { scale: Scale::Country, centre: Spot::new(35.0, 129.0) };
    file.puzzles[0].puzzle.question.as_mut().unwrap().pin = Some(Pin { spot: Spot::new(37.58, 126.98), opening });
    assert_eq!((write(&file).unwrap(), VERSION_2[8]), (VERSION_2.into(), 2));
    let found = read(VERSION_2).unwrap().puzzles.remove(0).puzzle;
    assert_eq!(found, Puzzle { id: found.id.clone(), picture: found.picture.clone(), ..file.puzzles.remove(0).puzzle });
}

#[test]
fn a_version_3_file_opens_whole_and_only_colour_needs_it() {
    let solution = jogak_nonogram::Board::from_rows(&["colours #fffbf3 #d62828 #3a9a48", "aab", "bxb"]).unwrap();
    let content = Content::Nonogram(play::Content::new(Clues::of(&solution).unwrap(), Some(solution), None));
    let puzzle = Puzzle::new(PuzzleId("c".into()), Label::typed("Berry"), content);
    let file = with_no_set(&[Listed { puzzle, photo: None, has_id: true }]);
    assert_eq!((write(&file).unwrap(), VERSION_3[8]), (VERSION_3.into(), 3));
    assert_eq!(read(VERSION_3).unwrap(), file);
}

#[test]
fn a_grid_of_over_12_a_side_needs_version_4() {
    let photo = Jpeg::new(&jpeg(24, 16)).unwrap();
    let start = Board::new(Grid::new(20, 13).unwrap(), &Vec::from_iter((0..260).rev())).unwrap();
    let content = Content::Photo(jogak_swap_puzzle::Content::new(start, photo.aspect(), vec![Piece(259)]));
    let [mut listed, _] = set(photo);
    listed.puzzle.content = content;
    let file = with_no_set(&[listed]);
    assert_eq!((write(&file).unwrap(), VERSION_4[8]), (VERSION_4.into(), 4));
    assert_eq!(read(VERSION_4).unwrap().puzzles[0].puzzle.content, file.puzzles[0].puzzle.content);
}

#[test]
fn ids_revisions_and_the_set_travel_in_a_file_that_is_still_of_version_1() {
    let mut revision = Revision::default();
    revision.raise(7);
    let revised = |Listed { puzzle, photo, .. }| Listed {
        puzzle: Puzzle { revision: revision.clone(), ..puzzle },
        photo,
        has_id: true,
    };
    let puzzles = set(Jpeg::new(&jpeg(24, 16)).unwrap()).map(revised);
    let rounds = puzzles.iter().map(|listed| listed.puzzle.id.clone()).collect();
    let file = PuzzleFile {
        puzzles: puzzles.into(),
        set: Some(Set { id: SetId("s".into()), revision, title: Label::typed("Trip"), rounds }),
    };
    let bytes = write(&file).unwrap();
    assert_eq!((read(&bytes).unwrap(), &bytes[8..12]), (file, &VERSION_1[8..12]));
}

#[test]
fn neither_the_answers_nor_the_photo_show() {
    for secret in [&b"Jongno"[..], "종로".as_bytes(), b"Gyeongbok", b"Corner", b"#xx", b"JFIF"] {
        assert!(!VERSION_1.windows(secret.len()).any(|bytes| bytes == secret), "{secret:?}");
    }
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    for at in 0..VERSION_1.len() {
        assert!(matches!(read(&VERSION_1[..at]), Err(FileError::CutOff)), "cut at {at}");
        let mut changed = VERSION_1.to_vec();
        changed[at] ^= 0x10;
        let error = read(&changed).unwrap_err();
        assert!(matches!((at, &error), (..8, FileError::Foreign { .. }) | (8.., FileError::Checksum)), "{error}");
    }
}

#[test]
fn a_newer_version_is_named_and_a_huge_length_is_not_believed() {
    let with = |at: usize, byte: u8| {
        let mut file = VERSION_1.to_vec();
        file[at] = byte;
        let checksum = crc32fast::hash(&file[..20]);
        file[20..24].copy_from_slice(&checksum.to_le_bytes());
        read(&file)
    };
    assert!(matches!(with(8, 5), Err(FileError::Newer { version: 5 })));
    assert!(matches!(with(19, 0xFF), Err(FileError::CutOff)));
}

#[test]
fn a_puzzle_that_breaks_a_rule_is_refused_with_the_cause() {
    for (pointer, value, cause) in [
        ("", json!([]), "there is no puzzle"),
        ("/0/title/ko", json!("가".repeat(121)), "puzzle 1: the title is longer than 120"),
        ("/0/photo_bytes", json!(u32::MAX), "the photo is missing"),
        ("/0/photo_bytes", json!(null), "the photo is missing"),
        ("/0/photo_bytes", json!(200), "not a whole JPEG"),
        ("/0/game/photo/columns", json!(21), "2 to 20"),
        ("/0/game/photo/start", json!([0, 0, 1, 2, 3, 4]), "puzzle 1: "),
        ("/0/game/photo/start", json!([0, 1, 2, 3, 4, 5]), "not shuffled"),
        ("/0/game/photo/alike", json!([6]), "not on the board"),
        ("/0/question/aliases", json!(["?!"]), "nobody could type it"),
        ("/0/question/aliases", json!(vec!["a"; 201]), "over 200"),
        ("/0/question/decoys/0/ko", json!("종로구"), "a decoy is a right answer"),
        ("/1/game/nonogram/rows/0", json!([4]), "needs 4 cells"),
        ("/1/game/nonogram/solution/1", json!("xx#"), "puzzle 2: the solution does not fit"),
    ] {
        let error = read(&edited(&format!("/puzzles{pointer}"), value)).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

#[test]
fn a_set_has_a_limit() {
    let puzzles = vec![read(VERSION_1).unwrap().puzzles.remove(0); MAX_PUZZLES + 1];
    assert!(matches!(write(&with_no_set(&puzzles)), Err(FileError::TooManyPuzzles)));
    assert_eq!(read(&write(&with_no_set(&puzzles[1..])).unwrap()).unwrap().puzzles.len(), MAX_PUZZLES);
}

#[test]
fn every_limit_is_checked_before_a_photo_is_decoded() {
    let plain = jpeg(24, 16);
    let scan = plain.windows(2).position(|bytes| bytes == [0xFF, 0xDA]).unwrap();
    let photos = [[&plain[..scan], &[0xFF, 0xD9]].concat(), jpeg(2049, 8)];
    let game = json!({"photo": {"columns": 2, "rows": 2, "start": [1, 0, 2, 3], "alike": []}});
    let listing = |photo: &Vec<u8>| json!({"title": {"en": "a", "ko": "a"}, "photo_bytes": photo.len(), "game": game});
    for (count, cause) in [(1, "puzzle 1: "), (2, "puzzle 2: the photo is 2049×8")] {
        let manifest = json!({"puzzles": Vec::from_iter(photos[..count].iter().map(listing))});
        let (body, mut file) = ([format!("{manifest}\0").into_bytes(), photos.concat()].concat(), Vec::new());
        envelope::seal(Kind::Puzzles, &body[..], body.len() as u64, &mut file).unwrap();
        assert!(read(&file).unwrap_err().to_string().starts_with(cause), "{cause}");
    }
}

#[test]
fn a_photo_loses_its_metadata_and_must_decode_within_the_limit() {
    let plain = jpeg(24, 16);
    let tagged = [&plain[..2], b"\xFF\xE1\0\x0AExif\0\0\xFF\xD9\xFF\xFE\0\x07Seoul", &plain[2..], b"a video"].concat();
    assert_eq!(Jpeg::new(&tagged).unwrap().bytes(), plain);
    assert!(Jpeg::new(&jpeg(2049, 8)).unwrap_err().to_string().contains("2049×8"));
    let scan = plain.windows(2).position(|bytes| bytes == [0xFF, 0xDA]).unwrap();
    assert!(Jpeg::new(&[&plain[..scan], &[0xFF, 0xD9]].concat()).is_err());
}

#[test]
fn a_puzzle_with_no_id_is_known_by_its_photo_and_question_but_not_its_title() {
    let [listed, _] = set(Jpeg::new(&jpeg(24, 16)).unwrap());
    let [other_photo, _] = set(Jpeg::new(&jpeg(16, 24)).unwrap());
    let id = |listed: Listed| read(&write(&with_no_set(&[listed])).unwrap()).unwrap().puzzles.remove(0).puzzle.id;
    let (puzzle, own) = (&listed.puzzle, id(listed.clone()));
    assert_eq!(
        id(Listed { puzzle: Puzzle { title: Label::typed("Renamed"), ..puzzle.clone() }, ..listed.clone() }),
        own
    );
    assert_ne!(id(Listed { puzzle: Puzzle { question: None, ..puzzle.clone() }, ..listed.clone() }), own);
    assert_ne!(id(other_photo), own);
}
