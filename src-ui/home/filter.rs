//! Finding nonograms across the packs.

use jogak_api::{Client, Items, NonogramFilter, SizeClass};
use jogak_nonogram::Difficulty;
use leptos::prelude::*;

use super::rack::Rack;
use crate::{
    app::Nav,
    backend::Backend,
    lasting::lasting,
    text::{editor, home, nonogram},
    widgets::{Button, Fold, Segments, Switch, latest, toast},
};

const FOUND_AT_FIRST: usize = 36;

/// `children` show while nothing is asked for.
#[component]
pub fn Filter(children: ChildrenFn) -> impl IntoView {
    let stored = Nav::get().filter;
    let filter = Memo::new(move |_| lasting(&stored).get());
    let is_set = Memo::new(move |_| filter.get() != NonogramFilter::default());
    let any = || Signal::from(home::ANY);
    let sizes = vec![
        (None, any()),
        (Some(SizeClass::UpTo15), home::SMALL.into()),
        (Some(SizeClass::UpTo30), home::MIDDLING.into()),
        (Some(SizeClass::Larger), home::LARGE.into()),
    ];
    let grade = |difficulty| (Some(difficulty), nonogram::difficulty(difficulty).into());
    let grades = vec![(None, any()), grade(Difficulty::Easy), grade(Difficulty::Medium), grade(Difficulty::Hard)];
    let kinds =
        vec![(None, any()), (Some(true), nonogram::COLOUR.into()), (Some(false), nonogram::BLACK_AND_WHITE.into())];
    view! {
        <Fold label=home::FIND is_open=is_set.get_untracked()>
            <div class="filter">
                <Segments label=home::SIDE options=sizes value=Signal::derive(move || filter.get().size) on_change=move |size| stored.write().size = size />
                <Segments label=home::DIFFICULTY options=grades value=Signal::derive(move || filter.get().difficulty) on_change=move |grade| stored.write().difficulty = grade />
                <Segments label=editor::LOOK options=kinds value=Signal::derive(move || filter.get().is_coloured) on_change=move |kind| stored.write().is_coloured = kind />
                <Switch label=home::ONLY_UNSOLVED on=Signal::derive(move || filter.get().only_unsolved) on_change=move |on| stored.write().only_unsolved = on />
            </div>
        </Fold>
        {move || match is_set.get() {
            true => view! { <Found filter /> <Button label=home::CLEAR_FILTER on_press=move || stored.set(NonogramFilter::default()) /> }.into_any(),
            false => children(),
        }}
    }
}

#[component]
fn Found(filter: Memo<NonogramFilter>) -> impl IntoView {
    let found = latest(
        move || filter.get(),
        |filter| async move { Backend.find_nonograms(filter).await.map_err(toast::fault).ok() },
    );
    let list = move || {
        let items = found.get()??;
        let count = items.len();
        Some(match count {
            0 => view! { <p class="note" role="status">{home::NONE_FOUND.live()}</p> }.into_any(),
            _ => view! { <Rack title=Signal::derive(move || home::FOUND.of(count)) first=Items { items, next: None } at_first=FOUND_AT_FIRST /> }.into_any(),
        })
    };
    view! { <div class="found">{list}</div> }
}
