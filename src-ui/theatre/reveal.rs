//! The end of a round: the photo, the guesses, the place and the points, one after another.

use jogak_room::{Answer, Beat, Scoreboard, Shown};
use leptos::prelude::*;

use super::{
    Accept,
    guesses::Guesses,
    joint::{JointPicture, Parts},
    picture::ShownPicture,
    points::Points,
};
use crate::{backend::Backend, games, play::BackstoryLines, text, widgets::Icon};

#[component]
pub fn Reveal(board: Memo<Scoreboard>, beat: Memo<Beat>, answer: Answer, accept: Option<Accept>) -> impl IntoView {
    let Answer { picture, board: finished, subject, place, backstory, credit } = answer;
    let (truth, credit_line) = (backstory.spot, games::words(board.read_untracked().game).credit);
    let has_guesses = board.read_untracked().beats.contains(&Beat::Guesses) || truth.is_some();
    let is_told = Memo::new(move |_| beat.get() >= Beat::Place);
    let plate = move || {
        let (name, backstory) = (place.as_ref().or(subject.as_ref()), backstory.clone());
        let credit =
            credit.as_ref().map(|credit| view! { <small class="note">{text::credit(credit_line, credit)}</small> });
        let has_any = name.is_some() || backstory.caption.is_some() || backstory.date.is_some() || credit.is_some();
        let pin = place.as_ref().map(|_| view! { <Icon name="map-pin" /> });
        let subject =
            subject.as_ref().filter(|_| place.is_some()).map(|subject| view! { <p>{text::label(subject)}</p> });
        let name = name.map(|name| view! { <h2>{pin} {text::label(name)}</h2> });
        (is_told.get() && has_any).then(
            || view! { <figcaption class="patch">{name} {subject} <BackstoryLines backstory /> {credit}</figcaption> },
        )
    };
    // The map stays from the guesses to the place.
    let panel = Memo::new(move |_| match beat.get() {
        beat @ (Beat::Points | Beat::Parts) => Some(beat),
        beat => (beat > Beat::Photo && has_guesses).then_some(Beat::Guesses),
    });
    let shown_panel = move || {
        panel.get().map(|panel| match panel {
            Beat::Points => view! { <Points board /> }.into_any(),
            Beat::Parts => view! { <Parts board /> }.into_any(),
            _ => view! { <Guesses board truth is_told accept /> }.into_any(),
        })
    };
    let (shows_board, shown) = (
        Memo::new(move |_| matches!(beat.get(), Beat::Film | Beat::Parts)),
        Shown { picture: picture.clone(), board: finished },
    );
    let figure = move || match shows_board.get() {
        true => view! { <JointPicture board /> }.into_any(),
        false => view! { <ShownPicture shown=shown.clone() /> }.into_any(),
    };
    view! {
        <div class="reveal" class:full=move || beat.get() == Beat::Photo class:split=move || panel.read().is_some()>
            <div class="glow" style:background-image=picture.as_ref().map(|picture| Backend.css_url(picture))></div>
            <figure aria-live="polite">{figure} {plate}</figure>
            {shown_panel}
        </div>
    }
}
