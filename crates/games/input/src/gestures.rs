//! Ownership for a board that can be zoomed: one pointer draws or pans, and two touches pinch.

use crate::{CameraMove, Contact, Ownership, Pointer, PointerEvent, PointerKind, PointerType, SLOP, Touches};

/// What a `down` begins. `D` is the board's record of a drawing, and `T` of what a tap would hit.
#[derive(Debug, Clone)]
pub enum Grip<D, T> {
    Draw(D),
    /// Moves the camera if it is dragged.
    Pan(Option<T>),
}

/// What an event has done.
#[derive(Debug, Clone)]
pub enum Gesture<D, T> {
    Steered(CameraMove),
    Drawn(D, Contact),
    Tapped(T),
}

/// While two touches pinch, nobody owns the board.
#[derive(Debug, Clone)]
pub struct Gestures<D, T> {
    ownership: Ownership<Grip<D, T>>,
    touches: Touches,
    pinch: Option<[Pointer; 2]>,
}

impl<D, T> Default for Gestures<D, T> {
    fn default() -> Self {
        Self { ownership: Ownership::new(SLOP), touches: Touches::default(), pinch: None }
    }
}

impl<D, T> Gestures<D, T> {
    /// `grab` is as for [`Ownership::handle`]. It may decline a touch that `is_on_board`, which can still pinch.
    pub fn handle(
        &mut self,
        event: &PointerEvent,
        is_on_board: bool,
        grab: impl Fn(&PointerEvent) -> Option<Grip<D, T>>,
    ) -> Option<Gesture<D, T>> {
        let before = self.touches.contact(event.pointer).copied();
        self.touches.follow(event, is_on_board);
        match event.kind {
            PointerKind::Down if event.is_real() => self.choose_pinch_on_landing(event),
            PointerKind::Move if self.pinch.is_none() && self.owner_contact().is_none_or(Contact::is_touch) => {
                self.pinch_with(event.pointer, self.touches.partner_in_motion(event.pointer));
            }
            _ => {}
        }
        match self.pinch {
            Some(pair) => self.follow_pinch(pair, event, before?).map(Gesture::Steered),
            None => self.follow_owner(event, grab),
        }
    }

    /// The drawing under way, and the pointer that makes it.
    pub fn drawing(&self) -> Option<(&D, &Contact)> {
        let owner = self.ownership.owner()?;
        if let Grip::Draw(drawing) = &owner.gesture { Some((drawing, &owner.contact)) } else { None }
    }

    pub fn drawing_mut(&mut self) -> Option<(&mut D, &Contact)> {
        let owner = self.ownership.owner_mut()?;
        if let Grip::Draw(drawing) = &mut owner.gesture { Some((drawing, &owner.contact)) } else { None }
    }

    pub fn is_held(&self) -> bool {
        self.pinch.is_some() || self.ownership.owner().is_some()
    }

    pub fn is_steering(&self) -> bool {
        self.pinch.is_some() || (self.drawing().is_none() && self.owner_contact().is_some_and(Contact::is_dragging))
    }

    pub fn drop_gesture(&mut self) {
        self.ownership.drop_gesture();
        self.pinch = None;
    }

    /// For when the browser says that no touch is left on the screen.
    pub fn drop_touches(&mut self) {
        self.ownership.drop_touch();
        self.touches.clear();
        self.pinch = None;
    }

    fn owner_contact(&self) -> Option<&Contact> {
        self.ownership.owner().map(|owner| &owner.contact)
    }

    /// Touches that are plainly at work keep to it, whatever else lands.
    fn choose_pinch_on_landing(&mut self, down: &PointerEvent) {
        let is_at_work = |pointer: Pointer| self.touches.contact(pointer).is_some_and(|touch| !touch.is_idle(down.t));
        let is_whole = |pair: &[Pointer; 2]| pair.iter().all(|&one| self.touches.contact(one).is_some());
        let is_touch = down.is(PointerType::Touch);
        if is_touch && self.pinch.is_some_and(|pair| is_whole(&pair) && pair.into_iter().any(is_at_work)) {
            return;
        }
        let may_join = |first: &Pointer| match self.ownership.owner() {
            Some(owner) if !owner.contact.is_touch() => owner.yields_to(down),
            Some(owner) => owner.contact.pointer == *first || !is_at_work(owner.contact.pointer),
            None => true,
        };
        let partner = self.touches.partners_on_landing().find(may_join).filter(|_| is_touch);
        self.pinch_with(down.pointer, partner);
    }

    fn pinch_with(&mut self, pointer: Pointer, partner: Option<Pointer>) {
        self.pinch = partner.map(|partner| [partner, pointer]);
        for finger in self.pinch.into_iter().flatten() {
            self.ownership.drop_gesture();
            self.touches.note_steering(finger);
        }
    }

    /// `before` is the event's touch, as it was before the event.
    fn follow_pinch(&mut self, pair: [Pointer; 2], event: &PointerEvent, before: Contact) -> Option<CameraMove> {
        let index = pair.iter().position(|&finger| finger == event.pointer)?;
        let other = *self.touches.contact(pair[1 - index])?;
        if matches!(event.kind, PointerKind::Up | PointerKind::Cancel) {
            self.pinch = None;
            self.ownership.give_to(other.regrabbed(), Grip::Pan(None));
        }
        (event.kind == PointerKind::Move && event.is_real()).then(|| CameraMove::pinch(before.at, event.at, other.at))
    }

    fn follow_owner(
        &mut self,
        event: &PointerEvent,
        grab: impl Fn(&PointerEvent) -> Option<Grip<D, T>>,
    ) -> Option<Gesture<D, T>> {
        let is_its_drag = |contact: &&Contact| contact.pointer == event.pointer && contact.is_dragging();
        let dragged_to = self.owner_contact().filter(is_its_drag).map(|contact| contact.at);
        // A pan starts late, once it is a drag, and then catches up with its pointer.
        let pan =
            |contact: &Contact| Gesture::Steered(CameraMove::pan(contact.at - dragged_to.unwrap_or(contact.down_at)));

        if let Some(released) = self.ownership.handle(event, grab) {
            return match released.gesture {
                _ if released.contact.was_palm() => None,
                Grip::Draw(drawing) => Some(Gesture::Drawn(drawing, released.contact)),
                Grip::Pan(_) if released.contact.is_dragging() => Some(pan(&released.contact)),
                Grip::Pan(target) => target.map(Gesture::Tapped),
            };
        }
        let panning = *self.owner_contact().filter(is_its_drag).filter(|_| self.drawing().is_none())?;
        if panning.is_beyond_reach(panning.down_at) {
            self.touches.note_steering(panning.pointer);
        }
        Some(pan(&panning))
    }
}
