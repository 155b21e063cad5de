//! Who is in the room.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use jogak_session::{Name, Outcome, PlayerId};

use crate::{MAX_GUESTS, Refusal, Room, RoomChange, RoomError, SeatId};

/// Long enough that nobody guesses another's.
const KEY_BYTES: RangeInclusive<usize> = 16..=64;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seat {
    pub key: String,
    pub name: String,
    /// Only the host's own seat has one.
    pub player: Option<PlayerId>,
    /// The seat stays, so that its key stays out.
    pub removed: bool,
    /// The rounds whose answer they knew from making or playing the puzzle before.
    pub seen: BTreeSet<usize>,
    /// By round.
    pub results: BTreeMap<usize, Outcome>,
    /// The round whose picture their page has loaded.
    pub ready_for: Option<usize>,
    /// The number of the newest connection, while it lasts.
    pub connection: Option<u64>,
}

impl Seat {
    pub(crate) fn is_online(&self) -> bool {
        self.connection.is_some()
    }

    /// The host's own pictures need no loading.
    pub(crate) fn is_ready_for(&self, round: usize) -> bool {
        self.ready_for == Some(round) || self.player.is_some()
    }
}

impl Room {
    pub fn seat(&self, id: SeatId) -> &Seat {
        &self.seats[id.0]
    }

    /// Says who knows the current round's answer from before, by their folded names. A game that has begun stays as it is.
    pub fn mark_seen(&mut self, names: BTreeSet<String>) {
        self.have_seen = names;
        (0..self.seats.len()).for_each(|index| self.mark_if_seen(SeatId(index)));
        self.changed();
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.seats.iter().enumerate().filter(|(_, seat)| !seat.removed).map(|(index, seat)| (SeatId(index), seat))
    }

    /// `None` for a new key that came without a name. `player` is the host's, who needs no key to come back.
    pub(crate) fn take_seat(
        &mut self,
        key: String,
        name: Option<&str>,
        player: Option<&PlayerId>,
    ) -> Result<Option<SeatId>, RoomError> {
        if !KEY_BYTES.contains(&key.len()) {
            return Err(Refusal::NotUnderstood.into());
        }
        let is_host = player.is_some();
        let is_theirs =
            |seat: &Seat| seat.player.is_some() == is_host && if is_host { !seat.removed } else { seat.key == key };
        if let Some(index) = self.seats.iter().position(is_theirs) {
            return if self.seats[index].removed { Err(Refusal::Removed.into()) } else { Ok(Some(SeatId(index))) };
        }
        if !is_host && self.plan.locked {
            return Err(Refusal::Locked.into());
        }
        if !is_host && self.seats().filter(|(_, seat)| seat.player.is_none()).count() >= MAX_GUESTS {
            return Err(Refusal::Full.into());
        }
        let Some(name) = name.map(Name::new).transpose()? else { return Ok(None) };
        let folded = Name::fold(name.as_str());
        if self.seats().any(|(_, seat)| Name::fold(&seat.name) == folded) {
            return Err(Refusal::NameTaken.into());
        }
        let id = SeatId(self.seats.len());
        self.seats.push(Seat { key, name: name.as_str().into(), player: player.cloned(), ..Seat::default() });
        self.unsaved.changes.push(RoomChange::Seat(id));
        self.mark_if_seen(id);
        Ok(Some(id))
    }

    pub(crate) fn remove(&mut self, id: SeatId) -> Result<(), Refusal> {
        self.seats.get_mut(id.0).ok_or(Refusal::NotNow)?.removed = true;
        self.collect_progress();
        self.unsaved.changes.push(RoomChange::Seat(id));
        if self.games.remove(&id).is_some_and(|game| game.session.outcome().is_none()) {
            self.unsaved.changes.push(RoomChange::GameDropped { round: self.plan.round, seat: id });
        }
        Ok(())
    }

    fn mark_if_seen(&mut self, id: SeatId) {
        let (has_begun, seat) =
            (self.games.get(&id).is_some_and(|game| !game.session.log().is_empty()), &mut self.seats[id.0]);
        if !has_begun && self.have_seen.contains(&Name::fold(&seat.name)) && seat.seen.insert(self.plan.round) {
            self.unsaved.changes.push(RoomChange::Seat(id));
        }
    }
}
