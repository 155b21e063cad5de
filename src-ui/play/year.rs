use jogak_session::Input;
use leptos::prelude::*;

use super::link::GameLink;
use crate::text::surprise;

#[component]
pub fn YearQuestion(game: GameLink, first: u16, last: u16) -> impl IntoView {
    let choice = move |year: u16| view! { <button type="button" class="button" on:click=move |_| game.send(Input::Year(year))>{year}</button> };
    view! {
        <section class="panel question patch stack" aria-label=surprise::WHICH_YEAR.live()>
            <h2 class="field-label">{surprise::WHICH_YEAR.live()}</h2>
            <div class="years">{(first..=last).map(choice).collect_view()}</div>
        </section>
    }
}
