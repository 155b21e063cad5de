use std::time::Duration;

use jogak_api::{Client, Replay};
use jogak_session::AttemptId;
use leptos::prelude::*;

use crate::{
    backend::Backend,
    games,
    text::results,
    widgets::{Sheet, every, loaded},
};

const LENGTH: Duration = Duration::from_secs(6);
const LONGEST_FRAME: Duration = Duration::from_millis(450);

#[component]
pub fn ReplaySheet(attempt: AttemptId, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let replay = loaded(Backend.replay(attempt));
    view! {
        <Sheet title=results::REPLAY on_close>
            {move || replay.get().map(|replay| view! { <Film replay /> })}
        </Sheet>
    }
}

/// Plays once. The slider stops it, and goes anywhere.
#[component]
fn Film(replay: Replay) -> impl IntoView {
    let (count, Replay { picture, frames }) = (replay.frames.len(), replay);
    let (frame, is_rolling, last) = (RwSignal::new(0), StoredValue::new(true), count.saturating_sub(1));
    every((LENGTH / count.max(1) as u32).min(LONGEST_FRAME), move || {
        if is_rolling.get_value() && frame.get_untracked() < last {
            *frame.write() += 1;
        }
    });
    let aspect = frames.first().map_or(1.0, games::aspect);
    let still = move || Some(games::draw(frames.get(frame.get())?.clone(), picture.as_ref()));
    view! {
        <div class="thumbnail film" style:width=format!("min(100%, 55vh * {aspect})") style:aspect-ratio=aspect.to_string()>
            {still}
        </div>
        <input
            type="range"
            max=last.to_string()
            aria-label=results::REPLAY.live()
            prop:value=frame
            on:input:target=move |event| {
                is_rolling.set_value(false);
                frame.set(event.target().value_as_number() as usize);
            }
        />
    }
}
