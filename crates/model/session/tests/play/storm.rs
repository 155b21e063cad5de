//! Three fingers, a pen and a mouse at once, through a browser that loses, repeats and reorders events.

use jogak_input::{Point, Pointer, PointerEvent, PointerKind, PointerType, Size};
use jogak_session::Input;
use rand::Rng;
use rand_pcg::Pcg32;

use crate::{faults::pick, page::Page};

const POINTERS: [PointerType; 5] =
    [PointerType::Touch, PointerType::Touch, PointerType::Touch, PointerType::Pen, PointerType::Mouse];

/// Sends about `count` events in small batches, and calls `check` after each batch. Gives how many were sent.
pub fn blow(page: &mut Page, rng: &mut Pcg32, count: usize, check: impl Fn(&Page)) -> usize {
    let mut events = gestures(page.stage, rng, count);
    garble(&mut events, rng);
    let mut rest = &events[..];
    while let Some(part) = rest.split_off(..rng.random_range(1..8).min(rest.len().max(1))) {
        page.t = part.iter().map(|event| event.t).fold(page.t, f64::max);
        page.send(part.iter().copied().map(Input::from));
        check(page);
    }
    events.len()
}

/// As a sound browser would report them.
fn gestures(stage: Size, rng: &mut Pcg32, count: usize) -> Vec<PointerEvent> {
    let (mut down, mut t) = ([None::<PointerEvent>; POINTERS.len()], 0.0);
    // Some storms are mostly of one pointer, so that gestures get to their end.
    let (favourite, bias) = (rng.random_range(0..POINTERS.len()), rng.random());
    let next = |number: usize| {
        t += pick(rng, &[0.0, 8.0, 8.0, 16.0, 16.0, 16.0, 120.0, 1_100.0]);
        let index = if rng.random_bool(bias) { favourite } else { rng.random_range(0..POINTERS.len()) };
        let event = match down[index] {
            Some(last) => PointerEvent { t, ..follow(last, rng) },
            None => {
                let device = POINTERS[index];
                // Some browsers give each touch a new id, and others reuse the lowest.
                let id = if favourite % 2 == 0 && device == PointerType::Touch { number + 5 } else { index };
                PointerEvent {
                    kind: PointerKind::Down,
                    pointer: Pointer { id: id as i64, device },
                    primary: down.iter().flatten().all(|other| other.pointer.device != device),
                    buttons: if device == PointerType::Touch { 1 } else { pick(rng, &[1, 1, 1, 2, 4]) },
                    at: Point {
                        x: rng.random_range(-40.0..stage.width + 40.0),
                        y: rng.random_range(-40.0..stage.height + 40.0),
                    },
                    t,
                }
            }
        };
        down[index] = Some(event).filter(|event| event.buttons != 0);
        event
    };
    (0..count).map(next).collect()
}

fn follow(last: PointerEvent, rng: &mut Pcg32) -> PointerEvent {
    use PointerKind::*;
    let (kind, reach) =
        (pick(rng, &[Move, Move, Move, Move, Move, Up, Up, Up, Cancel]), pick(rng, &[2.0, 30.0, 150.0]));
    let [x, y] = [last.at.x, last.at.y].map(|from| from + rng.random_range(-reach..reach));
    PointerEvent { kind, at: Point { x, y }, buttons: if kind == Move { last.buttons } else { 0 }, ..last }
}

/// Up to a third of the events each are lost, repeated, and moved by up to eight places.
fn garble(events: &mut Vec<PointerEvent>, rng: &mut Pcg32) {
    let rate = rng.random_range(0.0..0.33);
    let copies = |event| vec![event; usize::from(!rng.random_bool(rate)) + usize::from(rng.random_bool(rate))];
    *events = events.drain(..).flat_map(copies).collect();
    for at in 0..events.len() {
        if rng.random_bool(rate) {
            events.swap(at, at.saturating_sub(rng.random_range(1..=8)));
        }
    }
}
