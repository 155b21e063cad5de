use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::run;

const HEIC: &[u8] = include_bytes!("../../../../media/photo/tests/files/gyeongbokgung.heic");

#[test]
fn a_photo_with_gps_gets_places_whatever_its_name() {
    let run = run(&[("a.jpg", HEIC)], &["photo", "a.jpg", "--json"]);
    assert_eq!((run.code, run.out.lines().count()), (Some(0), 1), "{}", run.err);
    let report: Value = serde_json::from_str(&run.out).expect("JSON");
    assert_eq!([&report["places"][0]["ko"], &report["places"][1]["ko"]], ["경복궁", "서울특별시 종로구"]);
    assert!(report["lat"].as_f64().is_some_and(|lat| (lat - 37.58).abs() < 0.01), "{report}");
}

#[test]
fn the_date_is_given_where_there_is_one() {
    let xmp = b"http://ns.adobe.com/xap/1.0/\0<d xmlns:x='http://ns.adobe.com/xap/1.0/' x:CreateDate='2026-07-01'/>";
    let plain = include_bytes!("../../../../../assets/photos/honey-bee.thumb.jpg");
    let dated = [&plain[..2], &[0xFF, 0xE1, 0, xmp.len() as u8 + 2], xmp, &plain[2..]].concat();
    for (bytes, expected) in [(&dated[..], json!("2026-07-01")), (plain, Value::Null)] {
        let out = run(&[("a.jpg", bytes)], &["photo", "a.jpg", "--json"]).out;
        assert_eq!(serde_json::from_str::<Value>(&out).expect("JSON")["taken"], expected);
    }
}

#[test]
fn people_get_a_sketch_and_both_names() {
    let out = run(&[("a.heic", HEIC)], &["photo", "a.heic"]).out;
    assert!(out.lines().count() > 16 && out.contains("서울특별시 종로구 / Jongno-gu"), "{out}");
}

#[test]
fn the_written_copy_has_no_location() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("a.heic"), HEIC).expect("a written file");
    let args = ["photo", "a.heic", "--out", "b.jpg"];
    Command::new(env!("CARGO_BIN_EXE_jogak-cli")).current_dir(&folder).args(args).output().expect("a run");
    let copy = fs::read(folder.path().join("b.jpg")).expect("the copy");
    let report: Value =
        serde_json::from_str(&run(&[("b.jpg", &copy)], &["photo", "b.jpg", "--json"]).out).expect("JSON");
    assert_eq!(json!([report["lat"], report["lon"], report["places"]]), json!([null, null, []]));
}

#[test]
fn bad_input_is_named_with_its_cause() {
    for (bytes, out, cause) in [
        (&b""[..], "b.jpg", "empty"),
        (&HEIC[..2000], "b.jpg", "ends before"),
        (b"\xFF\x0A\xFA", "b.jpg", "JPEG XL"),
        (HEIC, "a.heic", "this is the input"),
    ] {
        let run = run(&[("a.heic", bytes)], &["photo", "a.heic", "--out", out]);
        assert_eq!(run.code, Some(1));
        assert!(run.err.contains("a.heic") && run.err.contains(cause), "{}", run.err);
    }
}
