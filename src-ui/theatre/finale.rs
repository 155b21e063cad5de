//! Third, second, first, and an award for everyone.

use std::time::Duration;

use jogak_room::{Beat, Scoreboard, SeatTotal, Shown};
use leptos::prelude::*;

use super::picture::ShownPicture;
use crate::{
    players::Avatar,
    text::{results, theatre},
    widgets::{Icon, every},
};

const STEPS: [Beat; 3] = [Beat::First, Beat::Second, Beat::Third];
const AWARDS_AT_A_TIME: usize = 8;
const PAGE_TIME: Duration = Duration::from_secs(7);
const SCRAPS: usize = 36;

#[component]
pub fn Finale(board: Memo<Scoreboard>, beat: Memo<Beat>, pictures: Vec<Shown>) -> impl IntoView {
    let totals = Memo::new(move |_| board.read().totals.clone());
    let has_come = move |due: Beat| Memo::new(move |_| beat.get() >= due);
    let (is_won, has_awards) = (has_come(Beat::First), has_come(Beat::Awards));
    let is_friendly = Memo::new(move |_| !board.read().is_ranked);
    let put_away = Memo::new(move |_| board.read().joint.as_ref().map(|joint| joint.percent));
    let has_played = Memo::new(move |_| totals.read().iter().any(|total| total.total.score.points > 0));
    let heading = move || match is_won.get() {
        _ if is_friendly.get() && has_played.get() && put_away.get().is_none() => theatre::ALL_OF_US.get().into(),
        _ if is_friendly.get() => theatre::ANOTHER_DAY.get().into(),
        true => {
            let winners =
                Vec::from_iter(totals.get().into_iter().filter(|total| total.total.place == 1).map(|total| total.name));
            if let [winner] = &winners[..] { theatre::WINS.of(winner) } else { theatre::TIE.get().into() }
        }
        false => theatre::DRUMROLL.get().into(),
    };
    let step = move |(index, due): (usize, Beat)| {
        let (holder, is_due) = (Memo::new(move |_| totals.read().get(index).cloned()), has_come(due));
        move || {
            let SeatTotal { name, look, total, .. } = holder.get()?;
            let player = is_due.get().then(|| {
                view! {
                    <div>
                        {(total.place == 1).then(|| view! { <Icon name="crown" /> })}
                        <Avatar look />
                        <strong class="name">{name}</strong>
                        <span>{results::POINTS.of(total.score.points)}</span>
                    </div>
                }
            });
            Some(view! { <li data-place=total.place>{player} <span class="patch">{total.place}</span></li> })
        }
    };
    let scrap = |index: usize| {
        view! { <span style:left=format!("{}%", index * 37 % 100) style:animation-delay=format!("{}ms", index * 263 % 1_600)></span> }
    };
    view! {
        <div class="finale" class:split=has_awards class:friendly=is_friendly>
            <section>
                <h2 class="name" role="status">{heading}</h2>
                {move || put_away.get().map(|percent| view! { <p class="put-away">{theatre::BOARD_IS_KEPT.of(percent)}</p> })}
                <ol class="podium" aria-label=theatre::PODIUM.live()>{STEPS.into_iter().enumerate().map(step).collect_view()}</ol>
                {move || is_friendly.get().then(|| view! { <div class="made">{pictures.iter().cloned().map(|shown| view! { <ShownPicture shown /> }).collect_view()}</div> })}
            </section>
            {move || has_awards.get().then(|| view! { <Awards board totals /> })}
            {move || (is_won.get() && put_away.get().is_none()).then(|| view! { <div class="confetti" aria-hidden="true">{(0..SCRAPS).map(scrap).collect_view()}</div> })}
        </div>
    }
}

/// A guest sees their own first. A large room's take turns.
#[component]
fn Awards(board: Memo<Scoreboard>, totals: Memo<Vec<SeatTotal>>) -> impl IntoView {
    let (you, turn) = (board.read_untracked().you, RwSignal::new(0));
    every(PAGE_TIME, move || *turn.write() += 1);
    let page = Memo::new(move |_| {
        let (own, others) = totals.get().into_iter().partition::<Vec<_>, _>(|total| Some(total.seat) == you);
        let page = others.chunks(AWARDS_AT_A_TIME - own.len()).cycle().nth(turn.get()).unwrap_or_default();
        [&own, page].concat()
    });
    let card = move |SeatTotal { seat, name, look, total, award, .. }| {
        let (title, why) = theatre::award(award?);
        let is_on_podium = totals.read_untracked().iter().take(STEPS.len()).any(|other| other.seat == seat);
        let standing = (!is_on_podium).then(|| {
            view! { <span class="standing"><span class="place" data-place=total.place>{total.place}</span> <small class="score">{total.score.points}</small></span> }
        });
        Some(view! {
            <li class:current=you == Some(seat)>
                <Avatar look />
                <span class="who">
                    <strong>{title.live()}</strong>
                    <span class="name">{name}</span>
                    <small>{why}</small>
                </span>
                {standing}
            </li>
        })
    };
    view! { <ul class="awards" aria-label=theatre::AWARDS.live()><For each=move || page.get() key=|total| total.seat children=card /></ul> }
}
