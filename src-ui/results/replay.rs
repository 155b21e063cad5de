use std::time::Duration;

use jogak_api::{Client, Frames, GameKey, Replay, Scene};
use leptos::prelude::*;

use crate::{
    backend::Backend,
    text::results,
    widgets::{Pixels, Scraps, Sheet, every, toast},
};

const LENGTH: Duration = Duration::from_secs(6);
const LONGEST_FRAME: Duration = Duration::from_millis(450);

#[component]
pub fn ReplaySheet(game: GameKey, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let replay = RwSignal::new(None::<Replay>);
    toast::attempt(async move { Backend.replay(game).await.map(|loaded| _ = replay.try_set(Some(loaded))) });
    view! {
        <Sheet title=results::REPLAY on_close>
            {move || replay.get().map(|replay| view! { <Film replay /> })}
        </Sheet>
    }
}

/// Plays once. The slider stops it, and goes anywhere.
#[component]
fn Film(replay: Replay) -> impl IntoView {
    let count = match &replay.frames {
        Frames::Photo { boards, .. } => boards.len(),
        Frames::Nonogram(boards) => boards.len(),
    };
    let (frame, is_rolling, last) = (RwSignal::new(0), StoredValue::new(true), count.saturating_sub(1));
    every((LENGTH / count.max(1) as u32).min(LONGEST_FRAME), move || {
        if is_rolling.get_value() && frame.get_untracked() < last {
            *frame.write() += 1;
        }
    });
    let (picture, aspect) = match (&replay.scene, &replay.frames) {
        (Scene::Photo { picture, .. }, Frames::Photo { aspect, .. }) => (Backend.css_url(picture), *aspect),
        _ => (String::new(), 1.0),
    };
    let still = move || match &replay.frames {
        Frames::Photo { boards, .. } => {
            let board = boards.get(frame.get())?.clone();
            Some(view! { <Scraps board picture=picture.clone() aspect /> }.into_any())
        }
        Frames::Nonogram(boards) => Some(view! { <Pixels board=boards.get(frame.get())?.clone() /> }.into_any()),
    };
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
