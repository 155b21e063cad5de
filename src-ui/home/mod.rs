//! The first screen: every puzzle is one tap from being played.

mod about;
mod backup_and_bin;
mod banner;
mod card;
mod details;
mod evenings;
mod filter;
mod hero;
mod masthead;
mod opened;
mod packs;
mod pasting;
mod quilt;
mod rack;
mod trouble;

use std::collections::BTreeSet;

use jogak_api::{Card, Client, Items, Shelf};
use jogak_puzzle::games::Still;
use leptos::prelude::*;

pub use self::{banner::Banner, opened::OpenedSheet};
use self::{
    evenings::EveningRack,
    hero::Hero,
    masthead::Masthead,
    packs::{OpenPack, Packs},
    pasting::PasteButtons,
    rack::Rack,
    trouble::Trouble,
};
use crate::{
    app::{Nav, Screen, Way},
    backend::Backend,
    daily::DailyBanners,
    events::AppEvents,
    intake::Intake,
    lasting::lasting,
    share,
    text::{self, editor, general, home, room, surprise, theatre},
    widgets::{Icon, IconButton, Segments, latest, toast},
};

const PHOTOS_AT_FIRST: usize = 8;
const SURPRISES_IN_AN_EVENING: [usize; 2] = [5, 10];

#[component]
pub fn Home() -> impl IntoView {
    let shelf = follow_shelf();
    share::collect_on_home();
    let player = Memo::new(move |_| Some(shelf.read().as_ref()?.player.clone()));
    view! {
        <div class="screen home">
            <Masthead player />
            <main><Trouble shelf /> {contents(shelf, true)}</main>
        </div>
    }
}

#[component]
pub fn Choose() -> impl IntoView {
    let (nav, shelf) = (Nav::get(), follow_shelf());
    let ways = move || {
        let options = vec![
            (Way::Race, room::RACE.into()),
            (Way::Together, room::TOGETHER.into()),
            (Way::Turns, room::PASS_ROUND.into()),
        ];
        let way = Signal::derive(move || lasting(&nav.way).get());
        let is_new = shelf.read().as_ref().is_some_and(|shelf| !shelf.room_is_open);
        is_new.then(|| view! { <Segments label=room::HOW options value=way on_change=move |way| nav.way.set(way) /> })
    };
    let back = move || {
        if nav.pack.write().take().is_none() {
            nav.go_to_room_or_home();
        }
    };
    view! {
        <div class="screen home">
            <header class="title-bar">
                <IconButton label=general::BACK icon="arrow-left" on_press=back />
                <h1>{room::CHOOSE.live()}</h1>
            </header>
            <main>{ways} <MakeBanner /> <SurpriseEvening /> {contents(shelf, false)}</main>
        </div>
    }
}

#[component]
fn SurpriseEvening() -> impl IntoView {
    let (nav, photos) = (Nav::get(), AppEvents::get().photos_in_box());
    let sizes = Memo::new(move |_| BTreeSet::from_iter(SURPRISES_IN_AN_EVENING.map(|count| count.min(photos.get()))));
    let choice = move |count: usize| {
        view! { <button type="button" class="button primary" on:click=move |_| nav.host_surprises(count)><Icon name="gift" /> {move || surprise::PHOTOS.of(count)}</button> }
    };
    view! {
        <Show when=move || photos.get().gt(&0)>
            <section class="rack">
                <h2>{surprise::EVENING.live()}</h2>
                <div class="row even">{move || sizes.get().into_iter().map(choice).collect_view()}</div>
            </section>
        </Show>
    }
}

fn contents(shelf: RwSignal<Option<Shelf>>, has_banners: bool) -> impl IntoView {
    let nav = Nav::get();
    move || {
        let shelf = shelf.get()?;
        Some(match lasting(&nav.pack).get().and_then(|index| Some((index, shelf.packs.get(index)?.title.clone()))) {
            Some((index, title)) => view! { <OpenPack index title /> }.into_any(),
            None => {
                view! { {has_banners.then(|| view! { <Banners shelf=shelf.clone() /> })} <Racks shelf has_evenings=has_banners /> {has_banners.then(|| view! { <PasteButtons /> })} }.into_any()
            }
        })
    }
}

fn follow_shelf() -> RwSignal<Option<Shelf>> {
    let (nav, shelf) = (Nav::get(), RwSignal::new(None));
    let loaded =
        latest(move || lasting(&nav.shelf).track(), |()| async { Backend.shelf().await.map_err(toast::fault).ok() });
    Effect::new(move || _ = loaded.get().flatten().map(|loaded| shelf.set(Some(loaded))));
    shelf
}

#[component]
fn Banners(shelf: Shelf) -> impl IntoView {
    let nav = Nav::get();
    let resume = shelf.resume.map(|Card { id, title, .. }| {
        let note = Signal::derive(move || text::label(&title));
        view! { <Banner cloth="indigo" icon="play" title=home::CONTINUE note on_press=move || nav.play(id.clone()) /> }
    });
    let take_up = move |(Card { id, title, .. }, percent): (Card, u8)| {
        let note = Signal::derive(move || format!("{} · {}", text::label(&title), theatre::PERCENT_DONE.of(percent)));
        view! { <Banner cloth="indigo" icon="users" title=room::TAKE_UP note on_press=move || nav.take_up(id.clone()) /> }
    };
    let put_away = shelf.put_away.into_iter().map(take_up).collect_view();
    let (title, note) =
        if shelf.room_is_open { (room::IS_OPEN, room::IS_OPEN_NOTE) } else { (room::HOST, room::HOST_NOTE) };
    let host = move || if shelf.room_is_open { nav.go_to_room_or_home() } else { nav.go(Screen::Choose) };
    let lesson = shelf.lesson.map(|Card { id: lesson, still, .. }| {
        let title = if matches!(still, Still::Nonogram(still) if still.is_coloured) { surprise::COLOUR_LESSON } else { surprise::LESSON };
        view! { <Banner cloth="plain" icon="graduation-cap" title note=surprise::LESSON_NOTE on_press=move || nav.play(lesson.clone()) /> }
    });
    view! {
        <Hero pictures=shelf.pictures />
        <div class="banners">
            {resume}
            {put_away}
            <MakeBanner />
            <Banner cloth="celadon" icon="qr-code" title note on_press=host />
            <DailyBanners />
            {lesson}
            <Banner cloth="plain" icon="pencil-line" title=editor::DRAW note=editor::DRAW_NOTE on_press=move || nav.go(Screen::Draw(None)) />
        </div>
    }
}

#[component]
fn MakeBanner() -> impl IntoView {
    let intake = Intake::get();
    view! { <Banner cloth="persimmon" icon="image-plus" title=home::NEW_PUZZLE note=home::NEW_PUZZLE_NOTE on_press=move || intake.pick_photos() /> }
}

#[component]
fn Racks(shelf: Shelf, has_evenings: bool) -> impl IntoView {
    view! {
        <Rack title=home::YOUR_PUZZLES first=shelf.own is_own=true />
        {has_evenings.then(|| view! { <EveningRack first=shelf.evenings /> })}
        <Rack title=home::PHOTO_PUZZLES first=Items { items: shelf.photos, next: None } at_first=PHOTOS_AT_FIRST />
        <Packs packs=shelf.packs />
    }
}
