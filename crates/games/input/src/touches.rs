//! Every touch on the screen, and which two of them are a pinch.

use crate::{Contact, Point, Pointer, PointerEvent, PointerKind, PointerType, SLOP};

/// More than any screen reports. The rest are touches whose `up` was lost.
const MOST_TOUCHES: usize = 16;
/// Two fingers that land within this time of each other land together.
const TOGETHER_MS: f64 = 250.0;
/// A finger that has gone less far than this, in CSS pixels, may be waiting for a second.
const WAITING_PIXELS: f64 = 16.0;
/// A touch that has lain still for this long is a palm, whatever it did before.
const PALM_MS: f64 = 3_000.0;

/// In the order in which they landed.
#[derive(Debug, Clone, Default)]
pub struct Touches(Vec<Touch>);

#[derive(Debug, Clone)]
struct Touch {
    contact: Contact,
    is_on_board: bool,
    /// It has been in a pinch, or has plainly panned.
    has_steered: bool,
    /// Where it was when the latest touch landed, until it goes beyond reach of that.
    stays_near: Option<Point>,
}

impl Touches {
    /// `is_on_board` counts only for a `down`.
    pub fn follow(&mut self, event: &PointerEvent, is_on_board: bool) {
        if !event.is(PointerType::Touch) {
            return;
        }
        match event.kind {
            PointerKind::Down | PointerKind::Move if !event.is_real() => {}
            PointerKind::Down => self.land(event, is_on_board),
            PointerKind::Move => {
                if let Some(Touch { contact, stays_near, .. }) = self.touch_mut(event.pointer) {
                    contact.follow(event);
                    stays_near.take_if(|from| contact.is_beyond_reach(*from));
                }
            }
            PointerKind::Up | PointerKind::Cancel => self.0.retain(|touch| touch.contact.pointer != event.pointer),
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether this `up` ends a quick tap beside touches that all lie still. Browsers make no click of that.
    pub fn is_tap_beside_palm(&self, up: &PointerEvent) -> bool {
        let Some(mut finger) = self.contact(up.pointer).copied() else { return false };
        finger.follow(up);
        let mut others = self.0.iter().map(|touch| &touch.contact).filter(|other| other.pointer != up.pointer);
        self.0.len() > 1
            && !finger.is_dragging()
            && !finger.is_resting(up.t)
            && others.all(|other| other.is_idle(up.t) && finger.down_t - other.down_t > TOGETHER_MS)
    }

    pub(crate) fn contact(&self, pointer: Pointer) -> Option<&Contact> {
        self.0.iter().map(|touch| &touch.contact).find(|contact| contact.pointer == pointer)
    }

    pub(crate) fn note_steering(&mut self, pointer: Pointer) {
        if let Some(touch) = self.touch_mut(pointer) {
            touch.has_steered = true;
        }
    }

    /// The earlier touches with which the latest makes a pinch by landing, the nearest in time first.
    pub(crate) fn partners_on_landing(&self) -> impl Iterator<Item = Pointer> {
        let mut newest_first = self.0.iter().rev();
        let second = newest_first.next();
        let partners = newest_first.filter(move |first| second.is_some_and(|second| first.is_joined_by(second)));
        partners.map(|touch| touch.contact.pointer)
    }

    /// A touch that makes a pinch with `pointer` because both have moved while down together.
    pub(crate) fn partner_in_motion(&self, pointer: Pointer) -> Option<Pointer> {
        let moving = || self.0.iter().rev().filter(|touch| touch.stays_near.is_none());
        let one = moving().find(|touch| touch.contact.pointer == pointer)?;
        let other = moving().find(|other| other.contact.pointer != pointer && (one.is_on_board || other.is_on_board));
        other.map(|touch| touch.contact.pointer)
    }

    fn land(&mut self, down: &PointerEvent, is_on_board: bool) {
        // A primary touch is the only one, whether or not the others were seen to lift.
        self.0.retain(|touch| !down.primary && touch.contact.pointer != down.pointer);
        if self.0.len() == MOST_TOUCHES {
            self.0.remove(0);
        }
        self.0.push(Touch { contact: Contact::new(down, SLOP), is_on_board, has_steered: false, stays_near: None });
        self.0.iter_mut().for_each(|touch| touch.stays_near = Some(touch.contact.at));
    }

    fn touch_mut(&mut self, pointer: Pointer) -> Option<&mut Touch> {
        self.0.iter_mut().find(|touch| touch.contact.pointer == pointer)
    }
}

impl Touch {
    fn is_joined_by(&self, second: &Self) -> bool {
        let (first, now) = (&self.contact, second.contact.down_t);
        let awaits_second = now - first.down_t <= TOGETHER_MS || first.farthest < WAITING_PIXELS;
        first.still_ms(now) < PALM_MS && (self.has_steered || (second.is_on_board && awaits_second))
    }
}
