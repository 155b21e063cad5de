//! The moment of finishing: the photo fills the screen, and the stars and points arrive. It takes no press.

use jogak_puzzle::PictureId;
use jogak_session::{Outcome, Phase};
use leptos::prelude::*;

use super::result::Earnings;
use crate::{backend::Backend, widgets::prefers_stillness};

/// Not for a game that was over when it was opened.
#[component]
pub fn Flourish(phase: ReadSignal<Phase>, picture: PictureId) -> impl IntoView {
    let earned = RwSignal::new(None::<Outcome>);
    let outcome =
        Memo::new(move |_| if let Phase::Over { outcome, .. } = *phase.read() { Some(outcome) } else { None });
    let celebrate = move |now: &Option<Outcome>, _: Option<&_>, _| {
        earned.set(now.filter(|outcome| outcome.is_whole && !prefers_stillness()))
    };
    Effect::watch(move || outcome.get(), celebrate, false);
    let end =
        move |event: leptos::ev::AnimationEvent| _ = (event.animation_name() == "flourish").then(|| earned.set(None));
    move || {
        earned.get().map(|outcome| {
            view! {
                <div class="flourish" aria-hidden="true" on:animationend=end>
                    <img src=Backend.url(&picture) alt="" />
                    <Earnings outcome shows_points=true />
                </div>
            }
        })
    }
}
