use jogak_api::{Client, Days};
use jogak_puzzle::Day;
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    events::AppEvents,
    text::{self, editor, surprise},
    widgets::{Button, Icon, IconButton, Sheet},
};

/// Weeks begin on Sunday, and 1970 began on a Thursday.
const WEEKDAY_OF_DAY_ZERO: i64 = 4;

#[component]
pub fn Calendar(today: Memo<i64>, days: Memo<Days>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (nav, photos, picked) = (Nav::get(), AppEvents::get().photos_in_box(), RwSignal::new(today.get_untracked()));
    let first = Memo::new(move |_| first_of_month(picked.get()));
    let next_first = move || first_of_month(first.get() + 31);
    let name = |day: i64, label: fn(Day) -> _| Day::of_number(day).map(|day| text::label(&label(day)));
    let is_solved = move |day: i64| days.with(|days| [days.nonograms.contains(&day), days.photos.contains(&day)]);
    let cell = move |day: i64| {
        let marks = move || is_solved(day).map(|is_solved| is_solved.then(|| view! { <Icon name="check" /> }));
        view! {
            <button
                type="button"
                data-repeats
                class:solved=move || is_solved(day).contains(&true)
                style:grid-column=((day + WEEKDAY_OF_DAY_ZERO).rem_euclid(7) + 1).to_string()
                aria-current=move || (day == today.get()).then_some("date")
                aria-pressed=move || (day == picked.get()).to_string()
                disabled=move || day.gt(&today.get())
                on:click=move |_| picked.set(day)
            >
                {day - first.get_untracked() + 1}
                <span>{marks}</span>
            </button>
        }
    };
    let ways = move || {
        let (day, [nonogram, photo]) = (picked.get(), is_solved(picked.get()));
        let icon = |is_solved| if is_solved { "check" } else { "play" };
        view! {
            <Button label=editor::NONOGRAM icon=icon(nonogram) kind="primary" on_press=move || nav.begin(Backend.start_day(day, false)) />
            {(photo || photos.get() > 0).then(|| view! {
                <Button label=surprise::DAYS_PHOTO icon=icon(photo) kind="primary" on_press=move || nav.begin(Backend.start_day(day, true)) />
            })}
        }
    };
    view! {
        <Sheet title=surprise::CALENDAR on_close>
            <Show when=move || days.read().streak.gt(&0)>
                <p class="best"><Icon name="flame" /> {move || surprise::STREAK.of(days.read().streak)}</p>
            </Show>
            <div class="month-head">
                <IconButton label=surprise::MONTH_BEFORE icon="chevron-left" repeats=true on_press=move || picked.set(first.get() - 1) />
                <h3>{move || name(first.get(), Day::month_label)}</h3>
                <IconButton label=surprise::MONTH_AFTER icon="chevron-right" repeats=true disabled=Signal::derive(move || next_first() > today.get()) on_press=move || picked.set(next_first()) />
            </div>
            <div class="month">
                {move || surprise::WEEKDAYS.get().split(' ').map(|name| view! { <span class="note">{name}</span> }).collect_view()}
                <For each=move || first.get()..next_first() key=|day| *day children=cell />
            </div>
            <h3>{move || name(picked.get(), Day::label)}</h3>
            <div class="row even">{ways}</div>
        </Sheet>
    }
}

fn first_of_month(day: i64) -> i64 {
    day + 1 - Day::of_number(day).map_or(1, |date| date.parts().2.into())
}
