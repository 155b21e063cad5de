//! A page cannot tell a host who is away from a room that has closed, so it goes by how long the silence lasts.

use std::time::Duration;

use jogak_room::Refusal;
use leptos::prelude::*;

use super::Seat;
use crate::{
    text::{Text, room},
    widgets::{every, now},
};

const LONG_MS: f64 = 20_000.0;
const LOST_MS: f64 = 120_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Outage {
    Short,
    Long,
    /// The board is put away, though it comes back if the room does.
    Lost,
}

impl Outage {
    pub fn of(seat: Seat) -> Memo<Option<Self>> {
        let (is_cut_off, tick) = (seat.watch(|guest| !guest.is_online() && !guest.is_shut_out()), Trigger::new());
        let since = Memo::new(move |_| is_cut_off.get().then(now));
        every(Duration::from_secs(1), move || tick.notify());
        Memo::new(move |_| {
            tick.track();
            since.get().map(|since| match now() - since {
                LOST_MS.. => Self::Lost,
                LONG_MS.. => Self::Long,
                _ => Self::Short,
            })
        })
    }

    pub fn words(outage: Memo<Option<Self>>, seat: Seat) -> Memo<Option<Text>> {
        let at_first = seat.watch(|guest| match guest.screen() {
            _ if guest.is_asking() => room::OFFLINE_ASKING,
            Some(_) => room::OFFLINE,
            None => room::CONNECTING,
        });
        let has_closed = seat.watch(|guest| guest.fault == Some(Refusal::Closed.into()));
        Memo::new(move |_| match outage.get() {
            None => has_closed.get().then_some(room::CLOSED),
            Some(Self::Short) => Some(at_first.get()),
            Some(_) => Some(room::OFFLINE_LONG),
        })
    }
}
