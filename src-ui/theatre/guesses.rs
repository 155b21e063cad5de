//! What everyone said: their pins on a map, and their words with whoever said the same.

use std::cmp::{Ordering, Reverse};

use jogak_question::Spot;
use jogak_room::{Row, Scoreboard, SeatId};
use jogak_session::{Guess, Look};
use leptos::prelude::*;

use super::Accept;
use crate::{
    map::{RevealMap, RevealedPin, km_off},
    players::Avatar,
    text::{self, map, results, theatre},
    widgets::{Button, Icon},
};

const MOST_NAMES: usize = 3;
const MOST_AVATARS: usize = 5;
/// More of them are set smaller.
const FEW: usize = 5;
const MOST_PINS_LISTED: usize = 6;

#[derive(Clone, PartialEq)]
struct Said {
    guess: Guess,
    by: Vec<(String, Look)>,
    refused: Vec<(SeatId, usize)>,
}

#[component]
pub fn Guesses(
    board: Memo<Scoreboard>,
    truth: Option<Spot>,
    is_told: Memo<bool>,
    accept: Option<Accept>,
) -> impl IntoView {
    let (pins, said) = (pins(&board.read_untracked()), Memo::new(move |_| gather(&board.read().rows)));
    let mut nearest = pins.clone();
    nearest.sort_by(|one, other| {
        truth.map_or(Ordering::Equal, |truth| truth.km_to(one.spot).total_cmp(&truth.km_to(other.spot)))
    });
    nearest.truncate(MOST_PINS_LISTED);
    let distance = move |RevealedPin { spot, player, points }: RevealedPin| {
        let ((name, look), km) = (player?, km_off(spot, truth?));
        Some(view! {
            <li class="distance">
                <span class="who"><Avatar look /> <span class="name">{name}</span></span>
                <strong>{move || map::KM.of(&km)} " · " {move || results::POINTS.of(points)}</strong>
            </li>
        })
    };
    let distances = move || is_told.get().then(|| nearest.iter().cloned().map(distance).collect_view());
    let has_pins = !pins.is_empty();
    let has_map = Memo::new(move |_| has_pins || is_told.get());
    let map =
        move || truth.filter(|_| has_map.get()).map(|truth| view! { <RevealMap truth pins=pins.clone() is_told /> });
    let card = move |(index, Said { guess, by, refused }): (usize, Said)| {
        let is_right = guess.is_right;
        let verdict = move || is_told.get().then(|| view! { <Icon name=if is_right { "check" } else { "x" } /> });
        let names = match &by[..] {
            few if few.len() <= MOST_NAMES => Vec::from_iter(few.iter().map(|(name, _)| name.as_str())).join(", "),
            many => format!("× {}", many.len()),
        };
        let accept = move || {
            let (accept, refused) = (accept.filter(|_| is_told.get() && !refused.is_empty())?, refused.clone());
            Some(view! { <Button label=theatre::ACCEPT kind="quiet" on_press=move || accept.run(refused.clone()) /> })
        };
        view! {
            <li class:right=move || is_told.get() && is_right class:wrong=move || is_told.get() && !is_right style:animation-delay=format!("{}ms", 250 * index.min(8))>
                <q>{verdict} {move || text::label(&guess.text)}</q>
                <span class="who">
                    {by.iter().take(MOST_AVATARS).map(|&(_, look)| view! { <Avatar look /> }).collect_view()}
                    <span class="name">{names}</span>
                </span>
                {accept}
            </li>
        }
    };
    view! {
        <section class="guesses">
            <h2>{theatre::GUESSES.live()}</h2>
            {map}
            <ul class:many=move || truth.is_some() || said.read().len().gt(&FEW)>{distances} {move || said.get().into_iter().enumerate().map(card).collect_view()}</ul>
        </section>
    }
}

/// The most said first. Their order tells nothing of which is right.
fn gather(rows: &[Row]) -> Vec<Said> {
    let mut all = Vec::<Said>::new();
    for (row, guess) in rows.iter().flat_map(|row| row.guesses.iter().map(move |guess| (row, guess))) {
        let is_same = |said: &Said| {
            said.guess.is_right == guess.is_right && said.guess.text.en.eq_ignore_ascii_case(&guess.text.en)
        };
        let index = all.iter().position(is_same).unwrap_or_else(|| {
            all.push(Said { guess: guess.clone(), by: Vec::new(), refused: Vec::new() });
            all.len() - 1
        });
        if all[index].by.last().is_none_or(|(name, _)| *name != row.name) {
            all[index].by.push((row.name.clone(), row.look));
            all[index].refused.extend(guess.refused.map(|number| (row.seat, number)));
        }
    }
    all.sort_by_key(|said| (Reverse(said.by.len()), said.guess.text.en.len()));
    all
}

fn pins(board: &Scoreboard) -> Vec<RevealedPin> {
    let pin = |row: &Row| {
        let points = row.outcome?.place_points.filter(|_| !row.has_seen).unwrap_or(0);
        Some(RevealedPin { spot: row.pin?, player: Some((row.name.clone(), row.look)), points })
    };
    board.rows.iter().filter_map(pin).collect()
}
