use jogak_puzzle::{Backstory, Credit, Label};
use jogak_question::Spot;
use jogak_session::{Ending, Outcome};
use leptos::{html::H2, prelude::*};

use crate::{
    games::Words,
    map::km_off,
    text::{self, Text, map, play, results, surprise},
    widgets::Icon,
};

/// How this game went. `children` say what may come next.
#[component]
pub fn ResultPanel(
    is_race: bool,
    /// There is a finished board to show to a player who gave up.
    has_answer: bool,
    words: Words,
    outcome: Outcome,
    subject: Option<Label>,
    place: Option<Label>,
    backstory: Backstory,
    pin: Option<Spot>,
    credit: Option<Credit>,
    children: Children,
) -> impl IntoView {
    let heading = NodeRef::<H2>::new();
    Effect::new(move |_| heading.get().map(|heading| heading.focus()));
    // How a pin did is the reveal's to tell.
    let is_pending = pin.is_some() && backstory.spot.is_none();
    let (icon, title) = match outcome.ending() {
        _ if is_pending => ("map-pin", play::PIN_IS_IN),
        Ending::Cleared => ("trophy", play::CLEARED),
        Ending::GaveUp if is_race => ("flag", play::GAVE_UP_RACE),
        Ending::GaveUp if !has_answer => ("flag", play::GAVE_UP_UNANSWERED),
        Ending::GaveUp => ("flag", play::GAVE_UP),
        Ending::Missed if pin.is_some() => ("map-pin", play::MISSED),
        Ending::NotFinished if outcome.has_place() => ("map-pin", play::GOT_PLACE),
        Ending::Missed | Ending::NotFinished => ("clock", play::TIME_UP),
    };
    let subject = subject.map(|subject| view! { <p class="result-place">{move || text::label(&subject)}</p> });
    let place = place.map(|place| {
        view! { <p class="result-place"><Icon name="map-pin" /> {move || text::label(&place)}</p> }
    });
    let truth = backstory.spot;
    let distance =
        pin.map(|pin| move || truth.map_or_else(|| map::WAIT.get().into(), |truth| map::KM_OFF.of(km_off(pin, truth))));
    let year = outcome.year_points.filter(|_| !outcome.gave_up).map(|_| {
        move || match outcome.years_off() {
            Some(0) => surprise::RIGHT_YEAR.get().into(),
            Some(years) => surprise::YEARS_OFF.of(years),
            None => surprise::FAR_YEAR.get().into(),
        }
    });
    let credit = credit.map(|credit| view! { <p class="note">{move || text::credit(words.credit, &credit)}</p> });
    let hints = move || if outcome.hints == 0 { play::NO_HINTS.get().into() } else { words.hints.of(outcome.hints) };
    view! {
        <section class="panel result patch stack" class:cleared=outcome.cleared && !is_pending>
            <h2 node_ref=heading tabindex="-1">
                <span class="result-seal"><Icon name=icon /></span>
                {title.live()}
            </h2>
            {subject}
            {place}
            <BackstoryLines backstory />
            {distance.map(|distance| view! { <p>{distance}</p> })}
            {year.map(|year| view! { <p>{year}</p> })}
            // In a room the points wait for the reveal.
            {(!is_pending).then(|| view! { <Earnings outcome shows_points=!is_race /> })}
            <dl class="figures">
                <Figure name=play::TIME value=text::duration(outcome.time_ms) />
                <Figure name=words.moves value=outcome.moves.to_string() />
                {outcome.place_points.filter(|_| pin.or(truth).is_none()).map(|_| view! { <Figure name=play::WRONG_GUESSES value=outcome.wrong_guesses.to_string() /> })}
                <Figure name=play::HINTS value=Signal::derive(hints) />
            </dl>
            {children()}
            {credit}
        </section>
    }
}

/// The caption and the date, if there are any.
#[component]
pub fn BackstoryLines(backstory: Backstory) -> impl IntoView {
    let Backstory { caption, date, .. } = backstory;
    let date = date.map(|date| view! { <span class="note">{move || text::dated(date)}</span> });
    (caption.is_some() || date.is_some()).then(|| view! { <p class="backstory">{caption} {date}</p> })
}

#[component]
pub fn Earnings(outcome: Outcome, shows_points: bool) -> impl IntoView {
    let star = |number: u8| view! { <span class:earned=outcome.stars.ge(&number)><Icon name="star" /></span> };
    let split = move || {
        let parts = [(play::FOR_PLACE, outcome.place_points), (play::FOR_YEAR, outcome.year_points)];
        let parts = Vec::from_iter(parts.into_iter().filter_map(|(text, points)| Some(text.of(points?))));
        (!parts.is_empty()).then(|| format!("{} + {}", play::FOR_PICTURE.of(outcome.picture_points), parts.join(" + ")))
    };
    let points = shows_points.then(|| {
        view! {
            <span class="points">
                <strong>{move || results::POINTS.of(outcome.points())}</strong>
                <span class="note">{split}</span>
            </span>
        }
    });
    view! {
        <div class="earnings">
            <span class="stars" role="img" aria-label=move || play::STARS.of(outcome.stars)>{[1, 2, 3].map(star)}</span>
            {points}
        </div>
    }
}

#[component]
fn Figure(name: Text, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <div>
            <dt class="note">{name.live()}</dt>
            <dd>{value}</dd>
        </div>
    }
}
