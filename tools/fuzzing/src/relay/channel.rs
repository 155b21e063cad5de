//! A relay that meddles with a host's frames on their way to a guest. Each three bytes of the input are one change.

use std::sync::LazyLock;

use jogak_relay_protocol::{Channel, MAX_CHANNEL_MESSAGE_BYTES, Side, wire::MAX_FRAME_BYTES};

use super::LINK;

pub const SEED: [[u8; 3]; 3] = [[0, 4, 1], [2, 3, 4], [3, 5, 0]];
const MOST_CHANGES: usize = 16;

/// Two are alike, and one takes two frames.
static MESSAGES: LazyLock<[Vec<u8>; 5]> =
    LazyLock::new(|| [b"move".into(), b"move".into(), Vec::new(), vec![7; MAX_FRAME_BYTES], b"last".into()]);
static SENT: LazyLock<Frames> = LazyLock::new(|| frames(Side::Host, 1));
/// The same messages, sealed in the other direction and on an earlier connection.
static FOREIGN: LazyLock<[Frames; 2]> = LazyLock::new(|| [frames(Side::Guest, 1), frames(Side::Host, 2)]);

type Frames = Vec<Vec<u8>>;

/// Frames open for exactly as long as they are those that were sent, in their order.
pub fn check(input: &[u8]) -> bool {
    let mut frames = SENT.clone();
    for &change in input.as_chunks().0.iter().take(MOST_CHANGES) {
        meddle(&mut frames, change);
    }
    let untouched = frames.iter().zip(&*SENT).take_while(|(frame, sent)| frame == sent).count();
    let mut guest = channel(Side::Guest, 1);
    let opened = Vec::from_iter(frames.iter().map_while(|frame| guest.open(frame).ok()));
    assert_eq!(opened.len(), untouched);
    let messages = Vec::from_iter(opened.into_iter().flatten());
    assert!(MESSAGES.starts_with(&messages));
    assert_eq!(messages.len() == MESSAGES.len(), untouched == SENT.len());
    untouched > 0
}

fn meddle(frames: &mut Frames, [kind, at, with]: [u8; 3]) {
    let (count, number) = (frames.len(), usize::from(with));
    let Some(at) = usize::from(at).checked_rem(count) else { return };
    match kind % 8 {
        0 => {
            // Scaled, so that both ends of a long frame are in reach.
            let place = frames[at].len().saturating_sub(1) * number / 255;
            frames[at].get_mut(place).into_iter().for_each(|byte| *byte ^= 1 << (kind / 32));
        }
        1 => drop(frames.remove(at)),
        2 => frames.swap(at, number % count),
        3 => frames.insert(at, SENT[number % SENT.len()].clone()),
        4 => frames[at].truncate(number),
        5 => frames[at].push(with),
        6 => frames[at] = FOREIGN[number % 2][at % SENT.len()].clone(),
        _ => frames.push(frames[at].clone()),
    }
}

fn channel(side: Side, connection: u8) -> Channel {
    Channel::new(&LINK, side, [0; 16], [connection; 16], MAX_CHANNEL_MESSAGE_BYTES)
}

fn frames(side: Side, connection: u8) -> Frames {
    let mut channel = channel(side, connection);
    MESSAGES.iter().flat_map(|message| channel.seal(message)).collect()
}
