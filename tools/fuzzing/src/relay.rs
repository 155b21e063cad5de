//! An input is a byte that picks one of these checks, and then that check's own input.

mod channel;
mod routing;

use jogak_relay_protocol::{
    Id, Key, Link, LinkKind, Sealed,
    wire::{GuestId, HostFrame, MAX_FRAME_BYTES, list_entries, list_entry},
};

const LINK: Link = Link { kind: LinkKind::Share, id: Id([1; 16]), key: Key([2; 16]) };
const PLAIN: &[u8] = b"a puzzle";
const CHECKS: [fn(&[u8]) -> bool; 6] = [host_frame, result_list, link, sealed_share, channel::check, routing::check];

pub fn check(input: &[u8]) -> bool {
    input.split_first().is_some_and(|(&which, input)| CHECKS[usize::from(which) % CHECKS.len()](input))
}

pub fn seeds() -> Vec<Vec<u8>> {
    let seeds = [
        (0, HostFrame::Data(GuestId(7), b"a move").to_bytes()),
        (0, HostFrame::End(GuestId(7)).to_bytes()),
        (1, [list_entry(b"first"), list_entry(b""), list_entry(b"third")].concat()),
        (2, LINK.to_string().into()),
        (3, share()),
        (4, channel::SEED.concat()),
        (5, routing::SEED.concat()),
    ];
    seeds.into_iter().map(|(which, input)| [vec![which], input].concat()).collect()
}

fn host_frame(input: &[u8]) -> bool {
    let Some(frame) = HostFrame::parse(input) else { return false };
    assert_eq!(frame.to_bytes(), input);
    assert!(input.len() <= HostFrame::HEADER_BYTES + MAX_FRAME_BYTES);
    true
}

fn result_list(input: &[u8]) -> bool {
    let written = Vec::from_iter(list_entries(input).flat_map(list_entry));
    assert!(input.starts_with(&written));
    !written.is_empty()
}

/// A link has one spelling.
fn link(input: &[u8]) -> bool {
    let Ok(link) = String::from_utf8_lossy(input).parse::<Link>() else { return false };
    assert_eq!(link.to_string().as_bytes(), input);
    true
}

fn share() -> Vec<u8> {
    LINK.seal(Sealed::Share, [3; 24], PLAIN)
}

/// Only the very bytes that were sealed open, and only as what they were sealed as.
fn sealed_share(input: &[u8]) -> bool {
    let opened = LINK.open(Sealed::Share, input).ok();
    assert_eq!(opened.as_deref(), (input == share()).then_some(PLAIN));
    assert!(LINK.open(Sealed::Result, input).is_err());
    assert!(Link { id: Id([9; 16]), ..LINK }.open(Sealed::Share, input).is_err());
    opened.is_some()
}
