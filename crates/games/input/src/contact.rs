use crate::{Point, Pointer, PointerEvent, PointerType};

/// How far a pointer may wander, in CSS pixels, and still be a tap.
pub const SLOP: f64 = 8.0;
/// A palm slides as it settles, so only a move of this many slops, the *reach*, is plainly meant.
const SLOPS_IN_REACH: f64 = 3.0;

const IDLE_MS: f64 = 1_000.0;
const RESTING_MS: f64 = 1_000.0;
/// Someone may hold a piece still for a long while, to think.
const RESTING_AFTER_ADVANCE_MS: f64 = 10_000.0;
const LONGEST_TAP_MS: f64 = 2_000.0;

/// One pointer, from its `down` on. It *advances* each time that it gets more than the reach from
/// where it last did.
#[derive(Debug, Clone, Copy)]
pub struct Contact {
    pub pointer: Pointer,
    pub down_at: Point,
    pub at: Point,
    pub(crate) down_t: f64,
    pub(crate) last_t: f64,
    /// The farthest that it has been from `down_at`.
    pub(crate) farthest: f64,
    slop: f64,
    mark: Point,
    advanced_t: Option<f64>,
}

impl Contact {
    pub(crate) fn new(down: &PointerEvent, slop: f64) -> Self {
        let PointerEvent { pointer, at, t, .. } = *down;
        Self { pointer, down_at: at, at, down_t: t, last_t: t, farthest: 0.0, slop, mark: at, advanced_t: None }
    }

    /// Says whether it advanced.
    pub(crate) fn follow(&mut self, event: &PointerEvent) -> bool {
        (self.at, self.last_t) = (event.at, event.t);
        self.farthest = self.farthest.max((event.at - self.down_at).length());
        let advances = self.is_beyond_reach(self.mark);
        if advances {
            (self.mark, self.advanced_t) = (event.at, Some(event.t));
        }
        advances
    }

    /// The same pointer, for a gesture that starts from where it is now.
    pub(crate) fn regrabbed(self) -> Self {
        Self { down_at: self.at, farthest: 0.0, ..self }
    }

    pub fn is_dragging(&self) -> bool {
        self.farthest > self.slop
    }

    pub fn is_touch(&self) -> bool {
        self.pointer.device == PointerType::Touch
    }

    /// Asked at its `up`: it lay there too long for a tap, and went nowhere.
    pub fn was_palm(&self) -> bool {
        self.is_touch() && self.advanced_t.is_none() && self.last_t - self.down_t >= LONGEST_TAP_MS
    }

    pub(crate) fn is_beyond_reach(&self, from: Point) -> bool {
        (self.at - from).length() > self.slop * SLOPS_IN_REACH
    }

    pub(crate) fn still_ms(&self, now: f64) -> f64 {
        now - self.advanced_t.unwrap_or(self.down_t)
    }

    /// It is not plainly in a drag just now.
    pub(crate) fn is_idle(&self, now: f64) -> bool {
        self.advanced_t.is_none() || self.still_ms(now) >= IDLE_MS
    }

    /// It is probably a palm.
    pub(crate) fn is_resting(&self, now: f64) -> bool {
        let patience = if self.advanced_t.is_some() { RESTING_AFTER_ADVANCE_MS } else { RESTING_MS };
        self.is_touch() && self.still_ms(now) >= patience
    }
}
