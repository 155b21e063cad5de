//! Who is in the room.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use jogak_puzzle::Level;
use jogak_session::{Look, Name, PlayerId};

use crate::{MAX_GUESTS, Played, Refusal, Room, RoomChange, RoomError, SeatId};

/// Long enough that nobody guesses another's.
const KEY_BYTES: RangeInclusive<usize> = 16..=64;
pub const MAX_WATCHERS: usize = 16;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seat {
    pub key: String,
    pub name: String,
    pub look: Look,
    pub level: Level,
    /// Only a seat on the host's device has one.
    pub player: Option<PlayerId>,
    /// The seat stays, so that its key stays out.
    pub removed: bool,
    /// The rounds whose answer they knew from making or playing the puzzle before.
    pub seen: BTreeSet<usize>,
    /// By round.
    pub results: BTreeMap<usize, Played>,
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
        check_key(&key)?;
        let is_host = player.is_some();
        let is_theirs =
            |seat: &Seat| seat.player.as_ref() == player && if is_host { !seat.removed } else { seat.key == key };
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
        let (name, look) = (name.as_str().into(), Look::nth(id.0));
        self.seats.push(Seat { key, name, look, player: player.cloned(), ..Seat::default() });
        self.change_seat(id, |_| ())?;
        self.mark_if_seen(id);
        Ok(Some(id))
    }

    /// A locked room lets in no new screen either. Those that have gone make way for new ones.
    pub(crate) fn admit_watcher(&mut self, key: &str) -> Result<(), Refusal> {
        check_key(key)?;
        let is_new = !self.watchers.contains_key(key);
        if is_new && self.plan.locked {
            return Err(Refusal::Locked);
        }
        if is_new && self.watchers.len() >= MAX_WATCHERS {
            self.watchers.retain(|_, connections| *connections > 0);
            (self.watchers.len() < MAX_WATCHERS).then_some(()).ok_or(Refusal::TooManyScreens)?;
        }
        *self.watchers.entry(key.into()).or_default() += 1;
        Ok(())
    }

    pub(crate) fn change_seat(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) -> Result<(), Refusal> {
        change(self.seats.get_mut(id.0).ok_or(Refusal::NotNow)?);
        self.unsaved.changes.push(RoomChange::Seat(id));
        self.totals.take();
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: SeatId) -> Result<(), Refusal> {
        self.change_seat(id, |seat| seat.removed = true)?;
        self.joint.iter_mut().for_each(|joint| joint.withdraw_hand(id));
        (0..=self.plan.round).for_each(|round| self.withdraw(id, round));
        if self.plan.turn == Some(id) {
            self.end_race();
        }
        Ok(())
    }

    /// Takes a game out of the evening.
    pub(crate) fn withdraw(&mut self, seat: SeatId, round: usize) {
        self.collect_progress();
        let had_game = round == self.plan.round && self.games.remove(&seat).is_some();
        if self.seats[seat.0].results.remove(&round).is_some() || had_game {
            self.unsaved.changes.push(RoomChange::Withdrawn { round, seat });
        }
    }

    fn mark_if_seen(&mut self, id: SeatId) {
        let (has_begun, seat) =
            (self.games.get(&id).is_some_and(|game| !game.session.log().is_empty()), &mut self.seats[id.0]);
        if !has_begun && self.have_seen.contains(&Name::fold(&seat.name)) && seat.seen.insert(self.plan.round) {
            self.unsaved.changes.push(RoomChange::Seat(id));
        }
    }
}

fn check_key(key: &str) -> Result<(), Refusal> {
    if KEY_BYTES.contains(&key.len()) { Ok(()) } else { Err(Refusal::NotUnderstood) }
}
