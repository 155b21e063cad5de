//! A player's colour, picture and level.

use jogak_puzzle::Level;
use jogak_session::Look;
use leptos::prelude::*;

use crate::{
    text::{Text, players},
    widgets::{Icon, Segments},
};

const LIGHT_THREAD: &str = "#fffbf3";
const DARK_THREAD: &str = "#2a2521";
/// A look holds places in these two lists, so they only ever grow at the end.
const COLOURS: [(Text, &str, &str); Look::COLOURS as usize] = [
    (players::BLUE, "#3f66b0", LIGHT_THREAD),
    (players::ORANGE, "#c24d21", LIGHT_THREAD),
    (players::GREEN, "#2f7d61", LIGHT_THREAD),
    (players::YELLOW, "#e3b04b", DARK_THREAD),
    (players::PURPLE, "#8b4a8f", LIGHT_THREAD),
    (players::PINK, "#e9a9b8", DARK_THREAD),
];
const PICTURES: [(Text, &str); Look::PICTURES as usize] = [
    (players::MOON, "moon"),
    (players::CAT, "cat"),
    (players::LEAF, "leaf"),
    (players::FISH, "fish"),
    (players::HEART, "heart"),
    (players::MOUNTAIN, "mountain"),
    (players::BOAT, "boat"),
    (players::UMBRELLA, "umbrella"),
];

/// A look's colour, and the one that shows on it.
pub fn cloth(look: Look) -> (&'static str, &'static str) {
    let (_, cloth, thread) = colour(look);
    (cloth, thread)
}

/// For someone who types no name.
pub fn nickname(look: Look) -> String {
    format!("{} {}", colour(look).0.get(), picture(look).0.get())
}

pub fn level_name(level: Level) -> Text {
    [players::EASY, players::NORMAL, players::HARD][level as usize]
}

#[component]
pub fn Avatar(look: Look) -> impl IntoView {
    let (cloth, thread) = cloth(look);
    view! { <span class="avatar" style:background=cloth style:color=thread><Icon name=picture(look).1 /></span> }
}

#[component]
pub fn LookPicker(#[prop(into)] look: Signal<Look>, #[prop(into)] on_change: Callback<Look>) -> impl IntoView {
    let choices = move |count: u8, with: fn(Look, u8) -> Look| {
        let choice = move |index: u8| {
            let offered = move || with(look.get(), index);
            view! {
                <button type="button" data-repeats aria-label=move || nickname(offered()) aria-pressed=move || (offered() == look.get()).to_string() on:click=move |_| on_change.run(offered())>
                    {move || view! { <Avatar look=offered() /> }}
                </button>
            }
        };
        view! { <div class="looks">{(0..count).map(choice).collect_view()}</div> }
    };
    view! {
        <div class="field" role="group" aria-label=players::LOOK.live()>
            <span class="field-label">{players::LOOK.live()}</span>
            {choices(Look::COLOURS, |look, colour| Look { colour, ..look })}
            {choices(Look::PICTURES, |look, picture| Look { picture, ..look })}
        </div>
    }
}

#[component]
pub fn LevelPicker(#[prop(into)] level: Signal<Level>, #[prop(into)] on_change: Callback<Level>) -> impl IntoView {
    let options = Vec::from(Level::ALL.map(|level| (level, level_name(level).into())));
    let note = move || [players::EASY_NOTE, players::NORMAL_NOTE, players::HARD_NOTE][level.get() as usize].get();
    view! {
        <div class="levels">
            <Segments label=players::LEVEL options value=level on_change=move |level| on_change.run(level) />
            <p class="note">{note}</p>
        </div>
    }
}

fn colour(look: Look) -> (Text, &'static str, &'static str) {
    COLOURS[usize::from(look.colour % Look::COLOURS)]
}

fn picture(look: Look) -> (Text, &'static str) {
    PICTURES[usize::from(look.picture % Look::PICTURES)]
}
