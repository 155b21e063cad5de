use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::run;

#[test]
fn a_room_is_run_from_the_terminal_to_its_finale() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("dot.txt"), "2x2:1//1/")?;
    let mut host = Command::new(env!("CARGO_BIN_EXE_jogak-cli"));
    host.current_dir(&folder).args(["host", "dot.txt", "--bind", "127.0.0.1:0"]);
    let mut host = host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut keys, screen) = host.stdin.take().zip(host.stdout.take()).expect("pipes");
    let mut lines = BufReader::new(screen).lines().map_while(Result::ok);

    let url = lines.next().expect("a first line");
    assert!(url.starts_with("http://127.0.0.1:"), "{url}");
    let (mut guest, _) = tungstenite::connect(url.replace("http", "ws").replace('#', "room/") + "/socket")?;
    guest.send(r#"{"say":"join","key":"0123456789abcdef","name":"민아\u001b"}"#.into())?;
    let mut shows = |text: &str| assert!(lines.any(|line| line.contains(text)), "{text}");
    shows("█▀▀▀▀▀█");
    shows("민아: 0%");
    writeln!(keys, "start\nstart")?;
    shows("playing, under 90 s left");
    writeln!(keys, "more")?;
    shows("under 150 s left");
    while !guest.read()?.to_text()?.starts_with(r#"{"deal""#) {}
    guest.send(
        r#"{"say":"log","round":0,"from":0,"actions":[{"paint":{"ink":"filled","spots":[{"row":0,"col":0}]}}]}"#.into(),
    )?;
    shows("1  민아: ");
    writeln!(keys, "start")?;
    shows("Finale");
    shows("points, pictures with no hint: 1");
    writeln!(keys, "quit")?;
    assert!(host.wait()?.success());
    Ok(())
}

#[test]
fn quit_closes_the_room_for_good_even_after_a_line_that_is_not_unicode() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("dot.txt"), "2x2:1//1/")?;
    let token_of_a_run = || -> anyhow::Result<String> {
        let mut host = Command::new(env!("CARGO_BIN_EXE_jogak-cli"));
        host.current_dir(&folder).args(["host", "dot.txt", "--bind", "127.0.0.1:0", "--data", "data"]);
        let mut host = host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        host.stdin.take().expect("a pipe").write_all(b"remove \xeb\xaf\nquit\n")?;
        let output = host.wait_with_output()?;
        assert!(output.status.success());
        Ok(String::from_utf8(output.stdout)?.split(['#', '\n']).nth(1).expect("a join URL").to_owned())
    };
    assert_ne!(token_of_a_run()?, token_of_a_run()?);
    Ok(())
}

#[test]
fn a_bad_file_is_named_and_no_room_opens() {
    let failed = run(&[("empty.jogak", b"")], &["host", "empty.jogak", "--bind", "127.0.0.1:0"]);
    assert_eq!((failed.code, &*failed.out), (Some(1), ""));
    assert!(failed.err.contains("empty.jogak") && failed.err.contains("is empty"), "{}", failed.err);
}
