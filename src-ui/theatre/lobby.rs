use jogak_puzzle::Level;
use jogak_room::{Row, Scoreboard};
use leptos::prelude::*;

use super::wall::{crowd, each_seat};
use crate::{
    players::{Avatar, level_name},
    text::room,
};

#[component]
pub fn Lobby(board: Memo<Scoreboard>, card: ViewFn) -> impl IntoView {
    let count = Memo::new(move |_| board.read().players);
    let unlisted = Memo::new(move |_| board.with(|board| board.players - board.rows.len()));
    let taken_up = Memo::new(move |_| board.read().joint.as_ref().map(|joint| joint.percent));
    let player = |row: Memo<Row>| {
        let looks = Memo::new(move |_| row.with(|row| (row.look, row.level)));
        view! {
            <li class:away=move || !row.read().online>
                {move || view! { <Avatar look=looks.get().0 /> }}
                <strong class="name">{row.read_untracked().name.clone()}</strong>
                {move || Some(looks.get().1).filter(|&level| level != Level::Normal).map(|level| view! { <small>{level_name(level).get()}</small> })}
            </li>
        }
        .into_any()
    };
    view! {
        <div class="lobby">
            <div class="patch stack">{card.run()}</div>
            <section>
                <h2 role="status">{move || if count.get() == 0 { room::NOBODY_YET.get().into() } else { room::PLAYERS.of(count.get()) }}</h2>
                {move || taken_up.get().map(|percent| view! { <p>{room::TAKING_UP.of(percent)}</p> })}
                <ul class="arrivals" data-crowd=crowd(board)>{each_seat(board, player)}</ul>
                {move || (unlisted.get() > 0).then(|| view! { <p>{room::AND_MORE.of(unlisted.get())}</p> })}
            </section>
        </div>
    }
}
