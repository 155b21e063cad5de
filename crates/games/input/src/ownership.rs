//! Which pointer holds the board.

use crate::{Contact, PointerEvent, PointerKind, PointerType};

/// For this long after a pen or mouse was heard from, a touch is the hand that holds it.
pub const PALM_GUARD_MS: f64 = 2_000.0;

/// At most one pointer, with the game's record `G` of what it is doing. Dropping the owner drops
/// the record, so no ghost can outlive its pointer.
#[derive(Debug, Clone)]
pub struct Ownership<G> {
    slop: f64,
    owner: Option<Owner<G>>,
}

#[derive(Debug, Clone)]
pub struct Owner<G> {
    pub gesture: G,
    pub contact: Contact,
    /// The `down` of the latest touch to land on the board beside this one. It does nothing until it
    /// plainly drags, so a palm that lands changes nothing, and an owner that is a palm locks nothing.
    rival: Option<PointerEvent>,
}

impl<G> Ownership<G> {
    pub fn new(slop: f64) -> Self {
        Self { slop, owner: None }
    }

    pub fn owner(&self) -> Option<&Owner<G>> {
        self.owner.as_ref()
    }

    pub(crate) fn owner_mut(&mut self) -> Option<&mut Owner<G>> {
        self.owner.as_mut()
    }

    pub(crate) fn give_to(&mut self, contact: Contact, gesture: G) {
        self.owner = Some(Owner { gesture, contact, rival: None });
    }

    pub fn drop_gesture(&mut self) {
        self.owner = None;
    }

    pub fn drop_touch(&mut self) {
        self.owner.take_if(|owner| owner.contact.is_touch());
    }

    /// `grab` gives the gesture that a `down` would begin, or `None` if it is off the board. Returns
    /// the owner whose `up` this is, which makes no move if it [was a palm](Contact::was_palm).
    pub fn handle(&mut self, event: &PointerEvent, grab: impl Fn(&PointerEvent) -> Option<G>) -> Option<Owner<G>> {
        if event.kind == PointerKind::Down {
            self.land(event, grab);
            return None;
        }
        let Some(mut owner) = self.owner.take_if(|owner| owner.contact.pointer == event.pointer) else {
            self.follow_rival(event, grab);
            return None;
        };
        let let_go_unseen = event.kind == PointerKind::Move && event.is(PointerType::Mouse) && event.buttons == 0;
        if event.kind == PointerKind::Cancel || let_go_unseen || !event.is_real() {
            return None;
        }
        if owner.contact.follow(event) {
            owner.rival = None;
        }
        if event.kind == PointerKind::Up {
            return Some(owner);
        }
        self.owner = Some(owner);
        None
    }

    fn land(&mut self, down: &PointerEvent, grab: impl Fn(&PointerEvent) -> Option<G>) {
        match &mut self.owner {
            _ if !down.is_real() => {}
            Some(owner) if !owner.yields_to(down) => {
                if owner.contact.is_touch() && down.is(PointerType::Touch) {
                    owner.rival = grab(down).map(|_| *down);
                }
            }
            _ => {
                let contact = Contact::new(down, self.slop);
                self.owner = grab(down).map(|gesture| Owner { gesture, contact, rival: None });
            }
        }
    }

    fn follow_rival(&mut self, event: &PointerEvent, grab: impl Fn(&PointerEvent) -> Option<G>) {
        let Some(owner) = &mut self.owner else { return };
        let Some(down) = owner.rival.filter(|down| down.pointer == event.pointer) else { return };
        let mut contact = Contact::new(&down, self.slop);
        if event.kind != PointerKind::Move {
            owner.rival = None;
        } else if event.is_real()
            && contact.follow(event)
            && owner.contact.is_idle(event.t)
            && let Some(gesture) = grab(&PointerEvent { t: event.t, ..down })
        {
            self.give_to(contact, gesture);
        }
    }
}

impl<G> Owner<G> {
    /// A primary `down` means that the browser knows of no other pointer of that type, so the
    /// owner's `up` was lost. But each type has its own primary, so a palm beside a pen is one too.
    pub(crate) fn yields_to(&self, down: &PointerEvent) -> bool {
        let owner = &self.contact;
        if down.is(PointerType::Touch) && !owner.is_touch() {
            return (down.t - owner.last_t).abs() >= PALM_GUARD_MS;
        }
        down.pointer == owner.pointer || owner.is_resting(down.t) || down.primary
    }
}
