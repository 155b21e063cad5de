//! The first screen: every puzzle is one tap from being played.

mod about;
mod banner;
mod card;
mod details;
mod keeping;
mod masthead;
mod opened;
mod packs;
mod rack;

use jogak_api::{Card, Client, Shelf};
use leptos::prelude::*;

pub use self::{banner::Banner, opened::OpenedSheet};
use self::{
    masthead::Masthead,
    packs::{OpenPack, Packs},
    rack::Rack,
};
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    daily::DailyBanner,
    intake::Intake,
    lasting::lasting,
    text::{self, editor, general, home, room},
    widgets::{IconButton, Problem, toast},
};

#[component]
pub fn Home() -> impl IntoView {
    let shelf = follow_shelf();
    let player = Memo::new(move |_| shelf.read().as_ref()?.player.clone());
    let is_app = Memo::new(move |_| shelf.read().as_ref().is_some_and(|shelf| shelf.can_create));
    view! {
        <div class="screen home">
            <Masthead player is_app />
            <main>{contents(shelf, true)}</main>
        </div>
    }
}

#[component]
pub fn Choose() -> impl IntoView {
    let (nav, shelf) = (Nav::get(), follow_shelf());
    view! {
        <div class="screen home">
            <header class="title-bar">
                <IconButton label=general::BACK icon="arrow-left" on_press=move || nav.go_to_room_or_home() />
                <h1>{room::CHOOSE.live()}</h1>
            </header>
            <main>{contents(shelf, false)}</main>
        </div>
    }
}

fn contents(shelf: RwSignal<Option<Shelf>>, has_banners: bool) -> impl IntoView {
    let nav = Nav::get();
    move || {
        let shelf = shelf.get()?;
        Some(match lasting(&nav.pack).get().and_then(|index| shelf.packs.get(index).cloned()) {
            Some(pack) => view! { <OpenPack pack /> }.into_any(),
            None => {
                view! { {has_banners.then(|| view! { <Banners shelf=shelf.clone() /> })} <Racks shelf /> }.into_any()
            }
        })
    }
}

fn follow_shelf() -> RwSignal<Option<Shelf>> {
    let (nav, shelf) = (Nav::get(), RwSignal::new(None));
    Effect::new(move || {
        lasting(&nav.shelf).track();
        toast::attempt(async move { Backend.shelf().await.map(|loaded| _ = shelf.try_set(Some(loaded))) });
    });
    shelf
}

#[component]
fn Banners(shelf: Shelf) -> impl IntoView {
    let (nav, intake) = (Nav::get(), Intake::get());
    let resume = shelf.resume.map(|Card { id, title, .. }| {
        let note = Signal::derive(move || text::label(&title));
        view! { <Banner cloth="indigo" icon="play" title=home::CONTINUE note on_press=move || nav.play(id.clone()) /> }
    });
    let create = shelf.can_create.then(|| {
        let (title, note) = (home::NEW_PUZZLE, home::NEW_PUZZLE_NOTE);
        view! { <Banner cloth="persimmon" icon="image-plus" title note on_press=move || intake.pick_photos() /> }
    });
    let draw = shelf.can_create.then(|| {
        view! { <Banner cloth="plain" icon="pencil-line" title=editor::DRAW note=editor::DRAW_NOTE on_press=move || nav.go(Screen::Draw(None)) /> }
    });
    let together = shelf.can_create.then(|| {
        let (title, note) =
            if shelf.room_is_open { (room::IS_OPEN, room::IS_OPEN_NOTE) } else { (room::HOST, room::HOST_NOTE) };
        let press = move || if shelf.room_is_open { nav.go_to_room_or_home() } else { nav.go(Screen::Choose) };
        view! { <Banner cloth="celadon" icon="qr-code" title note on_press=press /> }
    });
    view! {
        <Problem fault=shelf.trouble />
        <div class="banners">{resume} {create} {together} <DailyBanner /> {draw}</div>
    }
}

#[component]
fn Racks(shelf: Shelf) -> impl IntoView {
    view! {
        <Rack title=home::YOUR_PUZZLES cards=shelf.own is_own=true />
        <Rack title=home::PHOTO_PUZZLES cards=shelf.photos />
        <Packs packs=shelf.packs />
    }
}
