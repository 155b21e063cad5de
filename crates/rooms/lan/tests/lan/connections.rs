use std::{
    env,
    io::{Read, Write},
    net::TcpStream,
    process::Command,
};

use jogak_api::Invite;
use jogak_lan::Addresses;
use jogak_room::MAX_GUESTS;

use crate::rig::{Device, connect, join};

fn open() -> (Device, Invite) {
    let device = Device::new(Addresses { fixed: Some(([127, 0, 0, 1], 0).into()), ..Addresses::default() }, &[]);
    let invite = device.invite_on(("lo", 1));
    (device, invite)
}

/// Leaves the connection open, as a browser does.
fn load_page(invite: &Invite) -> TcpStream {
    let (mut stream, mut status) = (connect(invite.address), [0; 12]);
    stream.write_all(format!("GET / HTTP/1.1\r\nHost: {}\r\n\r\n", invite.address).as_bytes()).unwrap();
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    stream
}

#[test]
fn a_connection_with_no_request_under_way_is_closed() {
    let (_device, invite) = open();
    let mut unfinished = connect(invite.address);
    unfinished.write_all(b"GET / HT").unwrap();
    for (name, mut stream) in
        [("silent", connect(invite.address)), ("unfinished", unfinished), ("done", load_page(&invite))]
    {
        let closed = stream.read_to_end(&mut Vec::new());
        assert!(closed.is_ok(), "{name}: {closed:?}");
    }
}

#[test]
fn a_full_room_fits_in_a_process_that_starts_with_256_open_files() {
    const IS_CHILD: &str = "JOGAK_CHILD";
    if env::var_os(IS_CHILD).is_none() {
        let mut child = Command::new("sh");
        child.args(["-c", r#"ulimit -Sn 256 && exec "$0" "$@""#]).arg(env::current_exe().unwrap());
        let output = child.arg("a_full_room_fits").env(IS_CHILD, "1").output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        return assert!(report.contains("ok. 1 passed"), "{report}");
    }
    let (device, invite) = open();
    let _guests: Vec<_> =
        (0..MAX_GUESTS).map(|guest| (load_page(&invite), join(&invite, &format!("g{guest}")))).collect();
    assert_eq!(device.runner.with_room(|room| room.scoreboard().rows.len()), MAX_GUESTS);
}
