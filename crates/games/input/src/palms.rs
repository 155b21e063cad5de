//! Tells a palm from a finger by how much glass each covers, on screens that report it.

use crate::{PointerEvent, PointerKind, PointerType};

/// In CSS pixels, about 15 mm.
const PALM_WIDTH: f64 = 80.0;
/// Screens differ in what they report, so a touch is a palm only beside one that is this many times as narrow.
const TIMES_A_FINGER: f64 = 3.0;

/// The touches that are down.
#[derive(Debug, Clone, Default)]
pub struct Palms(Vec<Touch>);

#[derive(Debug, Clone)]
struct Touch {
    last: PointerEvent,
    /// The most so far, since a hand rolls and a finger starts as a dot.
    width: f64,
    is_palm: bool,
}

impl Palms {
    /// What a board should hear of `event`, whose pointer is `width` wide. A palm is cancelled once it shows itself
    /// as one, and is then unheard until it lifts.
    pub fn sift(&mut self, event: PointerEvent, width: f64) -> Vec<PointerEvent> {
        if !event.is(PointerType::Touch) {
            return vec![event];
        }
        if event.kind == PointerKind::Down {
            self.0.retain(|touch| !event.primary && touch.last.pointer != event.pointer);
            self.0.push(Touch { last: event, width, is_palm: false });
        }
        let Some(index) = self.0.iter().position(|touch| touch.last.pointer == event.pointer) else {
            return vec![event];
        };
        let touch = &mut self.0[index];
        (touch.last, touch.width) = (event, touch.width.max(width));
        let mut heard = self.cancel_new_palms(event.t);
        heard.extend((!self.0[index].is_palm).then_some(event));
        if matches!(event.kind, PointerKind::Up | PointerKind::Cancel) {
            self.0.remove(index);
        }
        heard
    }

    fn cancel_new_palms(&mut self, t: f64) -> Vec<PointerEvent> {
        // The DOM gives a width of 1 where it knows none.
        let known = self.0.iter().map(|touch| touch.width).filter(|&width| width > 1.0);
        let least = (known.fold(f64::INFINITY, f64::min) * TIMES_A_FINGER).max(PALM_WIDTH);
        let cancel = |touch: &mut Touch| {
            touch.is_palm = true;
            PointerEvent { kind: PointerKind::Cancel, t, ..touch.last }
        };
        self.0.iter_mut().filter(|touch| !touch.is_palm && touch.width >= least).map(cancel).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Point, Pointer,
        PointerKind::{Cancel, Down, Move, Up},
    };

    /// The first event's touch is the primary one.
    fn heard(events: &[(PointerKind, i64, f64)]) -> Vec<(PointerKind, i64)> {
        let mut palms = Palms::default();
        let sift = |&(kind, id, width)| {
            let (pointer, at) = (Pointer { id, device: PointerType::Touch }, Point { x: 0.0, y: 0.0 });
            palms.sift(PointerEvent { kind, pointer, primary: id == events[0].1, buttons: 1, at, t: 0.0 }, width)
        };
        events.iter().flat_map(sift).map(|event| (event.kind, event.pointer.id)).collect()
    }

    #[test]
    fn a_palm_is_cancelled_before_the_finger_beside_it_lands() {
        let events =
            [(Down, 1, 120.0), (Down, 2, 20.0), (Move, 1, 120.0), (Up, 2, 20.0), (Move, 1, 60.0), (Up, 1, 1.0)];
        assert_eq!(heard(&events), [(Down, 1), (Cancel, 1), (Down, 2), (Up, 2)]);
    }

    #[test]
    fn a_palm_that_lands_or_spreads_beside_a_finger_is_not_heard() {
        assert_eq!(heard(&[(Down, 1, 20.0), (Down, 2, 120.0), (Up, 2, 1.0)]), [(Down, 1), (Cancel, 2)]);
        assert_eq!(heard(&[(Down, 1, 20.0), (Down, 2, 30.0), (Move, 2, 90.0)]), [(Down, 1), (Down, 2), (Cancel, 2)]);
    }

    #[test]
    fn a_broad_thumb_plays_alone_and_pinches_with_a_finger() {
        assert_eq!(heard(&[(Down, 1, 120.0), (Up, 1, 120.0)]), [(Down, 1), (Up, 1)]);
        for (thumb, finger) in [(120.0, 50.0), (70.0, 10.0), (120.0, 1.0)] {
            assert_eq!(heard(&[(Down, 1, thumb), (Down, 2, finger)]), [(Down, 1), (Down, 2)]);
        }
    }

    #[test]
    fn touches_whose_lifting_was_lost_are_forgotten_at_the_next_primary_one() {
        let events = [(Down, 1, 120.0), (Down, 2, 20.0), (Down, 1, 120.0), (Up, 1, 120.0)];
        assert_eq!(heard(&events)[3..], [(Down, 1), (Up, 1)]);
    }
}
