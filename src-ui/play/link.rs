use std::{sync::Arc, time::Duration};

use jogak_api::Fault;
use jogak_input::Size;
use jogak_puzzle::games;
use jogak_session::{Batch, Cue, Input, Phase, Update, View};
use leptos::{html::Div, prelude::*, task::spawn_local};

use super::{GameDriver, forward, keyboard, part};
use crate::widgets::{before_next_frame, every, now, toast};

/// Often enough for the clock's seconds to tick evenly.
const HEARTBEAT: Duration = Duration::from_millis(250);

/// The page's end of a game: inputs go in, and the view follows.
///
/// Commands can overtake each other, so one numbered batch is in flight at a time and the inputs
/// that come meanwhile wait for the next.
#[derive(Clone, Copy)]
pub struct GameLink {
    pub view: ReadSignal<View>,
    /// The latest batch's cues, if it had any.
    pub cues: ReadSignal<Vec<Cue>>,
    /// The board is covered and the clock stopped.
    pub paused: RwSignal<bool>,
    /// The element whose area the board may fill.
    pub stage: NodeRef<Div>,
    /// Under which the game was handed to this page.
    pub number: u32,
    /// Others play on the same board, so there is no redo, and no guess of one's own.
    pub is_joint: bool,
    outbox: StoredValue<Outbox>,
    driver: StoredValue<Arc<dyn GameDriver>>,
}

struct Outbox {
    sent: u32,
    /// The last batch whose reply the view holds.
    seen: u32,
    /// By the page's clock.
    sent_at: f64,
    stage: Size,
    waiting: Vec<Input>,
    is_due: bool,
    in_flight: bool,
    view: WriteSignal<View>,
    cues: WriteSignal<Vec<Cue>>,
}

impl GameLink {
    /// `None` unless `first` holds the whole view.
    pub fn open(driver: Arc<dyn GameDriver>, number: u32, first: Update, is_paused: bool) -> Option<Self> {
        let ((view, set_view), (cues, set_cues)) = (signal(View::updated(None, first)?), signal(Vec::new()));
        let outbox = Outbox {
            sent: 0,
            seen: 0,
            sent_at: 0.0,
            stage: Size::default(),
            waiting: Vec::new(),
            is_due: false,
            in_flight: false,
            view: set_view,
            cues: set_cues,
        };
        let (outbox, driver) = (StoredValue::new(outbox), StoredValue::new(driver));
        let link = Self {
            view,
            cues,
            paused: RwSignal::new(is_paused),
            stage: NodeRef::new(),
            number,
            is_joint: false,
            outbox,
            driver,
        };

        every(HEARTBEAT, move || {
            // Input tells the time too, and should not queue behind a batch that says nothing.
            if outbox.try_with_value(|outbox| now() - outbox.sent_at > HEARTBEAT.as_millis() as f64 / 2.0) == Some(true)
            {
                link.report();
            }
        });
        Effect::watch(move || link.paused.track(), move |_, _, _| link.report(), false);
        Some(link)
    }

    /// For a board that others change too, whenever `news` does.
    pub fn shared(mut self, news: Memo<u32>) -> Self {
        // A memo that is only tracked is never worked out, and so never changes.
        Effect::watch(move || news.get(), move |_, _, _| self.report(), false);
        self.is_joint = true;
        self
    }

    /// Passes on the pointers, the keys and what happens to the stage, for as long as the calling component lives.
    pub fn follow_page(self) {
        forward::follow_stage(self);
        keyboard::forward(self);
    }

    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        part(self.view, of)
    }

    /// The board of one game. `None` if another is being played.
    pub fn watch_board<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        of_game: fn(&games::View) -> Option<T>,
    ) -> Option<ReadSignal<T>> {
        let first = of_game(&self.view.read_untracked().board)?;
        Some(self.watch(move |view| of_game(&view.board).unwrap_or_else(|| first.clone())))
    }

    pub fn driver(self) -> Arc<dyn GameDriver> {
        self.driver.get_value()
    }

    pub fn is_playing(self) -> ReadSignal<bool> {
        self.watch(|view| view.phase == Phase::Playing)
    }

    pub fn send(self, input: impl Into<Input>) {
        self.outbox.try_update_value(|outbox| input.into().enqueue(&mut outbox.waiting));
        self.report();
    }

    /// Leaves the input until this frame's events are all in, so that a pinch's two fingers make one batch.
    pub fn send_with_frame(self, input: Input) {
        let was_waiting = self.outbox.try_update_value(|outbox| {
            let was_waiting = !outbox.waiting.is_empty();
            input.enqueue(&mut outbox.waiting);
            was_waiting
        });
        if was_waiting == Some(false) {
            before_next_frame(move || self.report());
        }
    }

    /// Only when it may have changed, because asking forces a layout.
    pub fn measure_stage(self) {
        if let Some(stage) = self.stage.try_get_untracked().flatten() {
            let size = Size { width: stage.client_width().into(), height: stage.client_height().into() };
            self.outbox.try_update_value(|outbox| outbox.stage = size);
            self.report();
        }
    }

    /// Sends a batch, with or without inputs: each tells the time, the stage and whether it is seen.
    pub fn report(self) {
        let was_idle = self.outbox.try_update_value(|outbox| {
            outbox.is_due = true;
            !std::mem::replace(&mut outbox.in_flight, true)
        });
        if was_idle == Some(true) {
            spawn_local(async move {
                while let Some(batch) = self.next_batch() {
                    self.receive(self.driver().play(batch).await);
                }
            });
        }
    }

    fn next_batch(self) -> Option<Batch> {
        let (is_paused, is_hidden) = (self.paused.try_get_untracked()?, document().hidden());
        self.outbox.try_update_value(|outbox| {
            outbox.in_flight = std::mem::take(&mut outbox.is_due);
            outbox.in_flight.then(|| {
                (outbox.sent, outbox.sent_at) = (outbox.sent + 1, now());
                let inputs = std::mem::take(&mut outbox.waiting);
                let Outbox { sent, seen, sent_at, stage, .. } = *outbox;
                Batch { game: self.number, number: sent, seen, t: sent_at, is_hidden, is_paused, stage, inputs }
            })
        })?
    }

    fn receive(self, reply: Result<Update, Fault>) {
        let Some((set_view, set_cues)) = self.outbox.try_with_value(|outbox| (outbox.view, outbox.cues)) else {
            return;
        };
        match reply {
            Ok(update) => {
                // If it does not fit, the next batch says so, and its reply holds the whole view.
                let Some(view) = View::updated(Some(&self.view.read_untracked()), update) else { return };
                self.outbox.update_value(|outbox| outbox.seen = outbox.sent);
                if !view.cues.is_empty() {
                    set_cues.set(view.cues.clone());
                }
                set_view.set(view);
            }
            // The player has just left the game.
            Err(Fault::Gone) => {}
            Err(fault) => toast::fault(fault),
        }
    }
}
