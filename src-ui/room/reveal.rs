//! The end of a round: the answer, the podium and the totals.

use jogak_room::{Answer, Row, Scoreboard, SeatTotal};
use jogak_session::{Rank, Score};
use leptos::prelude::*;

use super::Progress;
use crate::{
    backend::Backend,
    games,
    map::{RevealMap, RevealedPin},
    play::BackstoryLines,
    results::TotalRow,
    text::{self, results, room},
    widgets::Icon,
};

const PODIUM_STEPS: usize = 3;

/// `children` go under the answer.
#[component]
pub fn Reveal(board: Memo<Scoreboard>, answer: Answer, children: Children) -> impl IntoView {
    let Answer { picture, board: finished, subject, place, backstory, credit } = answer;
    let map = backstory.spot.map(|truth| view! { <RevealMap truth pins=pins(&board.read_untracked()) /> });
    let credit_line = games::words(board.read_untracked().game).credit;
    let picture = match picture {
        Some(picture) => view! { <img src=Backend.url(&picture) alt=room::THE_PICTURE.live() /> }.into_any(),
        None => finished.map(|still| games::draw(still, None)).into_any(),
    };
    let best = Memo::new(move |_| {
        let rows = board.read().rows.clone().into_iter().take(PODIUM_STEPS);
        rows.filter_map(|Row { name, rank, outcome, has_seen, .. }| match rank? {
            Rank::Place(place) => Some((place, name, Score::of(&outcome?, has_seen).points)),
            _ => None,
        })
        .collect::<Vec<_>>()
    });
    let step = |(place, name, points)| {
        view! {
            <li data-place=place>
                <strong>{name}</strong>
                <span>{move || results::POINTS.of(points)}</span>
                <span class="patch">{place}</span>
            </li>
        }
    };
    let totals = Memo::new(move |_| board.with(|board| (board.round > 0).then(|| (board.totals.clone(), board.you))));
    let totals = move || {
        let (totals, you) = totals.get()?;
        let total = |SeatTotal { seat, name, total }| view! { <TotalRow name total is_current=Some(seat) == you /> };
        Some(view! {
            <h2>{results::TOTALS.live()}</h2>
            <ol class="standings totals">{totals.into_iter().map(total).collect_view()}</ol>
        })
    };
    view! {
        <div class="stack reveal">
            {picture}
            {subject.map(|subject| view! { <h2 class="result-place">{move || text::label(&subject)}</h2> })}
            {place.map(|place| view! { <h2 class="result-place"><Icon name="map-pin" /> {move || text::label(&place)}</h2> })}
            <BackstoryLines backstory />
            {credit.map(|credit| view! { <p class="note">{move || text::credit(credit_line, &credit)}</p> })}
            {children()}
        </div>
        <div class="patch stack reveal-results">
            {map}
            {move || (!best.read().is_empty()).then(|| view! {
                <ol class="podium" aria-label=room::PODIUM.live()>{best.get().into_iter().map(step).collect_view()}</ol>
            })}
            <Progress board />
            {totals}
        </div>
    }
}

/// On a guest's page their own comes first.
fn pins(board: &Scoreboard) -> Vec<RevealedPin> {
    let (own, others) = board.rows.iter().partition::<Vec<_>, _>(|row| Some(row.seat) == board.you);
    let pin = |row: &Row| {
        let points = row.outcome?.place_points.filter(|_| !row.has_seen).unwrap_or(0);
        Some(RevealedPin { spot: row.pin?, name: Some(row.name.clone()), points })
    };
    own.into_iter().chain(others).filter_map(pin).collect()
}
