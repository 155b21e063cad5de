//! One player's page: their figures, the places that they have found, and what they have solved.

use jogak_api::{AlbumEntry, Client, PlayerPage};
use jogak_puzzle::PictureId;
use jogak_room::Shown;
use leptos::prelude::*;

use crate::{
    app::{Nav, Screen},
    backend::Backend,
    games,
    map::FoundMap,
    play::Earnings,
    players::Avatar,
    text::{self, general, home, surprise},
    theatre::ShownPicture,
    widgets::{Button, IconButton, Sheet, loaded, toast},
};

#[component]
pub fn AlbumPage() -> impl IntoView {
    let (nav, page) = (Nav::get(), loaded(Backend.player_page()));
    let body = |PlayerPage { player, games, pictures, places, stars, points, best_points, spots }| {
        let figures = [
            (surprise::PICTURES, pictures as u64),
            (surprise::PLACES, places as u64),
            (surprise::STARS, stars.into()),
            (surprise::ALL_POINTS, points),
            (surprise::BEST_POINTS, best_points.into()),
            (surprise::GAMES, games as u64),
        ];
        let map = match spots.is_empty() {
            true => view! { <p class="note">{surprise::FOUND_NONE.live()}</p> }.into_any(),
            false => view! { <FoundMap spots /> }.into_any(),
        };
        view! {
            <section class="patch stack">
                {player.name.map(|name| view! { <h2 class="row"><Avatar look=player.look /> <span class="name">{name}</span></h2> })}
                <dl class="figures">{figures.map(|(name, value)| view! { <div><dt class="note">{name.live()}</dt> <dd>{value}</dd></div> })}</dl>
            </section>
            <section class="rack"><h2>{surprise::FOUND.live()}</h2> {map}</section>
            <Solved />
        }
    };
    view! {
        <div class="screen home album">
            <header class="title-bar">
                <IconButton label=general::HOME icon="arrow-left" on_press=move || nav.go(Screen::Home) />
                <h1>{surprise::ALBUM.live()}</h1>
            </header>
            <main>{move || page.get().map(body)}</main>
        </div>
    }
}

#[component]
fn Solved() -> impl IntoView {
    let (entries, next, opened) = (RwSignal::new(None::<Vec<AlbumEntry>>), RwSignal::new(Some(0)), RwSignal::new(None));
    let show_more = move || {
        let Some(skip) = next.write().take() else { return };
        toast::attempt(async move {
            let more = Backend.album(skip).await?;
            entries.try_update(|entries| entries.get_or_insert_default().extend(more.entries));
            next.try_set(more.next);
            Ok(())
        });
    };
    show_more();
    let card = move |(_, entry): (usize, AlbumEntry)| {
        let AlbumEntry { title, picture, board, date, .. } = entry.clone();
        let photo = picture.as_ref().map(PictureId::thumbnail).map(|picture| Backend.css_url(&picture));
        view! {
            <li class="card">
                <button type="button" class="card-face" on:click=move |_| opened.set(Some(entry.clone()))>
                    <div class="thumbnail drawn" style:background-image=photo>{board.map(|still| games::draw(still, None))}</div>
                    <strong>{move || text::label(&title)}</strong>
                    <span class="note">{move || date.map(|date| text::label(&date.label()))}</span>
                </button>
            </li>
        }
    };
    let large = move |AlbumEntry { puzzle, kind, title, picture, board, date, outcome }| {
        view! {
            <Sheet title=Signal::derive(move || text::label(&title)) is_large=true on_close=move || opened.set(None)>
                <ShownPicture shown=Shown { picture, board } />
                <p>{move || date.map(text::dated)}</p>
                <div class="row even"><Earnings outcome shows_points=true /> {games::other_sizes(kind, puzzle)}</div>
            </Sheet>
        }
    };
    view! {
        <section class="rack">
            <h2>{surprise::SOLVED.live()}</h2>
            <p class="note">{move || entries.read().as_ref().is_some_and(Vec::is_empty).then(|| surprise::SOLVED_NONE.get())}</p>
            <ul><For each=move || entries.get().into_iter().flatten().enumerate() key=|(index, _)| *index children=card /></ul>
            <Show when=move || next.read().is_some()>
                <Button label=home::SHOW_MORE on_press=show_more />
            </Show>
            {move || opened.get().map(large)}
        </section>
    }
}
