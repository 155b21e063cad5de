use crate::run;

const TRACE: &str = concat!(
    r#"{"cols":2,"rows":2,"slop":0.1,"board":[1,0,2,3],"events":["#,
    r#"{"kind":"down","id":1,"type":"mouse","primary":true,"x":0.5,"y":0.5,"t":0},"#,
    r#"{"kind":"up","id":1,"type":"mouse","primary":true,"x":1.5,"y":0.5,"t":9}]}"#
);
const END: &str = r#"{"board":[0,1,2,3],"groups":[0,0,0,0],"moves":1,"held":null,"selected":null}"#;

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let text = format!("\u{feff}{TRACE}\r\n\r\n{TRACE}");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let run = run(&[("t.jsonl", bytes)], &["replay", "t.jsonl"]);
        assert_eq!((run.code, run.out), (Some(0), format!("{END}\n{END}\n")));
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_still_run() {
    let text = format!("{}\n{TRACE}\n", TRACE.replace("[1,0,2,3]", "[1,1,2,3]"));
    let run = run(&[("t.jsonl", text.as_bytes())], &["replay", "t.jsonl"]);
    assert_eq!(run.code, Some(1));
    assert_eq!(run.err, "jogak-cli: t.jsonl: line 1: piece 1 lies on the board twice\n");
    assert_eq!(run.out.lines().nth(1), Some(END));
}
