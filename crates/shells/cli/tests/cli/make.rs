use std::{fs, io::Cursor};

use image::{ImageFormat, Luma};
use jogak_nonogram::{ColourName, Mark, Spot, Verdict, check};

use crate::run;

fn png(width: u32, height: u32, is_black: impl Fn(u32, u32) -> bool) -> Vec<u8> {
    let picture = image::GrayImage::from_fn(width, height, |x, y| Luma([if is_black(x, y) { 0 } else { 255 }]));
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("a PNG");
    bytes.into_inner()
}

/// A cross in the middle third, between two black thirds.
fn cross() -> Vec<u8> {
    let arm = |across: u32, along: u32| (40..60).contains(&across) && (10..90).contains(&along);
    png(300, 100, |x, y| !(100..200).contains(&x) || arm(x - 100, y) || arm(y, x - 100))
}

fn made(out: &str, args: &[&str]) -> String {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let out = folder.path().join(out);
    let run =
        run(&[("a.png", &cross())], &[&["nonogram", "make", "a.png", "--out", &out.to_string_lossy()], args].concat());
    assert_eq!(run.code, Some(0), "{}", run.err);
    fs::read_to_string(out).expect("a written file")
}

#[test]
fn the_centred_crop_becomes_a_line_puzzle_with_its_goal() {
    let file = made("a.non", &["--size", "10x10"]);
    assert!(file.contains("rows\n0\n2\n2\n2\n8\n8\n2\n2\n2\n0\n"), "{file}");
    let sheet = jogak_nonogram_files::read(file.as_bytes(), None).unwrap().puzzles.remove(0).unwrap();
    assert_eq!(check(&sheet.puzzle, false, &|| false).verdict, Verdict::Line);
    assert_eq!(sheet.goal.unwrap()[Spot { row: 4, col: 1 }], Mark::BLACK);
}

#[test]
fn the_size_is_width_by_height_and_another_rendering_is_another_puzzle() {
    let [first, second] = ["1", "2"].map(|number| made("a.non", &["--size", "20x12", "--rendering", number]));
    assert!(first.starts_with("width 20\nheight 12\n"), "{first}");
    assert_ne!(first, second);
}

#[test]
fn colours_make_a_colour_puzzle_of_the_size_asked_for() {
    let shade = |x: u32, y: u32| match (x, y) {
        (20..80, 15..50) => [200, 30, 30],
        (30..70, 50..85) => [30, 60, 190],
        _ => [250, 250, 245],
    };
    let (folder, mut photo) = (tempfile::tempdir().unwrap(), Cursor::new(Vec::new()));
    image::RgbImage::from_fn(100, 100, |x, y| image::Rgb(shade(x, y))).write_to(&mut photo, ImageFormat::Png).unwrap();
    let out = folder.path().join("a.non");
    let words = ["nonogram", "make", "a.png", "--size", "20x20", "--colours", "3", "--out", &out.to_string_lossy()];
    assert_eq!(run(&[("a.png", photo.get_ref())], &words).code, Some(0));
    let sheet = jogak_nonogram_files::read(&fs::read(&out).unwrap(), None).unwrap().puzzles.remove(0).unwrap();
    let goal = sheet.goal.unwrap();
    let name = |row| goal[Spot { row, col: 10 }].colour().map(|colour| goal.palette().rgb(colour).name());
    assert_eq!((goal.width(), goal.height(), check(&sheet.puzzle, false, &|| false).verdict), (20, 20, Verdict::Line));
    assert_eq!([0, 6, 13].map(name), [None, Some(ColourName::Red), Some(ColourName::Blue)]);
}

#[test]
fn html_is_a_page_to_print() {
    assert!(
        made("a.html", &["--title", "Cross", "--weight", "-0.5", "--subject", "0.5,0.5"]).contains("<h1>Cross</h1>")
    );
}

#[test]
fn bad_input_exits_1_with_its_cause_and_wrong_usage_2() {
    let (cross, blank, tiny) = (cross(), png(99, 99, |_, _| false), png(4, 4, |x, _| x < 2));
    let files = [("a.png", &cross[..]), ("blank.png", &blank), ("tiny.png", &tiny), ("list.jpg", b"Milk, eggs")];
    for (args, code, cause) in [
        ("blank.png --out a.non", 1, "blank.png: the picture is blank"),
        ("tiny.png --out a.non", 1, "tiny.png: the picture is too small"),
        ("list.jpg --out a.non", 1, "list.jpg: "),
        ("a.png --out no/a.non", 1, "no/a.non: "),
        ("a.png --out a.non --rendering 5", 1, "no rendering 5"),
        ("a.png --out a.non --size 61x30", 2, "5 to 60"),
        ("a.png --out a.non --subject 2,0", 2, "from 0 to 1"),
        ("a.png --out a.non --weight nan", 2, "from -1 to 1"),
        ("a.png --out a.non --colours 13", 2, "1..=12"),
        ("a.png --out a.pdf", 2, ".non, .xml or .html"),
    ] {
        let words: Vec<&str> = ["nonogram", "make"].into_iter().chain(args.split(' ')).collect();
        let run = run(&files, &words);
        assert!(run.code == Some(code) && run.err.contains(cause), "{args}: {:?} {}", run.code, run.err);
    }
}
