use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::run;

const DOT: (&str, &[u8]) = ("dot.txt", b"2x2:1//1/");

#[test]
fn a_page_holds_all_that_it_needs() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let out = folder.path().join("dot.html");
    let shared = run(&[DOT], &["share", "dot.txt", "--out", &out.to_string_lossy()]);
    assert_eq!((shared.code, &*shared.out, &*shared.err), (Some(0), "", ""));
    let page = fs::read_to_string(out)?;
    let addresses = Vec::from_iter(["href=\"", "src=\"", "url(\""].iter().flat_map(|start| page.split(start).skip(1)));
    assert!(addresses.len() >= 4 && addresses.iter().all(|address| address.starts_with("data:")));
    assert!(page.contains(r#"id="share.bin""#));
    Ok(())
}

#[test]
fn a_relay_prints_its_address_and_a_share_its_link() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut relay = Command::new(env!("CARGO_BIN_EXE_jogak-cli"));
    let mut relay =
        relay.args(["relay", "--bind", "127.0.0.1:0", "--data"]).arg(folder.path()).stdout(Stdio::piped()).spawn()?;
    let address = BufReader::new(relay.stdout.take().expect("a pipe")).lines().next().expect("a first line")?;
    let shared = run(&[DOT], &["share", "dot.txt", "--relay", &address]);
    relay.kill()?;
    relay.wait()?;
    assert!(address.starts_with("http://127.0.0.1:"), "{address}");
    assert_eq!(
        shared.out.trim_end().split_once('#').map(|(start, link)| (start, link.len())),
        Some((&*address, 45)),
        "{}",
        shared.err
    );
    Ok(())
}

#[test]
fn bad_usage_and_bad_input_are_told_apart() {
    for (args, code, says) in [
        ("dot.txt", 2, "--out"),
        ("dot.txt --out a.html --relay http://127.0.0.1:1", 2, "cannot be used with"),
        ("dot.txt --out dot.txt", 1, "this is the input file"),
        ("none.jogak --out a.html", 1, "none.jogak"),
        ("dot.txt --relay http://relay.invalid", 1, "needs https"),
    ] {
        let failed = run(&[DOT], &Vec::from_iter(["share"].into_iter().chain(args.split(' '))));
        assert_eq!((failed.code, failed.err.contains(says)), (Some(code), true), "{args}: {}", failed.err);
    }
}
