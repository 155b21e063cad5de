use jogak_api::Fault;
use jogak_room::{Guest, GuestMessage, HostMessage, Memory};
use jogak_session::{Batch, HintReply, Update};
use js_sys::{Function, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::{
    backend::{Reply, at_once},
    play::GameDriver,
    widgets::{now, random_key},
};

/// This page's place in a room, whatever carries its messages.
#[derive(Clone, Copy)]
pub struct Seat {
    guest: StoredValue<Guest, LocalStorage>,
    changed: Trigger,
    /// Wakes whoever waits for the next change.
    waker: StoredValue<Option<Function>, LocalStorage>,
    /// Called after every change, with what is to be sent.
    post: Callback<(Vec<GuestMessage>, Memory)>,
}

impl Seat {
    pub fn new(
        memory: Option<Memory>,
        is_watching: bool,
        post: impl Fn(Vec<GuestMessage>, Memory) + Send + Sync + 'static,
    ) -> Self {
        let memory = memory.unwrap_or_else(|| Memory::new(random_key()));
        let guest = if is_watching { Guest::watching(memory) } else { Guest::new(memory) };
        let post = Callback::new(move |(messages, memory)| post(messages, memory));
        Self {
            guest: StoredValue::new_local(guest),
            changed: Trigger::new(),
            waker: StoredValue::new_local(None),
            post,
        }
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Guest) -> T) -> Memo<T> {
        Memo::new(move |_| {
            self.changed.track();
            self.guest.with_value(part)
        })
    }

    /// `None` once the page has left the room.
    pub fn change<T>(self, change: impl FnOnce(&mut Guest) -> T) -> Option<T> {
        let answer = self.quietly(change)?;
        self.changed.notify();
        self.waker.write_value().take().map(|wake| wake.call0(&JsValue::NULL));
        Some(answer)
    }

    async fn next_change(self) {
        let _ = JsFuture::from(Promise::new(&mut |wake, _| _ = self.waker.try_set_value(Some(wake)))).await;
    }

    pub fn hear(self, message: HostMessage) {
        self.change(|guest| guest.hear(message, now()));
    }

    /// For what the screen around the board does not show.
    pub fn quietly<T>(self, change: impl FnOnce(&mut Guest) -> T) -> Option<T> {
        let (answer, post) =
            self.guest.try_update_value(|guest| (change(guest), (guest.take_messages(), guest.memory())))?;
        self.post.try_run(post);
        Some(answer)
    }
}

impl GameDriver for Seat {
    fn play(&self, batch: Batch) -> Reply<Update> {
        let update = self.quietly(|guest| guest.play(&batch, now())).flatten();
        if self.is_busy() {
            self.changed.notify();
        }
        at_once(update.ok_or(Fault::Gone))
    }

    fn hint(&self, _: u32, deeper: bool) -> Reply<HintReply> {
        let seat = *self;
        seat.change(|guest| guest.ask_hint(deeper));
        Box::pin(async move {
            loop {
                if let Some(reply) = seat.quietly(Guest::take_hint_reply).ok_or(Fault::Gone)? {
                    return Ok(reply?);
                }
                seat.next_change().await;
            }
        })
    }

    fn hints_left(&self, _: u32) -> Reply<u32> {
        at_once(self.guest.try_with_value(Guest::hints_left).ok_or(Fault::Gone))
    }

    fn is_race(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.guest.try_with_value(Guest::is_asking).unwrap_or(false)
    }
}
