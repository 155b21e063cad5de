//! The result's way back: through the relay, or as a text for a chat.

use std::time::Duration;

use jogak_relay_protocol::{Link, Sealed};
use jogak_sharing::Share;
use leptos::{prelude::*, task::spawn_local};

use super::{friend::FriendGames, pictures::blob_url};
use crate::{
    fetch::fetch,
    text::{self, afar},
    widgets::{Copyable, Icon, every, random_bytes},
};

const RETRY_INTERVAL: Duration = Duration::from_secs(10);
/// Chat apps cut a message at about 4,000 characters.
const LONGEST_FOR_A_CHAT: usize = 3_500;

#[derive(Clone, Copy, PartialEq)]
enum Sending {
    UnderWay,
    Done,
    /// It is tried again.
    Unanswered,
    Refused,
}

/// Posts each finished round to the relay.
#[derive(Clone, Copy)]
pub struct Sender {
    games: FriendGames,
    link: Link,
    state: RwSignal<Sending>,
    is_busy: StoredValue<bool>,
}

impl Sender {
    pub fn start(games: FriendGames, link: Link) -> Self {
        let sender = Self { games, link, state: RwSignal::new(Sending::Done), is_busy: StoredValue::new(false) };
        sender.send();
        every(RETRY_INTERVAL, move || sender.send());
        sender
    }

    pub fn send(self) {
        let unsent = move || self.games.with(|play| play.unsent()).flatten();
        if self.state.get_untracked() == Sending::Refused
            || unsent().is_none()
            || std::mem::replace(&mut *self.is_busy.write_value(), true)
        {
            return;
        }
        if self.state.get_untracked() == Sending::Done {
            self.state.set(Sending::UnderWay);
        }
        spawn_local(async move {
            let mut state = Sending::Done;
            while let Some((round, result)) = unsent().filter(|_| state == Sending::Done) {
                let sealed = self.link.seal(Sealed::Result, random_bytes(), &result.to_bytes());
                match fetch(&format!("shares/{}/results", self.link.id), Some(&sealed)).await {
                    Some((201 | 409, _)) => _ = self.games.with(|play| play.note_sent(round)),
                    Some((404 | 413 | 507, _)) => state = Sending::Refused,
                    _ => state = Sending::Unanswered,
                }
            }
            self.state.try_set(state);
            self.is_busy.try_set_value(false);
        });
    }
}

/// Nothing until a round has ended.
#[component]
pub fn SendBack(share: StoredValue<Share>, games: FriendGames, sender: Option<Sender>) -> impl IntoView {
    let (result, outcomes) =
        games.with(|play| (play.result(), play.outcomes())).filter(|(result, _)| !result.games.is_empty())?;
    let (points, time_ms) = outcomes
        .iter()
        .flatten()
        .fold((0, 0), |(points, ms), outcome| (points + outcome.points(), ms + outcome.time_ms));
    let (code, name) = (result.to_code(), result.friend.name);
    let file = (code.len() > LONGEST_FOR_A_CHAT).then(|| blob_url(code.as_bytes(), "text/plain")).flatten();
    let message = Signal::derive(move || {
        let (title, time) = (text::label(&share.read_value().title), text::duration(time_ms));
        afar::RESULT_LINE.with(&[("name", &name), ("title", &title), ("points", &points), ("time", &time)])
            + "\n"
            + &code
    });
    let by_hand = move || {
        view! {
            <p>{if file.is_some() { afar::SEND_FILE } else { afar::SEND_TEXT }.live()}</p>
            {match file.clone() {
                Some(url) => view! { <a class="button primary" href=url download="jogak-result.txt"><Icon name="download" /> {afar::SAVE_RESULT.live()}</a> }.into_any(),
                None => view! { <Copyable text=message kind="primary" /> }.into_any(),
            }}
        }
    };
    let says = |icon, text: text::Text| view! { <p class="notice" role="status"><Icon name=icon /> {text.live()}</p> };
    let shown = move || match sender.map(|sender| sender.state.get()) {
        Some(Sending::Done) => says("check", afar::SENT).into_any(),
        Some(Sending::UnderWay) => says("upload", afar::SENDING).into_any(),
        Some(Sending::Unanswered) => view! { {says("wifi-off", afar::NOT_SENT_YET)} {by_hand()} }.into_any(),
        Some(Sending::Refused) => view! { {says("info", afar::NOT_TAKEN)} {by_hand()} }.into_any(),
        None => by_hand().into_any(),
    };
    let total = (outcomes.len() > 1).then(|| view! { <strong>{move || afar::IN_ALL.of(points)}</strong> });
    Some(view! { <div class="send-back stack">{total} {shown}</div> })
}
