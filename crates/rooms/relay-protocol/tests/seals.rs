use jogak_relay_protocol::{wire::*, *};

fn link(seed: u8) -> Link {
    Link { kind: LinkKind::Room, id: Token([seed; 16]).id(), key: Key([seed + 1; 16]) }
}

fn ends(link: &Link, hosts: u8) -> [Channel; 2] {
    [Side::Guest, Side::Host].map(|side| Channel::new(link, side, [1; 16], [hosts; 16], 100_000))
}

#[test]
fn a_link_reads_back_and_a_cut_one_does_not() {
    for kind in [LinkKind::Share, LinkKind::Room] {
        let text = Link { kind, ..link(1) }.to_string();
        assert!(text.parse() == Ok(Link { kind, ..link(1) }));
        assert!((0..text.len()).all(|length| text[..length].parse::<Link>().is_err()));
    }
    assert!("조각".repeat(8).parse::<Link>().is_err());
}

#[test]
fn a_seal_opens_only_whole_and_as_what_it_is_under_its_own_link() {
    let sealed = link(1).seal(Sealed::Share, [7; 24], b"Gyeongju");
    assert_eq!(link(1).open(Sealed::Share, &sealed).unwrap(), b"Gyeongju");
    assert_eq!(link(1).open(Sealed::Result, &sealed), Err(Broken));
    assert_eq!(Link { id: link(2).id, ..link(1) }.open(Sealed::Share, &sealed), Err(Broken));
    assert_eq!(Link { key: link(2).key, ..link(1) }.open(Sealed::Share, &sealed), Err(Broken));
    for index in 0..sealed.len() {
        let mut altered = sealed.clone();
        altered[index] ^= 1;
        assert_eq!(link(1).open(Sealed::Share, &altered), Err(Broken));
        assert_eq!(link(1).open(Sealed::Share, &sealed[..index]), Err(Broken));
    }
}

#[test]
fn messages_of_any_length_arrive_whole_in_frames_that_a_relay_takes() {
    let [mut guest, mut host] = ends(&link(1), 2);
    for length in [0, 1, MAX_FRAME_BYTES - 17, MAX_FRAME_BYTES - 16, 100_000] {
        let message = Vec::from_iter((0..length).map(|index| index as u8));
        let frames = guest.seal(&message);
        assert!(frames.iter().all(|frame| frame.len() <= MAX_FRAME_BYTES));
        assert_eq!(Vec::from_iter(frames.iter().filter_map(|frame| host.open(frame).unwrap())), [message]);
    }
    assert!(guest.seal(&[0; 100_001]).iter().any(|frame| host.open(frame).is_err()));
}

#[test]
fn a_frame_that_is_repeated_skipped_reflected_or_from_an_earlier_connection_is_refused() {
    let [mut guest, mut host] = ends(&link(1), 2);
    let [first, second] = [b"one", b"two"].map(|message| guest.seal(message).remove(0));
    assert_eq!(host.open(&first), Ok(Some(b"one".into())));
    assert_eq!(host.open(&first), Err(Broken));
    assert_eq!(ends(&link(1), 2)[1].open(&second), Err(Broken));
    assert_eq!(ends(&link(1), 2)[0].open(&first), Err(Broken));
    assert_eq!(ends(&link(1), 3)[1].open(&first), Err(Broken));
}

#[test]
fn frames_and_lists_read_back() {
    for frame in [HostFrame::Data(GuestId(7), b"abc"), HostFrame::End(GuestId(u64::MAX))] {
        assert_eq!(HostFrame::parse(&frame.to_bytes()), Some(frame));
    }
    assert_eq!(HostFrame::parse(&[0; 8]), None);
    let list = [list_entry(b"abc"), list_entry(b""), list_entry(b"de")].concat();
    assert_eq!(Vec::from_iter(list_entries(&list)), [&b"abc"[..], b"", b"de"]);
    assert_eq!(list_entries(&list[..list.len() - 1]).count(), 2);
}
