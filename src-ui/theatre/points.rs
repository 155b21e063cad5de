//! The round's points count up, and then the standings change places.

use jogak_room::{Scoreboard, SeatId, SeatTotal};
use leptos::prelude::*;

use crate::{
    players::Avatar,
    text::{play, results, room, theatre},
    widgets::{before_next_frame, now, prefers_stillness},
};

const LEADERS: usize = 8;
const PAUSE_MS: f64 = 700.0;
const COUNTING_MS: f64 = 1_500.0;

#[component]
pub fn Points(board: Memo<Scoreboard>) -> impl IntoView {
    let (totals, counted) = (Memo::new(move |_| leaders_and_own(&board.read(), LEADERS)), RwSignal::new(0.0));
    if prefers_stillness() {
        counted.set(1.0)
    } else {
        count_up(counted, now() + PAUSE_MS)
    }
    let is_counted = Memo::new(move |_| counted.get() == 1.0);
    let entry = move |first: SeatTotal| {
        let (seat, look, name) = (first.seat, first.look, first.name.clone());
        let own = Memo::new(move |_| totals.read().iter().find(|total| total.seat == seat).unwrap_or(&first).clone());
        let order = move |total: &SeatTotal| {
            (if is_counted.get() { total.total.place } else { total.place_before }, total.seat)
        };
        let position = move || totals.read().iter().filter(|other| order(other) < order(&own.read())).count();
        let gain = move || own.with(|own| own.total.score.points - own.points_before);
        let points = move || own.read().points_before + (f64::from(gain()) * counted.get()).round() as u32;
        let place = move || (is_counted.get() || board.read_untracked().round > 0).then(|| order(&own.read()).0);
        let split = Memo::new(move |_| split(&board.read(), seat));
        view! {
            <li class:current=board.read_untracked().you == Some(seat) style:transform=move || format!("translateY({}00%)", position())>
                <span class="place" data-place=place>{place}</span>
                <Avatar look />
                <span class="who"><strong class="name">{name}</strong> <small class="name">{split}</small></span>
                <span class="gain">{move || format!("+{}", gain())}</span>
                <strong class="score">{points}</strong>
            </li>
        }
    };
    let unlisted = move || Some(board.read().players - totals.read().len()).filter(|&count| count > 0);
    view! {
        <section class="points" aria-busy=move || (!is_counted.get()).to_string()>
            <h2>{theatre::STANDINGS.live()}</h2>
            <ol style:height=move || format!("{}em", 2.3 * totals.read().len() as f64)>
                <For each=move || totals.get() key=|total| total.seat children=entry />
            </ol>
            {move || unlisted().map(|count| view! { <small>{room::AND_MORE.of(count)}</small> })}
        </section>
    }
}

/// The viewer's own takes the last line, if it is not among the leaders.
pub(super) fn leaders_and_own(board: &Scoreboard, most: usize) -> Vec<SeatTotal> {
    let own = board.totals.iter().skip(most).find(|total| Some(total.seat) == board.you);
    board.totals.iter().take(most - own.iter().len()).chain(own).cloned().collect()
}

fn count_up(counted: RwSignal<f64>, from: f64) {
    let share = ((now() - from) / COUNTING_MS).clamp(0.0, 1.0);
    if counted.try_set(share).is_none() && share < 1.0 {
        before_next_frame(move || count_up(counted, from));
    }
}

/// What the round's points were for.
fn split(board: &Scoreboard, seat: SeatId) -> Option<String> {
    let row = board.row(seat)?;
    let Some(outcome) = row.outcome else { return Some(results::UNFINISHED.get().into()) };
    Some(match outcome.place_points {
        Some(_) if row.has_seen => theatre::KNEW_PLACE.of(outcome.picture_points),
        Some(place) => format!("{} + {}", play::FOR_PICTURE.of(outcome.picture_points), play::FOR_PLACE.of(place)),
        None if outcome.is_whole => crate::text::duration(outcome.time_ms),
        None => results::UNFINISHED.get().into(),
    })
}
