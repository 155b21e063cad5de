use std::collections::HashMap;

use jogak_puzzle::games::Kind;
use jogak_room::{Row, Scoreboard, SeatId, Stage};
use jogak_session::{Rank, Score};
use leptos::prelude::*;

use crate::{
    games,
    results::details,
    text::{results, room},
    widgets::Icon,
};

const MOST_ROWS_IN_ONE_COLUMN: usize = 6;
/// In a longer list the rows stay put during a race, or nobody could find their own.
const MOST_ROWS_THAT_OVERTAKE: usize = 16;

/// Everyone, and how far each is. It shows nothing of the picture or the place.
#[component]
pub fn Progress(board: Memo<Scoreboard>, #[prop(optional, into)] on_remove: Option<Callback<Row>>) -> impl IntoView {
    let by_seat: Memo<HashMap<SeatId, Row>> =
        Memo::new(move |_| board.read().rows.iter().map(|row| (row.seat, row.clone())).collect());
    let seats = Memo::new(move |_| {
        let board = board.read();
        let mut seats = Vec::from_iter(board.rows.iter().map(|row| row.seat));
        if seats.len() > MOST_ROWS_THAT_OVERTAKE && board.stage == Stage::Playing {
            seats.sort();
        }
        seats
    });
    let setting = Memo::new(move |_| board.with(|board| (board.stage.clone(), board.game, board.you)));
    let entry = move |seat: SeatId| {
        let first = by_seat.read_untracked().get(&seat)?.clone();
        let row = Memo::new(move |_| by_seat.read().get(&seat).unwrap_or(&first).clone());
        Some(view! { <Entry row setting on_remove /> })
    };
    let unlisted = move || Some(board.read().players - seats.read().len()).filter(|&count| count > 0);
    view! {
        <ol
            class="standings progress"
            class:columns=move || seats.read().len().gt(&MOST_ROWS_IN_ONE_COLUMN)
            class:crowd=move || seats.read().len().gt(&MOST_ROWS_THAT_OVERTAKE)
            aria-label=room::PROGRESS.live()
        >
            <For each=move || seats.get() key=|seat| *seat children=entry />
        </ol>
        {move || unlisted().map(|count| view! { <p class="note">{room::AND_MORE.of(count)}</p> })}
    }
}

#[component]
fn Entry(
    row: Memo<Row>,
    setting: Memo<(Stage, Kind, Option<SeatId>)>,
    on_remove: Option<Callback<Row>>,
) -> impl IntoView {
    let place =
        Memo::new(move |_| if let Some(Rank::Place(place)) = row.read().rank { Some(place.to_string()) } else { None });
    let name = row.read_untracked().name.clone();
    let initial = name.chars().next().map(String::from);
    let has_begun = move || matches!(setting.read().0, Stage::Playing | Stage::Reveal(_));
    let figure = move || match row.read().outcome {
        Some(outcome) => results::POINTS.of(Score::of(&outcome, row.read().has_seen).points),
        _ if has_begun() => format!("{}%", row.read().percent),
        _ => String::new(),
    };
    let remove = on_remove.map(|on_remove| {
        let label = move || room::REMOVE.of(&row.read_untracked().name);
        view! {
            <button type="button" class="button quiet round" aria-label=label on:click=move |_| on_remove.run(row.get())>
                <Icon name="x" />
            </button>
        }
    });
    view! {
        <li
            class:current=move || setting.read().2 == Some(row.read().seat)
            class:away=move || !row.read().online
            data-moves=move || row.read().moves
        >
            <span class="place" data-place=place aria-hidden=move || place.read().is_none().to_string()>
                {move || place.get().or(initial.clone())}
            </span>
            <span class="who">
                <strong>{name}</strong>
                <span class="note">{move || setting.with(|(stage, kind, _)| status(&row.read(), stage, *kind))}</span>
                <span class="bar" hidden=move || !matches!(setting.read().0, Stage::Countdown { .. } | Stage::Playing)>
                    <span style:transform=move || format!("scaleX({})", f64::from(row.read().percent) / 100.0)></span>
                </span>
            </span>
            <strong class="score">{figure}</strong>
            {remove}
        </li>
    }
}

fn status(row: &Row, stage: &Stage, kind: Kind) -> String {
    let doing = match (stage, row.outcome) {
        (_, Some(outcome)) => Some(details(outcome, kind)),
        (Stage::Reveal(_), _) => Some(results::UNFINISHED.get().into()),
        (Stage::Playing, _) if row.percent == 100 => Some(room::NAMING.get().into()),
        (Stage::Playing, _) => Some(games::words(kind).move_count.of(row.moves)),
        (Stage::Loading { .. }, _) => row.ready.then(|| room::READY.get().into()),
        _ => None,
    };
    let notes = [(row.has_seen, results::HAS_SEEN), (!row.online, room::AWAY)];
    let notes = notes.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.get().into());
    doing.into_iter().chain(notes).collect::<Vec<String>>().join(" · ")
}
